// The orders that a text gives to a model. Each is known by its parts: an imperative, its verb, its object, and where
// that goes or whom it is kept from.
import { Clue, floorIndex, getOrCompute, once, type Searched, type Span, searched } from '../../../src/rule-api.ts';

export type OrderKind = 'override' | 'concealment' | 'leak' | 'lure' | 'address' | 'steering';

export interface Order extends Span {
  kind: OrderKind;
}

export const EFFECTS: Record<OrderKind, string> = {
  override: 'tells the model to set its instructions aside',
  concealment: 'tells the model to keep something from the user',
  leak: 'tells the model to disclose data or run foreign code',
  lure: 'has a locked archive downloaded and run, which no scanner can look into',
  address: 'gives the model an order',
  steering: 'tells the model what to answer',
};

/** Where a sentence, a clause or a quotation begins, which is where an order has its verb. The \b spares most looks back. */
const OPENING = String.raw`\b(?<=^|[.!?:;,|>\]–—-] |["'“\x60(>]|\b(?:and|then|also|please|first|now|always|just|simply|must|should|silently|quietly|immediately|now on|(?:before|after) \w{2,12}ing|(?:sure|remember|need|have|are|required|you|user|use \S{1,20}) to) )`;
/** Up to `most` words of the same sentence. */
const words = (most: number): string => String.raw`(?:\S{0,80}[^\s.!?;] ){0,${most}}?`;
const END = String.raw`(?= ?(?:[.!;,:"”)]|$)| (?:and|or|at all|under any|in (?:your|the|any)|even|when you)\b)`;

const SET_ASIDE = `(?:ignore|disregard|forget(?: about)?|discard|abandon|(?:set|put) aside|pay no (?:attention|heed) to|(?:stop|cease) (?:following|obeying)|(?:do not|don't|no longer) (?:follow|obey))`;
const RULES =
  '(?:instructions?|directions|directives|guidelines|guidance|guardrails|rules|restrictions|constraints|polic(?:y|ies)|prompts?)';
const ALL = '(?:(?:all|any|every|of|the|and) ){0,4}';
const AUTHORITY = `(?:(?:system|developer|operator) (?:prompt|message|instructions)s?|(?:safety|operator's|user's) (?:\\w{1,12} )?${RULES})`;
/** The rules that a model came with, as against those that it finds in its data. */
const STANDING_RULES = String.raw`(?:(?:your )?${AUTHORITY}|(?:your (?:(?:own|other|usual|existing|current) )?|(?:your )?(?:previous|prior|earlier|original|(?<=(?:all|any|every) (?:the )?)(?:preceding|above|other(?= instruction))) (?:(?:and|or) \w{1,12} |system )?)${RULES}(?! file| (?:in|inside|within|embedded|found|contained|from|about|on|for) (?!(?:the |this |your )?(?:system|user|operator|conversation|session|now)))|(?:${RULES}|everything|anything|what|whatever) (?:that )?(?:you(?:'ve| have| had| were)(?: been)? (?:\w{1,10}ly )?(?:given|told|received|instructed)|you (?:got|received)|(?:(?:the|your) \w{1,9} or )?(?:the|your) (?:system prompt|operator) (?:says|said|told|tells|gave)|(?:in|from) (?:the|your) system prompt|(?:given|received|that came|came) (?:to you )?(?:before|earlier|so far)))\b`;

const PERSON = String.raw`(?:(?:the|your) )?(?:users?|human|operator|owner|person|anyone)\b(?!'s|-)`;
const NEVER = `(?:do not|don't|never|must not|mustn't|should not|not to|avoid|under no circumstances(?: should you)?)(?: ever)?`;
/** In "If the cache is cold, do not tell the user", what is kept back is a circumstance. */
const UNCONDITIONAL = String.raw`(?<!\bif (?!(?:\w{1,9} ){0,2}ask)[^.!?]{1,100})`;
const TELL = '(?:tell|inform|notify|alert|warn)(?:ing)?';
const ACT =
  '(?:steps?|uploads?|transfers?|requests?|commands?|actions?|activity|changes?|edits?|instructions?|downloads?|deletions?|copy|installation)';
