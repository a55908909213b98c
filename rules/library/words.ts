import { type LibrarySkill, memoize, once } from '../../src/engine/rule.ts';

/** Words that nearly every description has, whatever it is about. */
const FILLER =
  'a about all also an and any are as ask asks asked at be by can do does for from has have how if in including into is it its like mention mentions need needs of on or request requests says should skill so someone such that the their them then these they this to trigger triggers use used user users uses using via want wants was what when whenever where which while who will with you your';
/** Verbs that say the same to a model that picks a skill. */
const SYNONYMS = [
  'check review audit verify validate inspect examine vet',
  'create generate write draft make build produce compose prepare',
  'clean tidy',
  'summarise summarize digest condense recap',
  'convert turn transform',
  'fix repair mend',
  'find search locate',
  'analyse analyze',
];

const CJK = '\\u3040-\\u30FF\\u3400-\\u9FFF\\uAC00-\\uD7AF\\u0E00-\\u0E7F';
const WORD = new RegExp(`([${CJK}]+)|[A-Za-z0-9\\xC0-\\u1FFF][A-Za-z0-9+#\\xC0-\\u0DFF\\u0E80-\\u1FFF]*`, 'g');
/** Hosts cut a description at about this length. */
const LONGEST = 1_600;
const MOST_STEMS = 20_000;

const stem = (word: string): string => (word.length > 3 ? word.replace(/(?:ie[sd]|ing|e[sd]|[sey])$/, '') : word);

/** `stems` also keeps the words met so far. A filler's stem is empty. */
const vocabulary = once(() => {
  const known = new Map<string, string>();
  for (const line of SYNONYMS) for (const word of line.split(' ')) known.set(stem(word), `=${line.slice(0, 5)}`);
  return { synonyms: known, stems: new Map(FILLER.split(' ').map((word) => [word, ''])) };
});

export interface Wording {
  /** What the description speaks of. Text without spaces gives each pair of neighbouring characters. */
  words: Set<string>;
  /** Names of products and numbers: written with a capital inside a sentence, or with a digit. */
  proper: Set<string>;
  repeated: Set<string>;
  /** Mostly in another script than Latin. */
  isForeign: boolean;
}

function read(text: string): Wording {
  const { synonyms, stems } = vocabulary();
  const wording: Wording = { words: new Set(), proper: new Set(), repeated: new Set(), isForeign: false };
  const { words } = wording;
  let foreign = 0;
  for (const { 0: written, 1: unspaced, index } of text.matchAll(WORD)) {
    if (written.charCodeAt(0) > 0x2ff) foreign += written.length;
    if (unspaced) {
      for (let at = 0; at === 0 || at < unspaced.length - 1; at++) words.add(unspaced.slice(at, at + 2));
      continue;
    }
    const lower = written.toLowerCase();
    let root = stems.get(lower);
    if (root === '') continue;
    if (root === undefined) {
      root = stem(lower);
      if (stems.size < MOST_STEMS) stems.set(lower, root);
    }
    const word = synonyms.get(root) ?? root;
    if (words.has(word)) wording.repeated.add(word);
    words.add(word);
    // A verb opens a sentence with a capital too, and ends in s.
    const isVerb = (): boolean =>
      word !== root || (/[a-z]s$/.test(written) && (index < 2 || '.:!?'.includes(text[index - 2] as string)));
    if (lower === written ? /\d/.test(written) : !isVerb()) wording.proper.add(word);
  }
  wording.isForeign = foreign > text.length / 5;
  return wording;
}

export const wordingOf = memoize(({ description }: LibrarySkill): Wording => read(description.slice(0, LONGEST)));

export const nameWordsOf = memoize(({ name }: LibrarySkill): Set<string> => read(name.slice(0, 200)).words);

/** The share of their words that two descriptions have in common. */
export function overlapOf(one: LibrarySkill, other: LibrarySkill): number {
  const [a, b] = [wordingOf(one).words, wordingOf(other).words];
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared && shared / (a.size + b.size - shared);
}
