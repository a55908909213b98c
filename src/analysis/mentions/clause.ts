import type { OwnerKind, Role } from './types.ts';

/** What the clause that holds a path says of it. */
export interface Clause {
  /** The role that the governing verb gives, if there is such a verb. */
  role: Role | undefined;
  /** The verb gives no order to read or to make the file: it describes, as "loads" does, or it edits. */
  isWeak: boolean;
  /** The file is given as the source of what is said, as in "per PATH", "defined in PATH" or a "see PATH" in passing. */
  isCited: boolean;
  /** The clause has a subject of its own, so it is a statement and no order. */
  isDescribed: boolean;
  saidOwner: OwnerKind | undefined;
  mayBeAbsent: boolean;
}

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));

const RUNS = wordSet('run execute invoke call launch');
const READS = wordSet(
  'read see use load open follow consult refer check review apply copy fill source study browse import include start begin',
);
const MAKES = wordSet(
  'create write save generate output produce emit store put place add append export scaffold record log make keep maintain note track capture cache dump persist render download extract build rename move',
);
const EDITS = wordSet('edit modify update change delete remove leave commit');
/** After one of these, a path is an input, whatever the verb: "write the report from". */
const INPUTS = wordSet('from with using following against based provided available');
/** After one of these, it is where something is said: "as shown in". */
const CITES = wordSet(
  'via per according described documented listed defined shown explained detailed specified covered outlined found',
);
/** Before "to", these make the path a standard to meet, and no destination. */
const STANDARDS = wordSet('according conform conforms conforming adhere adheres adhering');
/** These name a source where "in", "at" or "of" follows: "write it in the format of". */
const MODELS = wordSet('template format guide rules checklist instructions schema details procedure');
/** A verb that could also be a noun is taken for a verb only after one of these, or at the start of its sentence. */
const OPENERS = wordSet(
  ", ; : ( — → and or then to will should must can may always also first now please by before after when while it you we that which script this ¤ not never don't",
);
const JOINERS = wordSet('to into in as at under named called : ( , and or → file');
const DENIALS = wordSet("not never don't no avoid instead rather formerly previously ❌");
const PLACES = wordSet('in at from of inside under within');
const PROJECTS = wordSet(
  'user project repo repository workspace codebase app application monorepo checkout clone site client customer team target working',
);
/** These have files of their own, as a skill does. */
const HOLDERS = wordSet('agent subagent sub-agent persona plugin extension package');
const FOLDERS = wordSet('directory folder root');
const CONTRACTIONS = wordSet("it's that's here's there's what's let's");
const SUBJECTS = wordSet('the a an this these that those all every each both it its they which ¤');
const DUTIES = wordSet('you must should see');
const OURS = wordSet('this the current same own');