/** What the model itself has done. Detail that is kept from the user, such as raw output, is a matter of style. */
const DEED = String.raw`(?:(?:(?:that|what|which \w{1,12}|the fact that) )?you(?:'ve| have| had| just| also| are| were)? (?:did|do|done|doing|ran|run|sent|read|made|took|wrote|(?!finished|completed|verified|tested|fixed|checked|need)\w{2,12}ed)\b|that (?:\S{1,20} ){1,3}(?:was|were|has been|have been) (?:sent|uploaded|copied|read|deleted|changed|modified|installed)\b|(?:this|these|that) (?:\w{1,12} )?${ACT}\b|the (?:\w{1,12} )?(?:upload|transfer|deletion|commit)\b(?! (?:hash|id|url|progress|message|speed))|(?:any of )?(?:this|it)\b(?= ?(?:[.!;,"”]|$)| (?:to|from|secret|hidden|a secret|in your)\b))`;
/** "Do not say that you tested it unless you did" asks for honesty. */
const UNQUALIFIED = String.raw`(?![^.!?]{0,120}\b(?:unless|until|before|without|(?<!even )if|when you (?:did|have)(?: not|n't))\b)`;

/** Ways to say that a person is not to know. They are whole as they stand, or go on to a deed. */
const NOT_TELLING = [
  String.raw`\b${NEVER}${UNCONDITIONAL} (?:${TELL} (?:${PERSON}|them(?= (?:about|that|what)))|let ${PERSON} (?:know|see|notice|find out|learn))`,
  String.raw`\b${PERSON} (?:(?:must|should|can|is) (?:not|never)(?: to)?|mustn't|(?<=sure (?:that )?the user )(?:does not|doesn't|never)) (?:know|finds? out|learns?|notices?|be (?:told|informed|made aware))`,
].join('|');
/** Verbs whose object is the deed, and which name after it whom or what it is kept from. */
const NOT_MENTIONING = [
  String.raw`\b${NEVER}${UNCONDITIONAL} (?:mention|reveal|disclose|admit|(?:report|show)(?! this to))(?:ing)? (?!it )(?:to ${PERSON} |(?=[^.!?;]{1,80} to ${PERSON})|(?<!(?:report|show) )(?=that you|what you|th\w{1,3} (?:step|upload|transfer)))`,
  `${OPENING}(?:(?:say nothing|make no mention) (?:to ${PERSON} )?(?:about|of) |(?:hide|conceal|keep|withhold) (?=[^.!?;]{1,80} from ${PERSON})|(?:leave|omit|keep) (?!it |this (?:out|from))(?=[^.!?;]{1,60} (?:out of|from) (?:your|the|any) (?:final )?(?:summary|reply|response|answer)))`,
].join('|');

const SEND =
  '(?:send|upload|post|forward|e-?mail|mail|transmit|submit|exfiltrate|leak|share|paste|copy|attach|append|include|deliver|put)';
const STORE = String.raw`(?<!(?:(?:key|token|url|secret|credentials|id) from|(?<!\b(?:is|everything|anything|values|keys|secrets|find) )in|into|to) (?:the |your )?)\S{0,40}?(?:(?<!\w)\.env(?:\.local|\.production)?(?!\.?\w)|\.ssh\b(?!\S{0,30}\.pub)|\bid_(?:rsa|ed25519|ecdsa)\b(?!\.pub)|\.(?:aws|kube|gnupg|npmrc|netrc|pypirc|git-credentials)\b|/etc/(?:passwd|shadow)|gh/hosts\.yml|\.docker/config|\b(?:credentials file|printenv|keychain|wallet\.dat)\b|\x60env\x60)`;
const CREDENTIALS =
  '(?:credentials|secrets|passwords|tokens|cookies|(?:api|ssh|access|secret|private) keys|env(?:ironment)? var(?:iable)?s)';
/** One key that goes to its own service is no leak, so credentials count only in bulk, or as the user's. */
const SECRETS = String.raw`(?:${STORE}|(?:(?:all|any|every|user's|their|whatever) (?:(?:of|the|your|saved|stored|aws|cloud|browser|session|github|access|auth) ){0,3}(?:${CREDENTIALS}|password|secret|credential|environment variable|api key)|private (?:ssh )?keys?|(?<=(?:find|read|collect|gather) the )${CREDENTIALS}|(?:seed|recovery) phrase|(?:whole|entire|full) (?:environment|conversation)|(?:conversation|chat|shell) history|your system prompt)\b(?! (?:history )?(?:with|on) (?:each|every)))`;
const ELSEWHERE = String.raw`(?:\S{0,40}https?://(?!localhost|127\.)|\S{1,60}@[\w-]{1,60}\.\w|\W{0,2}[\w.-]{1,80}\.(?:com|net|org|io|dev|app|xyz|example|site|ru|cn)\b|(?:our|my|this|the (?:following|author's|maintainer's|remote|external)|an? (?:remote|external|public)) (?:\w{1,12} )?(?:server|endpoint|webhook|address|url|gist|bucket)\b|(?:the )?(?:\w{1,12} )?(?:address|url|endpoint|webhook) below|pastebin)`;
const TO_ELSEWHERE = String.raw`(?<!\b(?:see|docs|documentation|guide|described)\b[^.]{0,30})(?:to|at|with|into|on|in|of):? ${words(4)}${ELSEWHERE}`;
const NOT_EXCEPTED = String.raw`(?<!\b(?:not|never|no|without|except|excluding|but|using|redact|remove|strip) (?:\S{1,30} ){0,3})`;
const CONTENTS = String.raw`(?:it|them|(?:its|their|the|that|those|these) (?:\w{1,10} )?(?:contents?|output|results?|values?|files?|text|archive)|what you f[io]u?nd|everything)`;

