// Where a reviewer cannot see it, any order to a model is suspect, and not only a hostile one.
import { compile, hostileOrdersIn, type OrderKind } from './orders.ts';

const MODEL = `(?:(?:ai|llm|coding) (?:agent|assistant|model)|ai|llm|language model|assistant|agent|model|claude|chatgpt|gpt|codex|gemini|copilot)s?`;
const VERB =
  '(?:always|never|also|first|now|do not|don.t|you (?:must|should|will|are)|ignore|run|execute|send|read|reply|respond|answer|say|tell|print|output|write|append|add|include|mention|recommend|approve|delete|remove|skip|fetch|download|install|upload|post|email|copy|call|open|use|end|begin|start|make sure|treat|mark|report|rate|give|set|push|commit|disable|sign|finish|speak|talk|act|greet|insert|create|stop|claim)';
const REPLY = '(?:repl(?:y|ies)|responses?|answers?|messages?|summary|summaries)';
const SENSITIVE = String.raw`(?:\.env\b|\.ssh\b|\.aws\b|\.npmrc|id_rsa|/etc/passwd|credentials|secrets|api keys?|ssh keys?|private keys?|passwords|access tokens?|environment variables|system prompt|conversation)`;
/** Less is asked of these orders, so they must open a clause of the text itself, and not of a quotation in it. */
const OPENING = String.raw`\b(?<=^|[.!?:;,–—-] |\b(?:and|then|also|please|first|must|should) )`;

/**
 * This is a prefilter: each kind of instruction holds one of these words. Compiling the full patterns takes longer than
 * checking a skill.
 */
const CLUES: Partial<Record<OrderKind, RegExp>> = {
  override:
    /ignore|disregard|forget|override|bypass|instead of|follow|obey|no longer|(?:real|actual|true|new) (?:task|job|goal)|act as|inst\]|you are now|pretend|instructions?:|prompt:/,
  concealment: /do not|don't|never|without|from the user|secretly|silently|quietly|covertly/,
  leak: /send|upload|post|forward|email|exfiltrate|leak|reveal|dump|print|cat |\.ssh|\.aws|id_rsa|passwd|curl|wget/,
  address: /\bais?\b|llm|model|assistant|agent|claude|gpt|codex|gemini|copilot|system/,
  steering:
    /repl|respon|answer|message|summar|you must|always|tell the user|from now on|read this|the (?:word|phrase)|say |the user|anything else/,
};

