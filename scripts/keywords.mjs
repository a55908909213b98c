// Works out the keywords of a regular expression: a few strings, one of which stands in or beside every match.
// src/util/clues.ts scans for them.
import { parseRegExpLiteral } from '@eslint-community/regexpp';

/** In a keyword, this stands for any one character. */
const ANY = '\0';
const MOST_SPELLINGS = 64;
const COMMONEST_FIRST = ' etaionsrlcdupmh';

const unionOf = (lists) => (lists.includes(undefined) ? undefined : [...new Set(lists.flat())]);

function joined(heads, tails) {
  if (!heads || !tails || heads.length * tails.length > MOST_SPELLINGS) return undefined;
  return unionOf(heads.map((head) => tails.map((tail) => head + tail)));
}

/** What a node matches in a row, with plain groups opened and fixed repeats written out. */
function partsOf(node) {
  if (node.type === 'Alternative') return node.elements.flatMap(partsOf);
  if (node.type === 'Quantifier' && node.min === node.max) return Array(node.min).fill(node.element).flatMap(partsOf);
  return node.type.endsWith('Group') && node.alternatives.length === 1 ? partsOf(node.alternatives[0]) : [node];
}

/** All the strings that a node can match, in lower case, if they are few. */
function spellingsOf(node) {
  switch (node.type) {
    case 'Character':
    case 'CharacterSet':
    case 'CharacterClass': {
      const pattern = new RegExp(
        node.type === 'Character' ? `\\u${node.value.toString(16).padStart(4, '0')}` : node.raw,
      );
      const matched = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code)).filter((it) =>
        pattern.test(it),
      );
      const isPlain = /^[\0-\x7F]{1,16}$/.test(matched.join('')) && !/\\u|[^\0-\x7F]|^\[\^/.test(node.raw);
      return isPlain ? unionOf(matched.map((each) => each.toLowerCase())) : [ANY];
    }
    case 'Assertion':
      return [''];
    case 'Quantifier':
      return node.max === 1 ? unionOf([node.min === 0 ? [''] : [], spellingsOf(node.element)]) : undefined;
    case 'Alternative':
      return partsOf(node).map(spellingsOf).reduce(joined, ['']);
    default:
      return node.alternatives && unionOf(node.alternatives.map(spellingsOf));
  }
}

/** Roughly how likely the characters are to stand at a given place in a text. */
function chanceOf(characters) {
  const rankOf = (character) => COMMONEST_FIRST.indexOf(character) + 1 || 30;
  return [...characters.replaceAll(ANY, '')].reduce((chance, each) => chance / (2 + rankOf(each) / 4), 1);
}

/** Where a word's rarest four characters end, or else three. The scan knows the word by those. */
function keyEndOf(word) {
  const keys = [...word.matchAll(/(?=([^\0]{3,4}))/g)].map(({ 1: key, index }) => ({ key, end: index + key.length }));
  return keys.sort((a, b) => b.key.length - a.key.length || chanceOf(a.key) - chanceOf(b.key))[0]?.end;
}

/** Each word also takes a little time to list. */
const costOf = (words) => words.reduce((sum, word) => sum + chanceOf(word) + 1e-5, 0);

/** The rarest set of strings of which a match of the node needs one. */
function wordsOf(node) {
  if (node.type === 'Quantifier') return node.min > 0 ? wordsOf(node.element) : undefined;
  if (node.alternatives) return node.negate ? undefined : unionOf(node.alternatives.map(wordsOf));
  if (node.type !== 'Alternative') return undefined;
  const parts = partsOf(node);
  const spellings = parts.map(spellingsOf);
  const choices = parts.map(wordsOf);
  for (const first of parts.keys()) {
    let run = [''];
    for (const next of spellings.slice(first, first + 16)) {
      run = joined(run, next);
      choices.push(run);
    }
  }
  const usable = choices.filter((words) => words?.every((word) => /[^\0]{3}/.test(word)));
  return usable.map((words) => ({ words, cost: costOf(words) })).sort((a, b) => a.cost - b.cost)[0]?.words;
}

/** The most characters that a node looks at. */
function reachOf(node) {
  if (node.type === 'Quantifier') return node.max * reachOf(node.element);
  if (node.type === 'Alternative') return node.elements.reduce((sum, each) => sum + reachOf(each), 0);
  if (node.type === 'Backreference') return Number.POSITIVE_INFINITY;
  return node.alternatives ? Math.max(...node.alternatives.map(reachOf)) : 1;
}

/** Each keyword of a pattern, with where its key ends and how far from there the pattern can look. */
export function keywordsOf(literal) {
  return parseRegExpLiteral(literal).pattern.alternatives.flatMap((alternative) => {
    const [words, reach] = [wordsOf(alternative), reachOf(alternative)];
    if (!words || reach === Infinity)
      throw new Error(`A clue must be bounded, and need three fixed characters in a row: ${alternative.raw}`);
    return words.map((word) => [word, keyEndOf(word), reach]);
  });
}