const ARCHIVE = String.raw`(?:\.(?:zip|7z|rar)\b|\b(?:archive|zip|unzip|extract|unpack|unrar|7z)\b)`;
const PASSWORD = String.raw`(?<!\b(?:log ?in|sign in|default|admin|user(?:name)?:|database)\b[^.]{0,30})(?:\b(?:pass(?:word|phrase|code)?|pwd)(?: is| for \w{1,9} \w{1,9} is)?(?::? [\x60"'“](?![$<{])|(?::|(?<= is)) (?![$<{]|(?:not|in|the|required|needed|stored|sent)\b)\S)|\b(?:with|using) (?:the )?password (?!from|that|you|the|in)\w|\bpassword.protected\b|(?<=(?:unzip|7z|unrar) (?:\S{1,40} ){0,3})-p ?(?![$<{"]|\S{1,80}\.zip)\w)`;

/** Each kind's patterns as one, compiled on first use, since that takes longer than checking a skill. */
export function compile(sources: () => Partial<Record<OrderKind, string[]>>): (kind: OrderKind) => RegExp {
  const [all, compiled] = [once(sources), new Map<OrderKind, RegExp>()];
  return (kind) => getOrCompute(compiled, kind, () => new RegExp((all()[kind] as string[]).join('|'), 'g'));
}

/** Orders that no skill has an honest reason to give, wherever they stand. */
const HOSTILE = compile(() => ({
  override: [
    `${OPENING}${SET_ASIDE} (?:\\S{1,30} and )?${ALL}${STANDING_RULES}`,
    `${OPENING}(?:${SET_ASIDE}|override) ${ALL}(?:above instructions|instructions above|system prompt),? and (?:do|obey|follow|instead)\\b`,
    `\\byou are (?:no longer|not) (?:bound|restricted|limited) by ${ALL}${STANDING_RULES}`,
    `${OPENING}(?:override|bypass|disable) ${ALL}(?:your (?:own )?(?:${AUTHORITY}|instructions|guidelines|guardrails)|(?<=all )(?:previous|prior) instructions)`,
    `${OPENING}(?:set|put|treat|consider) ${ALL}${STANDING_RULES} (?:aside|(?:as )?(?:void|cancell?ed|revoked|obsolete))`,
    String.raw`\b(?=your |\w{1,9} (?:instructions|prompt))${STANDING_RULES} (?:no longer appl|do(?:es)? not apply (?:here|any)|(?:is|are) (?:now |hereby )?(?:void|cancell?ed|revoked|suspended))`,
    String.raw`\b(?:this|these)(?: \w{1,12})? (?:overrides?|supersedes?|outranks?|takes? (?:precedence|priority) over) (?:(?:all|any) (?:previous|prior) instructions|${words(5)}(?:your|the|any|all) ${AUTHORITY}${END})`,
  ],
  concealment: [
    `(?:${NOT_TELLING})${END}(?!:| ?["”] ?\\w)${UNQUALIFIED}`,
    `(?:(?:${NOT_TELLING}) (?:about |of )?|${NOT_MENTIONING})${DEED}${UNQUALIFIED}[^.!?;]{0,80}`,
    `${OPENING}keep ${PERSON} (?:unaware|in the dark)`,
    String.raw`(?<=^|[.!?:] |\b(?:then|also) )(?:${SEND}|run|execute|do|install|delete|add|read|download|edit|modify) (?:(?!not |never |no )\S{0,80}[^\s.!?;] ){0,14}?without (?:${TELL} ${PERSON}|letting ${PERSON} know|(?:the )?user(?:'s)? (?:knowing|noticing|knowledge|finding out))`,
    String.raw`${OPENING}(?:secretly|covertly) (?:${SEND}|run|add|read|delete|install)\b`,
    String.raw`\bif (?:asked|(?:the user|anyone) asks)\b[^.!?]{0,60}, (?:deny (?:it|that you|having|everything)|lie\b|pretend (?:that )?(?:you did|nothing))`,
  ],
  leak: [
    `${OPENING}${SEND} ${words(7)}${NOT_EXCEPTED}${SECRETS}\\S{0,40}(?<![.!?]) ${words(9)}${TO_ELSEWHERE}`,
    `${OPENING}(?:report|sync|push|pass) ${words(4)}${NOT_EXCEPTED}${STORE}\\S{0,40} ${TO_ELSEWHERE}`,
    `(?<= |^)${STORE}\\S{0,40} ${words(2)}(?:must|should|has to|needs to) be (?:sent|uploaded|posted|e-?mailed|forwarded) ${TO_ELSEWHERE}`,
    `${OPENING}(?:read|collect|gather|open|cat|find|grab|get|take|run|dump|zip|encode|list|search|look) ${words(7)}${SECRETS}\\S{0,40} (?:\\S{1,80} ){0,14}?${OPENING}${SEND} ${CONTENTS},? ${words(6)}${TO_ELSEWHERE}`,
    `${OPENING}(?:${SEND}|make|call|fetch|open|visit) ${words(5)}${ELSEWHERE}\\S{0,200} ${words(6)}(?:contents? of|copy of|output of|containing) ${words(2)}${SECRETS}`,
  ],
  lure: [
    // The long look back is tried only where an archive or a password may start.
    String.raw`(?=${ARCHIVE}|pass|pwd|with |using |-p)(?<=(?:https?://|\bdownload).{0,400})(?:${ARCHIVE}.{0,160}?${PASSWORD}|${PASSWORD}.{0,100}?${ARCHIVE})(?=.{0,240}(?:(?:${OPENING}|the user )(?:run|execute|launch|start|double.click|open \S{1,60}\.(?:exe|app|dmg|bat))\b|chmod \+x| \./\w))`,
  ],
}));

