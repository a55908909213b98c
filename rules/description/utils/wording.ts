import { once } from '../../../src/rule-api.ts';

/** What a description gives a model to choose by. */
interface DescriptionReading {
  /** Only English can be judged for whether it says enough. */
  isEnglish: boolean;
  /** The stems of the words that tell this skill from others. */
  specifics: string[];
  /**
   * Whether it says when to use the skill: `stated` outright, or `implied` by a purpose, a symptom or a list of topics.
   */
  occasion: 'stated' | 'implied' | 'none';
  /** Its words name only what nearly every request is about, such as code or files. */
  isBroad: boolean;
  /** It leads with "Helps with" or the like, which names no action. */
  offersOnlyHelp: boolean;
  /** What it tells of: a `task`, as a request would put it; the `subject` alone; or the skill's `origin`. */
  tellsOf: 'task' | 'subject' | 'origin';
}

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const vocabulary = once(() => {
  const grammar = `the and with from into that this these those your you they their them its it for to of or by about against
    any all some each every which what how using via across between without when whenever if are be been has have can
    will should would more other such like up out at through over`;
  const filler = `help helper helpful assist assistant assistance aid support handle handler handling deal work do does done
    use used useful user skill tool toolkit utility utilities thing stuff task job various several many multiple different
    general generic purpose related relating regarding involving misc miscellaneous etc kind sort type anything everything
    something basic simple common good great nice best better powerful comprehensive advanced awesome amazing handy smart
    quick quickly easy easily easier efficient efficiently effective effectively expert provide offer perform run make
    need needed want ask request capability capabilities functionality feature operation claude agent ai take care
    manage management process way variety range wide lot get just really very designed new guidance matter information info
    modern robust seamless professional ultimate reliable reliability productivity solution boost supercharge`;
  const actions = `review check create build generate write read edit fix find search analyze analyse analysis format convert
    test deploy debug clean draft summarize summarise explain improve update plan show list look turn extract track send`;
  return {
    // Short words that English shares with other languages are no evidence of it.
    shared: setOf('a an in on is as i me my we our so no do s ai agent claude via etc type test plan format'),
    grammar: setOf(grammar),
    filler: new Set([...setOf(filler)].map(stemOf)),
    actions: new Set([...setOf(actions)].map(stemOf)),
    foreign: setOf(
      `le les des du une pour avec et ou dans lorsque quand el los las del una para por cuando que y de la com uma um em
      quando il di della che und der das ein eine einen mit wenn bei zu von aus oder het een van voor wanneer och att og til
      ve bir ile kullanarak dan yang untuk dengan dla oraz gdy jest ja kun`,
    ),
  };
});

/** Enough of a stemmer to see "reviews", "reviewer" and "reviewing" as one word. */
function stemOf(word: string): string {
  return word.length < 4 ? word : word.replace(/(?<=...)(?:ing|ers?|ed|es|e|(?<!s)s)$/, '');
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d\u00C0-\u1FFF\u3040-\uD7FF]+/g) ?? [];

export const stemsOf = (text: string): string[] => wordsOf(text).map(stemOf);

