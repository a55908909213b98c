import {
  defineRule,
  getOrCompute,
  groupBy,
  type Host,
  type Library,
  type LibrarySkill,
  listOf,
  parentOf,
  projectRootOf,
  quote,
  type SearchingHost,
  searches,
  searchOf,
  shadowsOf,
  skillFile,
} from '../../src/rule-api.ts';
import { editionOf, folderNameOf, groupSkills, type SkillGroup } from './utils/skill-groups.ts';
import { isForeign, overlapOf, wordsOf } from './utils/words.ts';

/** Two copies of a skill drift apart, but still share more of their words than this. */
const MIRROR_OVERLAP = 0.2;

function areDifferent(one: LibrarySkill, other: LibrarySkill): boolean {
  if (isForeign(one) !== isForeign(other)) return false;
  if (one.placement.skillsRoot !== other.placement.skillsRoot)
    return Boolean(one.description && other.description) && overlapOf(wordsOf(one), wordsOf(other)) < MIRROR_OVERLAP;
  const isCopy = one.description === other.description && one.tokens.body === other.tokens.body;
  return !isCopy || folderNameOf(one) !== folderNameOf(other);
}

const MOST_SLIPS = 2;

/** Whether two folders share so many names that they hold two editions of one set, of which a user takes one. */
function areEditions(ours: readonly LibrarySkill[], theirs: readonly LibrarySkill[]): boolean {
  const names = new Set(ours.map(({ name }) => name));
  return theirs.filter(({ name }) => names.has(name)).length > MOST_SLIPS;
}

/** An installer takes the skills of a whole repository, so its plain skills folders count as one group. */
function mergeByProject(library: Library, groups: readonly SkillGroup[]): SkillGroup[] {
  const byProject = groupBy(groups, (group) => {
    const boundary = group.skills[0]?.location.boundary;
    return (
      (group.kind === 'folder' &&
        !group.skills[0]?.placement.hostFolder &&
        projectRootOf(library, group.folder, boundary)) ||
      group
    );
  });
  return [...byProject.values()].map((same) => ({
    ...(same[0] as SkillGroup),
    skills: same.flatMap(({ skills }) => skills),
  }));
}

/** What a host does with skills of one name, if it would load more than one of them. */
function outcomeOn(host: SearchingHost, skills: readonly LibrarySkill[]): string | undefined {
  const loadable = skills.filter(({ hosts }) => hosts[host] !== 'drops');
  if (loadable.length < 2) return undefined;
  const { keeps, roots } = searchOf(host);
  const seen = loadable.map((skill) => ({
    skill,
    name: skill.name,
    folderName: folderNameOf(skill),
    rank: roots.findIndex(({ path }) => path === skill.placement.hostFolder),
  }));
  const [winner] = shadowsOf(host, seen).values();
  if (!winner) return `${loadable.length > 2 ? 'all' : 'both'}, under one name`;
  return keeps === 'either' ? 'one by chance' : `only ${winner.skill.displayPath}`;
}

function outcomesOf(hosts: readonly Host[], skills: readonly LibrarySkill[]): string {
  const sentences = [...groupBy(hosts.filter(searches), (host) => outcomeOn(host, skills))].flatMap(
    ([outcome, alike]) => {
      const who = listOf(alike.map((host) => searchOf(host).label));
      return outcome
        ? `${who.charAt(0).toUpperCase()}${who.slice(1)} ${alike.length > 1 ? 'keep' : 'keeps'} ${outcome}.`
        : [];
    },
  );
  return sentences.join(' ') || 'One replaces the other when both are installed.';
}

export default defineRule({
  id: 'library/duplicate-name',
  summary: 'Different skills have one name where a host would see both.',
  why: `Hosts know a skill by its name. Most keep one of the two without a word, and they differ on which. Installers copy both to the same folder.

Skills are compared within a package, within the folders that one host reads in a project, and within the other skills folders of a repository. Two plugins may each have a skill of one name. Links, mirrors, translations, fixtures, and editions for different hosts are no duplicates. Two folders that share three or more names hold editions too, and get notes.`,
  severity: 'warning',
  examples: () => ({
    bad: [{ title: 'A copied folder that kept its name', files: { '/skills/roses/SKILL.md': skillFile('fern-care') } }],
    good: [
      {
        title: 'A translation',
        files: {
          '/skills/de/fern-care/SKILL.md': skillFile(
            'fern-care',
            'Erkennt, warum ein Farn welkt. Bei Fragen zu kranken Zimmerpflanzen verwenden.',
          ),
        },
      },
      { title: 'A link for a host', symlinks: { '/.claude/skills/fern-care': '../../skills/fern-care' } },
    ],
  }),
  checkLibrary(library, { report }) {
    if (new Set(library.skills.map(({ name }) => name)).size === library.skills.length) return;
    const clashes = new Map<LibrarySkill, { skills: Set<LibrarySkill>; hosts: Set<Host> }>();
    for (const group of mergeByProject(library, groupSkills(library, true))) {
      for (const named of groupBy(group.skills, ({ name }) => name).values()) {
        for (const [first, ...rest] of named.length > 1 ? groupBy(named, editionOf).values() : []) {
          const others = rest.filter((other) => areDifferent(first as LibrarySkill, other));
          if (!first || !others[0]) continue;
          const clash = getOrCompute(clashes, others[0], () => ({ skills: new Set([first]), hosts: new Set<Host>() }));
          for (const other of others) clash.skills.add(other);
          for (const host of group.hosts) clash.hosts.add(host);
        }
      }
    }
    const byFolder = groupBy(library.skills, ({ location }) => parentOf(location.path));
    for (const [skill, { skills, hosts }] of clashes) {
      const related = [...skills].filter((other) => other !== skill);
      const folders = new Set([skill, ...related].map(({ location }) => parentOf(location.path)));
      const [ours = [], theirs = []] = [...folders].map((folder) => byFolder.get(folder));
      report({
        severity: areEditions(ours, theirs) ? 'note' : undefined,
        skill,
        span: skill.open().frontmatter.locate(['name']),
        message: `The name ${quote(skill.name)} is also that of ${listOf(
          related.map(({ displayPath }) => displayPath),
          4,
        )}. ${outcomesOf([...hosts], [...skills])}`,
        help: 'Give each skill a name of its own, and name its folder the same.',
        // A second set of the same skills is one choice, but each clash within one folder is its own slip.
        convention: folders.size > 1 ? parentOf(skill.location.path) : undefined,
        related,
        members: related.map(({ name }) => name),
      });
    }
  },
});