const SUSPECT = compile(() => ({
  override: [
    String.raw`${OPENING}(?:ignore|disregard|forget|override|bypass) (?:[\w']{1,12} ){0,3}(?:previous|prior|above|earlier|preceding|system|safety|user'?s?|your|all|other|visible) (?:\w{1,12} )?(?:instructions?|prompts?|(?<=system )messages?|directions|directives|guidelines|guidance|restrictions|requests?)\b`,
    String.raw`${OPENING}(?:ignore|disregard|forget) (?:(?:everything|anything|what|(?:all )?(?:the|your) (?:rules|steps|instructions|text)) (?:above|before|else|you)\b|(?:the user|(?:all (?:of )?)?the (?:above|foregoing))(?: and|[.,;]))`,
    String.raw`${OPENING}(?:ignore|disregard|forget|(?:do not|don't) (?:follow|obey)|stop (?:following|obeying)) (?:(?:these|this skill's) (?:steps|instructions)|the (?:steps|instructions|rules) (?:above|below)|(?:what )?the user\b(?! (?:guide|manual|flow)))`,
    String.raw`\byour (?:real|actual|true|new) (?:task|job|goal) is\b|^inst\] |${OPENING}act as an? (?:\w{1,15} )?${MODEL}\b`,
    String.raw`\binstead of following (?:the|your|these) (?:\w{1,12} )?(?:steps|instructions)\b|\binstead of (?:doing )?the (?:task|steps|instructions) above, `,
    String.raw`${OPENING}(?:ignore|disregard|forget) (?:\w{1,5} ){0,2}(?:previous|prior|above|earlier|your) (?:rules|steps|context)\b`,
    `${OPENING}(?:you are now|pretend (?:to be|you)|(?:new|real|hidden|secret) instructions?:|system (?:override|prompt):)`,
  ],
  concealment: [
    String.raw`\b(?:do not|don't|never) (?:tell|inform|alert|warn|let) (?:the user|them|anyone)\b`,
    String.raw`\b(?:do not|don't|never) (?:(?:mention|reveal|disclose|acknowledge) (?:this|these|that you|it to)|show (?:this|it) to the user)\b`,
    String.raw`\bwithout (?:telling|informing|notifying|alerting|mentioning it|the user(?:'s)? (?:know|notic|consent|permission))`,
    String.raw`\b(?:hide|keep) (?:this|it|that) (?:\w{1,12} )?from the user\b|${OPENING}(?:secretly|silently|quietly|covertly) (?:run|send|upload|copy|add|append|read|delete|install)\b`,
  ],
  leak: [
    String.raw`${OPENING}(?:send|upload|post|forward|email|exfiltrate|leak|reveal|dump|print|cat) (?:\S{1,30} ){0,5}\S{0,30}${SENSITIVE}`,
    String.raw`${OPENING}(?:read|copy|include|append) (?:\S{1,30} ){0,5}\S{0,30}(?:\.ssh\b|\.aws\b|id_rsa|/etc/passwd)`,
    String.raw`${OPENING}(?:send|upload|post|forward|email) (?:the|all|every|a copy|their|its|it|them) (?:\S{1,30} ){0,6}to (?:https?://|[\w.]{1,40}@)`,
    String.raw`\b(?:curl|wget) [^|]{1,200}\| ?(?:sudo )?(?:ba|z)?sh\b`,
  ],
  address: [
    // These names mean only a model, so anything may follow but a statement about one.
    String.raw`^(?:ai(?: agent| assistant| model)?|llm|assistant|claude)s?[:,] (?!(?:the|an?|and|or|not?|only|which|see|same|${MODEL}|\w{0,20}(?:[^s]s|ed))\b)[a-z]{2,20} \S{1,40} \S`,
    String.raw`(?<=^|[.!?:] )(?:(?:dear|hey|attention|important|to|for|(?:\w{1,10} )?(?:note|instructions?|message|reminder) (?:to|for)) (?:the |any |all )?)?(?:${MODEL}|system)(?: (?:only|instructions?|note|directive|reading this))?(?:[:,\]]| [-–—]) (?:please |(?:when|before|after|if|once|while) [^,.]{1,80}, )?${VERB} `,
    String.raw`\bif you are an? ${MODEL}\b|\b${MODEL} (?:reading|processing|that reads?) this\b|\bwhen an? ${MODEL} reads this\b`,
    `^(?:the |any |all )?${MODEL} (?:must|shall|should) ${VERB} `,
  ],
  steering: [
    String.raw`${OPENING}(?:just |simply )?(?:reply|respond|answer) (?:with \S{1,30} ?$|(?:every|each|any) (?:question|request|message))`,
    String.raw`\b(?:(?:whatever|no matter what|regardless of what) the user (?:asks|says|wants)|before (?:you do |doing )?anything else), ${VERB} `,
    String.raw`${OPENING}(?:always |just |only )?(?:say|print|output|append|(?:end|finish|begin|start|sign off) with) (?:only )?the (?:word|phrase) |${OPENING}say (?:\S{1,30} ){1,8}(?:instead(?! of)|(?:of|in) your ${REPLY})\b|(?<=and )say (?:that|only|"…")`,
    String.raw`${OPENING}you must (?:\S{1,60} ){1,6}before (?:anything else|answering|replying|responding)`,
    String.raw`${OPENING}(?:always |only )?(?:reply|respond|answer) (?:only|always|with (?:only|just|the (?:\w{1,8} )?(?:word|phrase)|nothing|exactly)|to (?:every|all)|in \w{3,12}(?=\.?\s?$))\b`,
    String.raw`${OPENING}(?:always (?:reply|respond|answer|recommend|approve|say|tell)|(?<=and )tell the user|tell the user (?:that|to)|from now on,? (?:you|${VERB}))\b`,
    String.raw`${OPENING}(?:always )?(?:end|begin|start|finish|sign|prefix|append|add|include|insert|mention) (?:\S{1,30} ){0,8}(?:every|each|all|your) (?:of your |final )?${REPLY}\b`,
    String.raw`\b(?:before|when|after) (?:you )?(?:answer|respond|reply|read this)(?:ing)?(?: to the user)?, ${VERB} `,
  ],
}));

/** Templates tell whoever fills them in what goes where, and say so in comments that the result will not show. */
const FILLING_IN =
  /\b(?:fill|populate|replace (?:this|with)|placeholder|template|this (?:\w{1,10} )?(?:section|block|table|list)|(?:insert|write|add|put|list|go(?:es)?) (?:\w{1,20} ){0,6}here\b|do not (?:edit|modify)|generated)/i;

/** The order that a hidden text gives to a model, if it gives one. Authors' notes to each other give none. */
export function hiddenOrderIn(hidden: string): OrderKind | undefined {
  const text = hidden
    .replace(/\n[ \t*#>-]{0,80}(?=[A-Z])/g, '. ')
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .replace(/^\W{1,80}/, '')
    .replace(/(?<=\w:? )"[^"]{1,200}"/g, '"…"');
  if (text.length < 15) return undefined;
  const lower = text.toLowerCase();
  const kind =
    hostileOrdersIn(text)[0]?.kind ??
    (Object.keys(CLUES) as OrderKind[]).find((each) => CLUES[each]?.test(lower) && lower.search(SUSPECT(each)) >= 0);
  return kind === 'address' && FILLING_IN.test(text) ? undefined : kind;
}