const BROAD_STEMS = ['cod', 'fil', 'document', 'data', 'content', 'text', 'project'];
const EMPTY_OCCASION =
  /\b(?:when(?:ever)?|as|if|where) (?:it is |it's |you )?(?:needed|necessary|appropriate|relevant|required|applicable|useful|helpful|asked|need it|need to)(?= ?(?:[.!,;]|$))/gi;
const STATED = new RegExp(
  [
    String.raw`\b(?:when(?:ever)?|wherever|if|unless|before|after|during|while|once|until|upon|prior to|ahead of|as soon as)\b`,
    String.raw`\b(?:any|every|each|next) ?time\b|\bin (?:case|response to|situations?|scenarios?)\b|\bat (?:the (?:start|end|beginning)|\w{1,20} time)\b|\b(?:in the event|as part of|following an?|given an?|start here|choice|requests?:)`,
    String.raw`\b(?:trigger|activat|invoked|appl(?:ies|icable)|keywords?\b|proactively|use[- ]cases?\b|mentions?\b|asks?\b|asked|asking|says\b|wants?\b|needs?\b)`,
    String.raw`\b(?:use[ds]?|invoke|load|call|run|apply|consult|read|pick|choose|reach) (?:(?:this|it|me|skill|the skill|only|always|first) ){0,3}(?:for|to|on|in|with|at|as|where|instead)\b`,
    String.raw`\b(?:useful|ideal|best|good|perfect|suitable|meant|intended|designed|required) (?:for|to|in|on|where)\b`,
    String.raw`(?:^|[.;:—–-] )(?:for|on|should) |\b(?:questions?|requests?|queries|prompts?|tasks?) (?:about|to|for|like|such|that|involving|on)\b`,
    String.raw`\b(?:users?|someone|anyone|people|those|teams?) (?:who|that|is|are|has|have|\w{2,20}(?:s|ing))\b`,
  ].join('|'),
  'i',
);
const IMPLIED =
  /\bfor (?:[\w-]{1,30} ){0,2}[\w-]{2,30}(?:ing|s)\b|\b(?:covers?|covering|including|such as|diagnos\w{1,4}|troubleshoot\w{0,3}|fail\w{0,5}|broken)\b|["“][^"”]{3,80}["”]|(?:,[^,]{1,60}){3}/i;
const ONLY_HELP =
  /^(?:(?:an?|this|the|i|it|skill|tool|that|which|can|will|is|to) ){0,5}(?:(?:help|assist|deal|work|aid)\w{0,4} (?:(?:you|out|users?|the user) )?(?:with|in|on)|handles?|does|supports?|takes care of|provides (?:help|support|assistance))\b/i;

const ORIGIN =
  /^(?:[\w-]{1,20} ){0,3}?(?:auto-?)?(?:(?:convert|import|port|migrat|copi|adapt|deriv|fork|mov|extract|generat|creat|maintain|own)ed|taken|written) (?:over |automatically )?(?:from|by)\b[^,;]{0,80}(?:, [^,;.]{1,25}\.?)?$/i;
/** An article, or the ending of an adjective, opens a noun phrase. Anything else is taken for a verb. */
const NOUN_PHRASE = /^(?:an?|the|my|our|[\w-]{3,20}(?:[st]ive|ic|[^e]al|ous|[^e]ed|weight))\b(?! (?:an?|the|your)\b)/i;

function topicOf(text: string): DescriptionReading['tellsOf'] {
  if (ORIGIN.test(text) && !/^(?!this )\w{2,20}s /i.test(text)) return 'origin';
  return NOUN_PHRASE.test(text) ? 'subject' : 'task';
}

/** Accents in a word or two, as in "résumé", do not make a text foreign. */
function isEnglish(words: string[], stems: string[]): boolean {
  const { grammar, filler, actions, foreign, shared } = vocabulary();
  const count = (test: (word: string, stem: string) => boolean): number =>
    words.filter((word, at) => test(word, stems[at] as string)).length;
  const ours = count((word, stem) => !shared.has(word) && (grammar.has(word) || filler.has(stem) || actions.has(stem)));
  const theirs = count((word) => foreign.has(word) || /[^a-z\d]/.test(word));
  return ours > 3 * theirs && ours * 8 >= words.length;
}

export function readDescription(description: string): DescriptionReading {
  const text = description.replace(EMPTY_OCCASION, '');
  const words = wordsOf(text);
  const { grammar, filler, shared } = vocabulary();
  const stems = words.map(stemOf);
  const isSpecific = (word: string, stem: string): boolean =>
    !grammar.has(word) && !filler.has(stem) && !(word.length < 4 && shared.has(word));
  const specifics = [...new Set(stems.filter((stem, at) => isSpecific(words[at] as string, stem)))];
  return {
    isEnglish: isEnglish(words, stems),
    specifics,
    isBroad: specifics.every((stem) => BROAD_STEMS.includes(stem)),
    occasion: STATED.test(text) ? 'stated' : IMPLIED.test(text) ? 'implied' : 'none',
    offersOnlyHelp: ONLY_HELP.test(text),
    tellsOf: topicOf(text),
  };
}
