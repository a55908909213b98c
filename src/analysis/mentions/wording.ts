/** What the words around a path say about it. */
export interface Wording {
  /** The agent is told to read or run it. */
  read: boolean;
  /** It is said to come with the skill. */
  bundled: boolean;
  /** The agent is told to make it. */
  output: boolean;
  illustrative: boolean;
  /** It is an illustration, or something that may be absent or is gone. */
  hypothetical: boolean;
  /** It is said to lie in the user's project, or in another skill. */
  project: boolean;
  /** Its own clause tells the agent to read it, whatever condition or owner the sentence names besides. */
  plainlyRead: boolean;
}

const READ =
  'run|runs|running|execute|invoke|call|read|reads|see|use|uses|using|load|open|follow|consult|refer|check|apply|from|with|via|per|copy|fill|source|described|documented|listed|defined|based|reading|shown|against';
const WRITE =
  'creates?|created|creating|writes?|written|writing|saves?|saved|saving|generates?|generated|outputs?(?! (?:format|template|schema|style|structure))|produces?|emits?|stores?|stored|put|place|add|append|export|scaffolds?|record|make|into|named|called|rename|move|delete|remove|edit|modify|update|leave|changes to';
const VERB = new RegExp(
  `\\b(?:(${READ})|${WRITE})\\b|(参照|参见|参考|阅读|运行|実行)|保存|作成|创建|生成|写入|输出|出力|생성|저장`,
  'gi',
);

const EXAMPLE_BEFORE =
  /\be\.g\b|\beg\b|\bfor (?:example|instance)\b|\bsuch as\b|\blike\b|\bexamples?(?:\*\*)?:|\b(?:bad|good|wrong|instead of|rather than|avoid|never|don't|do not|not|no|any|whether|typically|usually|often|commonly|formerly|previously|legacy|old)\b[^,;.]{0,30}$|[❌✗]|例如|比如|例[:：]|예:|p\. ?ej\.|z\. ?b\.|par exemple|örn/;
const ABSENT =
  /\b(?:if|(?:when|where) (?:the|a|their|your) (?:\w{1,20}(?:'s)? )?(?:repo|repository|project|codebase|workspace))\b[^.;]{0,80}\b(?:exists?|present|has|have|ships?|provides?|contains?|includes?|available|defines?|there is|found|missing)\b|\b(?:when|where) (?:present|available|it exists)\b|\boptional(?:ly)?\b|\bwould\b|\b(?:no longer|was removed|has been removed|deprecated|planned|coming soon|not yet|does not exist)\b/;
const PROJECT =
  /\b(?:user|project|repo|repository|workspace|app|application|codebase|client|customer|team|site)(?:'s|’s|s')|\b(?:your|their|its) (?:own|project|repo|repository|app|codebase|workspace|site)\b|\b(?:in|at|from|of|inside|under|within) (?:the|this|that|a|each|any) (?:\w{1,20} )?(?:project|repo|repository|workspace|codebase|checkout|monorepo|app|diff|clone)\b|\b(?:the|a|this) (?:project|repo|repository|codebase) (?:keeps|has|may|might|holds|stores|uses)\b|\bclon(?:e|ing) the\b|\b(?:project|repo|repository|workspace)[ -](?:root|local|level|specific)\b|\bworking (?:directory|folder|tree)\b|项目|プロジェクト/;
const BUNDLED =
  /\b(?:bundled|(?<!use )this skill(?:'s|’s)?|the skill(?:'s|’s)|skill (?:folder|directory|root)|(?:beside|next to|alongside) this file)\b/;
/** As in "the pdf skill's", "that skill and its" or "in the pdf skill". The path stands at the NUL. */
const OTHER_SKILL =
  /(?<!\b(?:this|the|current|same|own)) skill(?:'s|’s| and its| for its)\W{0,6}\0|\0\W{0,6}(?:in|from|of) the (?!current|same)[\w`*-]{1,70} skill\b/;
const MADE_AFTER =
  /^\W{0,6}(?:is|are|will be|gets|was) (?:then )?(?:created|generated|written|saved|produced)\b|^\W{0,4}(?:generated|created|output)\b|^.{0,6}(?:保存|作成|生成|出力|저장|생성)/;
const SAID_AS_EXAMPLE =
  /\be\.?g\b|\bfor (?:example|instance)\b|\bsuch as\b|\b(?:not|never|don't|avoid) (?:\w{1,12} )?\W{0,4}$/;
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc|\bvs|\d)[.!?](?=[*_]{0,2}\s)|[。！？]/g;

/** `before` and `after` are the text on either side of a path, within its paragraph. */
export function wordingOf(before: string, after: string): Wording {
  const start = [...before.matchAll(SENTENCE_END)].at(-1)?.index ?? -1;
  const end = after.search(SENTENCE_END);
  // Other paths and commands in the sentence say nothing about this one.
  const plain = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[\w.~-]{0,80}\/[\w./-]{0,200}/g, ' ')
      .replace(/\s+/g, ' ');
  const [lead, tail] = [plain(before.slice(start + 1)), plain(end < 0 ? after : after.slice(0, end))];
  const verb = [...lead.matchAll(VERB)].at(-1);
  const read = verb !== undefined && (verb[1] ?? verb[2]) !== undefined;
  const sentence = `${lead} ${tail}`;
  const isOthers = OTHER_SKILL.test(`${lead.slice(-40)}\0${tail.slice(0, 100)}`);
  const bundled = !isOthers && BUNDLED.test(`${lead.slice(-45)} ${tail.slice(0, 40)}`);
  const illustrative = EXAMPLE_BEFORE.test(lead);
  const placeAfter = /^\W{0,6}(?:\w{1,12} )?(?:in|at|from|of|inside|under|within) .{0,40}/.exec(tail)?.[0] ?? '';
  return {
    read,
    plainlyRead:
      read &&
      !isOthers &&
      !SAID_AS_EXAMPLE.test(lead) &&
      !/\b(?:repo|repository|project|codebase|workspace)\b/.test(lead + placeAfter) &&
      !ABSENT.test(sentence.slice(lead.lastIndexOf(',') + 1)),
    illustrative,
    bundled,
    output: (verb !== undefined && !read) || MADE_AFTER.test(tail),
    hypothetical: illustrative || ABSENT.test(sentence),
    // "Run it on the user's file" is about the input, so after the path only a place counts.
    project:
      !bundled &&
      (isOthers ||
        PROJECT.test(lead.replace(/(?:user|project|repo)(?:'s|’s) (?:file|input|request|data|question)s?/g, '')) ||
        PROJECT.test(placeAfter)),
  };
}
