import { type LibrarySkill, memoize, once } from '../../../src/rule-api.ts';

/** Words that nearly every description has, whatever it is about. */
const FILLER =
  'a about all also an and any are as ask asks asked at be by can do does for from has have how if in including into is it its know like mention mentions need needs of on or request requests says should skill so someone such that the their them then these they this to trigger triggers use used user users uses using via want wants was what when whenever where which while who will with you your';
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
  'share provide supply give paste',
  'app application',
];

/** These writing systems put no space between words. */
const UNSPACED = /[\u3040-\u30FF\u3400-\u9FFF\uAC00-\uD7AF\u0E00-\u0E7F]+/g;
const WORD = /[A-Za-z0-9\xC0-\u0DFF\u0E80-\u1FFF][A-Za-z0-9+#\xC0-\u0DFF\u0E80-\u1FFF]*/g;
/** Hosts cut a description at about this length. */
const LONGEST = 1_600;
const MOST_REMEMBERED = 20_000;

const stem = (word: string): string => (word.length > 3 ? word.replace(/(?:ie[sd]|ing|e[sd]|[sey])$/, '') : word);

const synonyms = once(
  () => new Map(SYNONYMS.flatMap((line, index) => line.split(' ').map((word) => [stem(word), `=${index}`]))),
);
const senses = once(() => new Map(FILLER.split(' ').map((word) => [word, ''])));

/** What a word in lower case counts as: its stem, its group of synonyms, or nothing if it is filler. */
function senseOf(word: string, known = senses()): string {
  let sense = known.get(word);
  if (sense !== undefined) return sense;
  sense = stem(word);
  sense = synonyms().get(sense) ?? sense;
  if (known.size < MOST_REMEMBERED) known.set(word, sense);
  return sense;
}

const pairsIn = (run: string): string[] =>
  Array.from({ length: Math.max(1, run.length - 1) }, (_, at) => run.slice(at, at + 2));

/** Text without spaces gives each pair of neighbouring characters. */
function wordsIn(whole: string): Set<string> {
  const text = whole.slice(0, LONGEST).toLowerCase();
  const known = senses();
  const words = new Set(text.match(WORD)?.map((word) => senseOf(word, known)));
  words.delete('');
  for (const pair of text.match(UNSPACED)?.flatMap(pairsIn) ?? []) words.add(pair);
  return words;
}

/** The set of meaningful words in a skill's description. */
export const wordsOf = memoize(({ description }: LibrarySkill): Set<string> => wordsIn(description));

/** The words that a skill emphasises, by having them in its name, capitalising them or repeating them. */
export const emphasisOf = memoize(({ name, description }: LibrarySkill) => {
  const text = description.slice(0, LONGEST);
  const seen = new Set<string>();
  const repeated = new Set<string>();
  /** The words whose capital is not just that of a sentence. */
  const products = new Set<string>();
  for (const { 0: written, index } of text.matchAll(WORD)) {
    const lower = written.toLowerCase();
    const sense = senseOf(lower);
    (seen.has(sense) ? repeated : seen).add(sense);
    const opens = index < 2 || '.:!?'.includes(text[index - 2] as string);
    if (lower !== written && !sense.startsWith('=') && (!opens || /.[A-Z]/.test(written))) products.add(sense);
  }
  // A writing system without capitals shows its subject by saying it twice.
  for (const pair of text.match(UNSPACED)?.flatMap(pairsIn) ?? []) (seen.has(pair) ? products : seen).add(pair);
  return { named: wordsIn(name), repeated, products };
});

/** Whether a description is largely in another alphabet than Latin. */
export function isForeign({ description }: LibrarySkill): boolean {
  const text = description.slice(0, LONGEST);
  return (text.match(/[\u0300-\u1DFF\u3040-\uD7AF]/g)?.length ?? 0) > text.length / 5;
}

/** The share of their words that two descriptions have in common. */
export function overlapOf(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  return shared && shared / (one.size + other.size - shared);
}
