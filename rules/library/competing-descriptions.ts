import { defineRule, groupBy, isDeprecated, type LibrarySkill, listOf, quote, skillFile } from '../../src/rule-api.ts';
import { withCandidates } from './utils/min-hash.ts';
import { editionOf, folderNameOf, skillGroupsOf } from './utils/skill-groups.ts';
import { emphasisOf, overlapOf, wordsOf } from './utils/words.ts';

const FEWEST_WORDS = 3;
/** In a description shorter than this, one word can carry the whole difference. */
const SHORT = 8;
const NEARLY_ALL = 0.8;

type Difference = 'subject' | 'name' | 'none';

/** What a description has that the other lacks: a subject of its own, only a word of the skill's name, or neither. */
function differenceOf(skill: LibrarySkill, other: LibrarySkill): Difference {
  const words = wordsOf(skill);
  const { named, proper, repeated } = emphasisOf(skill);
  let difference: Difference = 'none';
  for (const word of words) {
    if (wordsOf(other).has(word)) continue;
    const isInName = named.has(word);
    if (isInName && (proper.has(word) || repeated.has(word) || words.size < SHORT)) return 'subject';
    if (isInName || proper.has(word)) difference = 'name';
  }
  return difference;
}

/** What a request would pick a skill by, among the words that its competitor lacks. */
function keyWordsOf(skill: LibrarySkill, competitor: LibrarySkill) {
  const own = [...wordsOf(skill)].filter((word) => !wordsOf(competitor).has(word));
  const { named, products } = emphasisOf(skill);
  const theirName = emphasisOf(competitor).named;
  const inName = own.filter((word) => named.has(word) && !theirName.has(word));
  const extendsName = [...theirName].every((word) => named.has(word));
  const [verb = ''] = wordsOf(skill);
  return {
    hasProduct: own.some((word) => products.has(word)),
    hasVerb: inName.includes(verb),
    isSpecialised: inName.some((word) => extendsName || products.has(word)),
  };
}

/** One is for a special case, as rails-tests-rspec is beside rails-tests, or each has its own product or verb. */
function differInKeyWord(one: LibrarySkill, other: LibrarySkill): boolean {
  const [ours, theirs] = [keyWordsOf(one, other), keyWordsOf(other, one)];
  return (
    ours.isSpecialised ||
    theirs.isSpecialised ||
    (ours.hasProduct && theirs.hasProduct) ||
    (ours.hasVerb && theirs.hasVerb)
  );
}

/**
 * Whether two skills are alike on purpose: copies, editions for other languages or hosts, or a pair in which one refers
 * to the other.
 */
function areRelated(one: LibrarySkill, other: LibrarySkill): boolean {
  const refers = (from: LibrarySkill, to: LibrarySkill): boolean =>
    to.name.includes('-') && !from.name.includes(to.name) && from.description.includes(to.name);
  return (
    one.name === other.name ||
    folderNameOf(one) === folderNameOf(other) ||
    refers(one, other) ||
    refers(other, one) ||
    editionOf(one) !== editionOf(other)
  );
}

/** Names such as create-theme and create-plugin, where each description stresses its own noun or they differ further. */
function areSiblings(one: LibrarySkill, other: LibrarySkill): boolean {
  const isNearlySame = overlapOf(wordsOf(one), wordsOf(other)) >= NEARLY_ALL;
  const hasOwnNoun = (skill: LibrarySkill, competitor: LibrarySkill): boolean => {
    const [ours, theirs] = [emphasisOf(skill), emphasisOf(competitor)];
    return [...ours.named].some((word) =>
      ours.repeated.has(word) && !theirs.repeated.has(word)
        ? !theirs.named.has(word)
        : !isNearlySame && wordsOf(skill).has(word) && !wordsOf(competitor).has(word),
    );
  };
  return one.name.split('-', 1)[0] === other.name.split('-', 1)[0] && hasOwnNoun(one, other) && hasOwnNoun(other, one);
}

