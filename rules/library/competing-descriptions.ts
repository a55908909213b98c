import {
  defineRule,
  groupBy,
  isDeprecated,
  type LibrarySkill,
  listOf,
  once,
  quote,
  skillFile,
} from '../../src/rule-api.ts';
import { withCandidates } from './utils/min-hash.ts';
import { editionOf, folderNameOf, skillGroupsOf } from './utils/skill-groups.ts';
import { emphasisOf, overlapOf, wordsOf } from './utils/words.ts';

const FEWEST_WORDS = 3;
/** In a description shorter than this, one word can carry the whole difference. */
const SHORT = 8;
/** This many skills with one word in their names are a family, which its author has told apart by the other words. */
const FAMILY = 3;

const Difference = { none: 0, name: 1, subject: 2 };

function stresses(skill: LibrarySkill, word: string): boolean {
  const { products, repeated } = emphasisOf(skill);
  const [opening] = wordsOf(skill);
  return (
    word === opening ||
    products.has(word) ||
    repeated.has(word) ||
    (wordsOf(skill).size < SHORT && wordsOf(skill).has(word))
  );
}

const ownWordsOf = (skill: LibrarySkill, other: LibrarySkill): string[] =>
  [...wordsOf(skill)].filter((word) => !wordsOf(other).has(word));

/** What sets a description apart: a word of the skill's name that only it stresses, one that only it has, or neither. */
function differenceOf(skill: LibrarySkill, other: LibrarySkill): number {
  const { named, products } = emphasisOf(skill);
  if ([...named].some((word) => stresses(skill, word) && !stresses(other, word))) return Difference.subject;
  const isTelling = (word: string): boolean => named.has(word) || products.has(word) || /^\d/.test(word);
  return ownWordsOf(skill, other).some(isTelling) ? Difference.name : Difference.none;
}

/** One is for a special case, as rails-tests-rspec is beside rails-tests, or each is for its own product. */
function isSpecialised(skill: LibrarySkill, other: LibrarySkill): boolean {
  const { named, products } = emphasisOf(skill);
  const extendsName = [...emphasisOf(other).named].every((word) => named.has(word));
  const otherHasProduct = ownWordsOf(other, skill).some((word) => emphasisOf(other).products.has(word));
  return ownWordsOf(skill, other).some((word) =>
    products.has(word) ? named.has(word) || otherHasProduct : named.has(word) && extendsName,
  );
}

/**
 * Whether two skills are alike on purpose: copies, editions for other languages or hosts, or a pair in which one refers
 * to the other.
 */
function areRelated(one: LibrarySkill, other: LibrarySkill): boolean {
  const refers = (from: LibrarySkill, to: LibrarySkill): boolean =>
    !from.name.includes(to.name) && from.description.includes(to.name.includes('-') ? to.name : `:${to.name}`);
  return (
    one.name === other.name ||
    folderNameOf(one) === folderNameOf(other) ||
    refers(one, other) ||
    refers(other, one) ||
    editionOf(one) !== editionOf(other)
  );
}

/** For each skill that competes, an earlier one that it competes with. */
function competitorsIn(skills: readonly LibrarySkill[], least: number): Map<LibrarySkill, LibrarySkill> {
  const competitors = new Map<LibrarySkill, LibrarySkill>();
  const doubtful = new Map<LibrarySkill, LibrarySkill>();
  const lookalikes = new Map<LibrarySkill, number>();
  const namesWith = once(() =>
    groupBy(
      skills.flatMap(({ name }) => [...new Set(name.split('-'))]),
      (word) => word,
    ),
  );
  const areFamily = (one: LibrarySkill, other: LibrarySkill): boolean =>
    one.name
      .split('-')
      .some((word) => other.name.split('-').includes(word) && (namesWith().get(word)?.length ?? 0) >= FAMILY);
  for (const [skill, candidates] of withCandidates(skills, wordsOf)) {
    const words = wordsOf(skill);
    for (const other of candidates) {
      if (overlapOf(words, wordsOf(other)) < least || areRelated(skill, other)) continue;
      const difference = differenceOf(skill, other) + differenceOf(other, skill);
      if (difference > Difference.subject || isSpecialised(skill, other) || isSpecialised(other, skill)) continue;
      if (overlapOf(words, wordsOf(other)) < 1 && areFamily(skill, other)) continue;
      if (difference === Difference.none) {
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

Descriptions are compared by the words that they share, leaving out words such as "use" and "when". Chinese, Japanese, Korean and Thai are compared by pairs of characters. Left alone are mirrors and translations, command-only and deprecated skills, a pair in which one names the other, a pair that differ in their verb or in the product that they are for, and skills made from one template that each name a subject of their own. So are two of a family, which is three or more skills with one word in their names, unless they have the same words.`,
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