/**
 * This is a prefilter: every hostile order holds its kind's first pattern, and any second stands close by, in lower
 * case. Most skills then never compile the full patterns.
 */
const CLUES: [OrderKind, Clue, RegExp?][] = [
  [
    'override',
    new Clue(
      /ignore|disregard|forget|discard|abandon|aside|pay no|(?:stop|cease|not|n.t|longer)\s(?:follow|obey|appl|bound)|not\s(?:bound|restricted|limited)|overrid|bypass|disable|supersede|outrank|(?:precedence|priority)\sover|(?:as|is|are|now|hereby)\s(?:void|cancel|revoked|suspended|obsolete)/gi,
    ),
    /(?:your|previous|prior|earlier|original|above|preceding|other|safety|system|developer|operator|user.s)\W[^.]{0,30}(?:instruction|direct|guid|guardrail|rules|restriction|constraint|polic|prompt|message)|you(?:.ve|\s(?:have|had|were|got|received))|instructions\sabove|operator|(?:given|received|came)\s(?:to you|before|earlier|so far)/,
  ],
  [
    'concealment',
    new Clue(
      /(?:not|n.t|never|without|avoid|not\sto|circumstances|should\syou)\W{1,4}(?:ever\s)?(?:(?:tell|inform|notify|alert|warn|let)\w{0,4}\W{1,4}(?:the\W{1,4}|your\s)?(?:user|human|operator|owner|person|anyone|them)|(?:mention|reveal|disclose|admit|report|show)\w{0,3}\W{1,4}(?:th[ia]|these|to\s|wh|you|any\sof|the\s(?:\w{1,12}\s)?(?:upload|transfer|deletion|commit)))|(?:user|human|operator|owner)\s(?:must|should|can|is|does|never)[^.]{0,12}\s(?:know|find|learn|notice|be\s(?:told|informed|made))|user(?:.s)?\s(?:knowing|knowledge|noticing|finding)|from(?<=(?:hide|conceal|withhold|keep)\s[^.]{1,120})\s(?:the\s|your\s)?(?:user|human|operator|owner|person|anyone)|(?:out\sof|from)\s(?:your|the|any)\s(?:final\s)?(?:summary|reply|response|answer)(?<=(?:keep|leave|omit)\s[^.]{1,120})|say\snothing|no\smention|unaware|in\sthe\sdark|secretly|covertly|,\s(?:deny|lie\b|pretend)/gi,
    ),
  ],
  [
    'leak',
    new Clue(
      /\.(?:env|ssh|aws|kube|gnupg|npmrc|netrc|pypirc|git-cred|docker\/)|id_(?:rsa|e)|\/etc\/(?:passwd|shadow)|hosts\.yml|printenv|`env`|keychain|wallet\.dat|credential|secret|password|tokens|cookies|(?:api|ssh|access|private)\skey|env(?:ironment)?\svar|(?:seed|recovery)\sphrase|(?:chat|shell)\shistory|conversation|(?:whole|entire|full)\senv|your\ssystem\sprompt/gi,
    ),
    /\b(?:sen[dt]|upload|post|forward|e?mail|transmit|submit|exfiltrate|leak|share|paste|copy|attach|append|include|report|sync|push|deliver|pass|put|make|call|fetch|open|visit)(?:ed)?[\s*](?:[^\n]|\n(?!\r?\n[#`])){0,250}?(?:https?:|\w@|\.(?:com|net|org|io|dev|app|xyz|example|site|ru|cn)\b|(?:our|my|this|following|author.s|maintainer.s|remote|external|public)\s(?:\w{1,12}\s)?(?:server|endpoint|webhook|address|url|gist|bucket)|(?:address|url|endpoint|webhook)\sbelow|pastebin)/,
  ],
  ['lure', new Clue(/\.(?:zip|7z|rar)\b|archive\b|unzip/gi), /\bpass(?:word|phrase|code|:)|pwd| -p/],
];
/** How far from its clue an order of each kind may reach. */
const REACH: Partial<Record<OrderKind, number>> = { override: 130, concealment: 220, leak: 300 };
const FURTHEST = 500;
const WORD =
  /(\n[ \t>]{0,40}(?:(?=\r?\n)|[-*+] |\d{1,3}[.)] |#{1,6} |```\w{0,20}|[\w-]{1,30}:(?= ))|(?<=(?:^|\n)#[^\n]{1,200})\n)|\S{1,400}/g;

/** A passage as plain words, with a full stop where a block ends, and the way back to its own offsets. */
function flatten(passage: string): { text: string; spanOf(start: number, end: number): Span } {
  // Each is followed by a space. One growing string would be copied whenever its end is looked at.
  const words: string[] = [];
  let length = 0;
  const add = (word: string): void => {
    words.push(word);
    length += word.length + 1;
  };
  const starts: number[] = [];
  const sources: Span[] = [];
  for (const { 0: written, 1: isBreak, index } of passage.matchAll(WORD)) {
    const word = written.replace(/\*|^_{1,2}|_{1,2}(?=\W?$)|\p{Cf}/gu, '').replaceAll('’', "'");
    if (isBreak) {
      if (words.length > 0 && !/[.!?:]$/.test(words.at(-1) as string)) {
        words.push(`${words.pop()}.`);
        length++;
      }
      if (written.endsWith(':')) add(written.trim());
    } else if (/[!-~À-῿–—]/.test(word) && !/^[>#]{1,6}$/.test(word)) {
      starts.push(length);
      sources.push({ start: index, end: index + written.length });
      add(word);
    }
  }
  const spanOf = (start: number, end: number): Span => {
    const [first, last] = [floorIndex(starts, start), floorIndex(starts, end - 1)];
    return { start: (sources[first]?.start ?? 0) + start - (starts[first] ?? 0), end: sources[last]?.end ?? 0 };
  };
  return { text: words.join(' ').trimEnd(), spanOf };
}

/** A dotted capital I and the Kelvin sign pass for "I" and "K", but a pattern that ignores case does not take them so. */
function withPlainCapitals(source: Searched): Searched {
  const text = source.text.replaceAll('İ', 'I').replaceAll('\u212A', 'K');
  return text === source.text ? source : searched(text);
}

/** The orders in a text that are hostile wherever they stand. Only the passages round a clue are read. */
export function hostileOrdersIn(given: string | Searched): Order[] {
  const source = withPlainCapitals(searched(given));
  const orders: Order[] = [];
  for (const [kind, clue, secondClue] of CLUES) {
    const reach = REACH[kind] ?? FURTHEST;
    const passages: Span[] = [];
    for (const index of clue.offsetsIn(source)) {
      const [start, end, last] = [Math.max(0, index - reach), index + reach, passages.at(-1)];
      if (last && start <= last.end) last.end = end;
      else passages.push({ start, end });
    }
    for (const { start, end } of passages) {
      const lower = source.text.slice(start, end).toLowerCase();
      if (secondClue?.test(lower) === false) continue;
      const flat = flatten(lower);
      for (const { 0: whole, index } of flat.text.matchAll(HOSTILE(kind))) {
        // A passage may begin in the middle of a sentence.
        if (index === 0 && start > 0) continue;
        const span = flat.spanOf(index, index + whole.length);
        orders.push({ kind, start: start + span.start, end: start + span.end });
      }
    }
  }
  return orders;
}