/** For each skill that competes, an earlier one that it competes with. */
function competitorsIn(skills: readonly LibrarySkill[], least: number): Map<LibrarySkill, LibrarySkill> {
  const competitors = new Map<LibrarySkill, LibrarySkill>();
  const doubtful = new Map<LibrarySkill, LibrarySkill>();
  const lookalikes = new Map<LibrarySkill, number>();
  for (const [skill, candidates] of withCandidates(skills, wordsOf)) {
    const words = wordsOf(skill);
    for (const other of candidates) {
      if (overlapOf(words, wordsOf(other)) < least || areRelated(skill, other)) continue;
      const differences = [differenceOf(skill, other), differenceOf(other, skill)];
      if (differences.includes('subject') && !differences.includes('none')) continue;
      if (differInKeyWord(skill, other) || areSiblings(skill, other)) continue;
      if (differences.every((difference) => difference === 'none')) {
        competitors.set(skill, other);
        break;
      }
      doubtful.set(skill, other);
      for (const each of [skill, other]) lookalikes.set(each, (lookalikes.get(each) ?? 0) + 1);
    }
  }
  // Several that differ by their names are made from one template, and each has its own job.
  for (const [skill, other] of doubtful) {
    const isPair = lookalikes.get(skill) === 1 && lookalikes.get(other) === 1;
    if (!competitors.has(skill) && isPair) competitors.set(skill, other);
  }
  return competitors;
}

export default defineRule<{ overlap: number }>({
  id: 'library/competing-descriptions',
  summary: 'Skills that a host lists together have nearly the same description.',
  why: `The description is all that the model has to choose by. Where two say the same, it picks either, and a fix to one skill seems to work only half the time.

Descriptions are compared by the words that they share, leaving out words such as "use" and "when". Chinese, Japanese, Korean and Thai are compared by pairs of characters. Left alone are mirrors and translations, command-only and deprecated skills, a pair in which one names the other, a pair that differ in their verb or in the product that they are for, and skills made from one template that each name a subject of their own.`,
  severity: 'warning',
  options: {
    overlap: {
      description: 'The share of their words that two descriptions must have in common.',
      type: 'number',
      minimum: 0.5,
      maximum: 1,
      default: 0.65,
    },
  },
  examples: () => ({
    bad: [
      {
        title: 'The same job twice',
        files: {
          '/skills/plant-doctor/SKILL.md': skillFile(
            'plant-doctor',
            'Diagnoses wilting or browning ferns. Use when a user asks why their houseplant is unwell.',
          ),
        },
      },
    ],
    good: [
      {
        title: 'One template, and a subject each',
        files: {
          '/skills/palm-care/SKILL.md': skillFile(
            'palm-care',
            'Diagnoses browning or wilting palms. Use when the user asks why a houseplant is unwell.',
          ),
        },
      },
    ],
  }),
  checkLibrary(library, { report, options }) {
    const reported = new Set<LibrarySkill>();
    const isOffered = (skill: LibrarySkill): boolean =>
      !skill.commandOnly && !isDeprecated(skill) && wordsOf(skill).size >= FEWEST_WORDS;
    for (const { skills } of skillGroupsOf(library)) {
      if (skills.length < 2) continue;
      const competitors = competitorsIn(skills.filter(isOffered), options.overlap);
      const firsts = new Map<LibrarySkill, LibrarySkill>();
      for (const skill of skills) {
        const competitor = competitors.get(skill);
        if (competitor) firsts.set(skill, firsts.get(competitor) ?? competitor);
      }
      for (const [first, later] of groupBy(firsts.keys(), (skill) => firsts.get(skill) as LibrarySkill)) {
        const skill = later[0] as LibrarySkill;
        if (later.every((each) => reported.has(each))) continue;
        for (const each of later) reported.add(each);
        const related = [first, ...later.slice(1)];
        const names = related.map(({ name, displayPath }) => `${quote(name)} (${displayPath})`);
        const degree = related.every(({ description }) => description === skill.description) ? 'the' : 'nearly the';
        report({
          skill,
          span: skill.open().frontmatter.locate(['description']),
          message: `This description is ${degree} same as that of ${listOf(names, 4)}, so the model may pick ${related.length > 1 ? 'any of them' : 'either'}.`,
          help: 'Say in each what sets it apart and when to prefer it, or merge the skills.',
          related,
          members: related.map(({ name }) => name),
        });
      }
    }
  },
});