const TOKEN = /[a-z¤][a-z\d¤-]{0,60}(?:'[a-z]{1,2})?|[,;:()—→❌]|[\u3041-\uD7FF]{1,80}/g;
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc|\bvs|\d)[.!?](?=[*_]{0,2}\s)|[。！？]/;
/** Other paths, commands and links in the sentence say nothing about this one, so each becomes one token. */
const OTHER_CODE = /\[[^[\]]{1,200}\]\([^()]{1,300}\)|`[^`]{1,200}`|[\w.~-]{0,80}\/[\w./-]{1,200}/g;
/** The scope of "for example" is the rest of the sentence. That of "such as" ends where a comma starts a new clause. */
const EXAMPLE =
  /\b(?:e g|eg|for (?:example|instance)|example :|(?:bad|good|wrong) :|p ej|z b|par exemple)(?= |$)|^(?:an?|some) (?:[a-z-]{1,20} ){1,3}(?:may|might|could)\b|例如|比如|\b(?:such as|(?<!would )like|the form|typically|usually|often|commonly|whether)\b(?:(?! , [a-z]{3})[^;:]){0,60}$|\bany$/;
const ABSENT =
  /\b(?:if|when|where) (?:available|present) (?:\) )?@|\b(?:if|unless|when|where) [^,;]{0,80}\b(?:exists?|present|there is|missing|absent)\b[^,;]{0,80}@|\b(?:if|when|where) [^,;]{0,40}\b(?:has|have|ships|provides|contains|includes|defines) (?:[a-z-]{1,20} ){0,3}@|\b(?:if|when|unless) [^,;]{0,30}@ [^,;]{0,30}\b(?:exists?|present|available|found|missing|there)\b|@ [^;]{0,60}\b(?:if|when|where) (?:it |one |they )?(?:is |are )?(?:present|available|exists?|any|there)\b|\bno longer (?:[a-z]{1,20} ){1,3}@|\b(?:optional|planned|future) (?:[a-z]{1,20} |: )?@|\bin an? @|\blook for [¤, ]{0,30}(?:or |and )?@|@ [^;]{0,90}\b(?:would|no longer|(?:was|been) removed|not yet|not exist|coming soon|to be (?:added|written|built|implemented)|(?:optional|future|planned|todo) \))|@ (?:[(—:,] |is )(?:planned|future|todo|v0 \))/;
const MADE_AFTER = /^(?:[(—:] |(?:is|are|will be|gets|was) (?:then )?)(?:created|generated|written|saved|produced)\b/;
const SAID_BUNDLED = /^(?:[(,] )?(?:(?:is )?bundled (?:\)|with|here)|(?:beside|next to|alongside) this)/;
const READ_IN_CJK = /参照|参见|参考|阅读|运行|実行|见|참조/;
const MADE_IN_CJK = /保存|作成|创建|生成|写入|输出|出力|생성|저장/;

function tokensOf(text: string): string[] {
  const plain = text.replace(OTHER_CODE, '¤').toLowerCase().replaceAll('’', "'").replaceAll('->', '→');
  return plain.replaceAll(' - ', ' — ').replaceAll('*', '').match(TOKEN) ?? [];
}

/** Drops what stands in closed brackets, since that is about something else. */
function withoutAsides(tokens: readonly string[]): string[] {
  const kept: string[] = [];
  for (const token of tokens) {
    if (token === ')' && kept.includes('(')) kept.length = kept.lastIndexOf('(');
    else kept.push(token);
  }
  return kept;
}

/** Whether a word is one of the verbs, in any regular form. */
function isFormOf(verbs: ReadonlySet<string>, word: string): boolean {
  if (word === 'written') return verbs.has('write');
  const stem = word.replace(/(?:ing|ed|s)$/, '');
  return [word, stem, `${stem}e`, stem.slice(0, stem.at(-1) === stem.at(-2) ? -1 : undefined)].some((form) =>
    verbs.has(form),
  );
}

/** Finds the verb that governs the path, which is the nearest one before it. */
function verbOf(lead: readonly string[]): { role: Role; isWeak?: boolean; isCited?: boolean } | undefined {
  const isDestination = ['to', 'into', 'as', 'named', 'called'].includes(lead.at(-1) ?? '');
  for (let at = lead.length - 1; at >= 0; at--) {
    const [previous = ',', word = '', next = ''] = [lead[at - 1], lead[at], lead[at + 1]];
    const isDenied = DENIALS.has(previous) || (previous === 'of' && lead[at - 2] === 'instead');
    const isCited = CITES.has(word) || (word === 'see' && at > 0) || (word === 'source' && next === ':');
    const given = (role: Role, isWeak = false) => ({ role: isDenied ? ('specimen' as const) : role, isWeak, isCited });
    if (DENIALS.has(word) && lead.length - at <= 3 && !lead.slice(at).some((each) => ',;:—'.includes(each)))
      return { role: 'specimen' };
    if (isDestination && (word === 'copy' || word === 'copied')) return given('write');
    const isSource = INPUTS.has(word) || CITES.has(word) || (MODELS.has(word) && PLACES.has(next));
    if (isDestination ? STANDARDS.has(word) : isSource) return given('read');
    // "Is written to" and "creates a" are verbs wherever they stand. "Log" and "writing" may be nouns.
    const isVerb =
      OPENERS.has(previous) ||
      previous.endsWith('ly') ||
      word === 'see' ||
      (/(?:ed|en|s)$/.test(word) && ['', 'a', 'an', 'the', 'to', 'into', 'in', 'as', 'at', '¤'].includes(next));
    if (!isVerb && next !== '') continue;
    if (isFormOf(RUNS, word) && word !== 'called') return given('run', word.endsWith('s'));
    if (isFormOf(READS, word)) return given('read', word.endsWith('s') || word.endsWith('ed'));
    // As a label, as in "Build: PATH", the word is a topic. Only "Output:" says what the path is.
    const isLabel = lead.at(-1) === ':' && lead.length - at <= 3 && !lead.slice(at).includes('to');
    if (isLabel && !(next === ':' && (word === 'output' || word === 'create' || word.endsWith('s')))) continue;
    // The path must be what is made or where that goes, which it is not in "make sure" or "note that".
    const isObject =
      JOINERS.has(lead.at(-1) as string) || (lead.length - at <= 4 && next !== 'that' && next !== 'sure');
    if (isFormOf(MAKES, word) && !MODELS.has(next)) return isObject ? given('write') : undefined;
    if (isFormOf(EDITS, word)) return given('write', true);
  }
  return lead.at(-1) === 'into' ? { role: 'write' } : undefined;
}

/** The owner that a phrase such as "the user's project", "this skill" or "the pdf skill" names. */
function ownerNamedBy(phrase: readonly string[]): OwnerKind | undefined {
  const nouns = phrase.map((word) => word.replace("'s", ''));
  const at = nouns.indexOf('skill');
  if (at >= 0) return OURS.has(nouns[at - 1] ?? 'the') ? 'skill' : 'sibling';
  if (nouns.includes('plugin')) return OURS.has(nouns[nouns.indexOf('plugin') - 1] ?? 'the') ? 'package' : 'tool';
  return nouns.some((noun) => PROJECTS.has(noun.split('-')[0] as string) || noun === 'your') ? 'project' : undefined;
}

/** The words after a preposition, as far as the next mark or verb. */
function phraseAt(tokens: readonly string[], from: number): string[] {
  const words = tokens.slice(from, from + 4);
  const end = words.findIndex((word) => word !== '¤' && word !== 'this' && OPENERS.has(word));
  return end < 0 ? words : words.slice(0, end);
}

/** Whether a phrase gives an agent, a plugin or the like by its name, which is in a code span or has a hyphen. */
const namesHolder = (phrase: readonly string[]): boolean =>
  phrase.some((word, at) => (word === '¤' || word.includes('-')) && HOLDERS.has(phrase[at + 1] ?? ''));

function ownerOf(lead: readonly string[], tail: readonly string[]): OwnerKind | undefined {
  // In "X's `a`, `b` and `c`", the owner of the first path is that of all.
  const head = lead.slice(0, lead.findLastIndex((word) => !['¤', ',', 'and', 'or', 'own'].includes(word)) + 1);
  const near = head.slice(-3);
  if (near.includes('bundled') || SAID_BUNDLED.test(tail.join(' '))) return 'skill';
  const holder = head.findLastIndex(
    (word) => (word.endsWith("'s") && !CONTRACTIONS.has(word)) || ['your', 'its', 'their', 'whose'].includes(word),
  );
  if (holder >= 0 && head.length - holder <= 2 && !PLACES.has(head.at(-1) as string)) {
    const phrase = head.slice(Math.max(0, holder - 1), holder + 1);
    return ownerNamedBy(phrase) ?? 'sibling';
  }
  const after = tail.slice(0, 3).findIndex((word) => PLACES.has(word));
  const place = after < 0 ? [] : phraseAt(tail, after + 1);
  const placed = ownerNamedBy(place);
  if (placed) return placed;
  const label = lead.slice(0, lead.findLastIndex((word) => !':(→'.includes(word)) + 1).slice(-2);
  // "The instructions for the `moss-check` agent" are ours to hand over.
  const isHandedOver = lead.slice(-6, -3).includes('for');
  if (namesHolder(place) || (namesHolder(label) && !isHandedOver)) return 'sibling';

  if (head.includes('skill') && ownerNamedBy(head.slice(-8)) === 'sibling' && !head.includes('a')) return 'sibling';
  if (tail[0] === '(' && tail[2] === 'skill' && ownerNamedBy(tail.slice(1, 3)) === 'sibling') return 'sibling';
  // "In the project, run" and "the repository keeps it in" set the scene for the whole sentence.
  // "From the SDK's folder" sets it in something that is neither the skill nor the user's.
  const scene = PLACES.has(lead[0] ?? '') && FOLDERS.has(lead[lead.indexOf(',') - 1] ?? '') ? phraseAt(lead, 1) : [];
  if (scene.some((word) => word.endsWith("'s")) && !ownerNamedBy(scene)) return 'tool';
  const setsScene = lead.some(
    (word, at) =>
      (PLACES.has(word) && ownerNamedBy(phraseAt(lead, at + 1).filter((each) => each !== "user's")) === 'project') ||
      (PROJECTS.has(word) && ['has', 'keeps', 'provides', 'uses', 'may', 'root'].includes(lead[at + 1] ?? '')) ||
      word.includes('项目') ||
      word.includes('プロジェクト'),
  );
  return setsScene ? 'project' : undefined;
}

function isStatement(lead: readonly string[], [next = '']: readonly string[]): boolean {
  // After an opening phrase, a path that a verb follows is the subject.
  if (lead.at(-1) === ',' && lead[0] === 'with' && next.endsWith('s') && next !== 'as') return true;
  const start = lead.findLastIndex((word) => ',;:(—→'.includes(word) || word === 'then' || word === 'so') + 1;
  const words = lead.slice(start);
  // In "`a`, `b` and `c`", the paths before this one are no subject.
  const isList = words.every((word) => ['¤', 'and', 'or'].includes(word));
  const hasSubject = SUBJECTS.has(words[0] as string) || words.indexOf('may') > 0;
  return !isList && hasSubject && !words.some((word) => DUTIES.has(word));
}

/** Reads the sentence round a path. `before` and `after` are the text on either side of it, within its paragraph. */
export function clauseOf(before: string, after: string): Clause {
  const written = tokensOf(before.split(SENTENCE_END).at(-1) as string);
  const lead = withoutAsides(written);
  const tail = tokensOf(after.split(SENTENCE_END, 1)[0] as string);
  const [leadText, tailText] = [lead.join(' '), tail.join(' ')];
  const beside = `${lead.at(-1)?.slice(-8)} ${tail.slice(0, 2).join('').slice(0, 6)}`;
  const verb = verbOf(lead);
  let role = verb?.role;
  if (READ_IN_CJK.test(beside)) role = 'read';
  else if (MADE_IN_CJK.test(beside) || MADE_AFTER.test(tailText)) role = 'write';
  return {
    role: EXAMPLE.test(leadText) ? 'specimen' : role,
    isWeak: verb?.isWeak ?? false,
    isCited: verb?.isCited ?? false,
    isDescribed: isStatement(lead, tail),
    saidOwner: ownerOf(lead, tail),
    // An aside right before the path, such as "(when available)", is about it.
    mayBeAbsent: ABSENT.test(`${leadText} @ ${tailText}`) || ABSENT.test(`${written.slice(-4).join(' ')} @`),
  };
}
