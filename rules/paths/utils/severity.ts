import {
  audienceAt,
  extensionOf,
  fenceLinesOf,
  fileIndexOf,
  instructionPagesOf,
  isCopiedPage,
  isInSkillFolder,
  isMarkdownFence,
  isProjectFile,
  isSearchedFor,
  memoize,
  type Owner,
  posix,
  type Reference,
  referencesOf,
  type Severity,
  type Skill,
  type SourceFile,
  type Usage,
  writesSkills,
} from '../../../src/rule-api.ts';

type Level = Severity | undefined;

const ORDER: Level[] = [undefined, 'note', 'warning', 'error'];

export const rankOf = (level: Level): number => ORDER.indexOf(level);

export const atMost = <Given extends Level>(level: Given, cap: Severity): Given | Severity =>
  rankOf(level) > rankOf(cap) ? cap : level;

/** How grave an absent file is, by how surely it is the skill's and by the evidence that the agent needs it. */
const LEVELS: Record<Owner['certainty'], Record<Usage['evidence'], Level>> = {
  sure: { structure: 'error', order: 'error', entry: 'warning', named: 'warning' },
  likely: { structure: 'warning', order: 'warning', entry: 'warning', named: 'note' },
  possible: { structure: 'warning', order: 'warning', entry: undefined, named: undefined },
};

/** A file that the frontmatter lists is one that the author's own installer puts in. */
function isListed({ frontmatter }: Skill, path: string): boolean {
  const lists = (value: unknown): boolean => typeof value === 'string' && value.includes(posix.basename(path));
  return Object.values(frontmatter.data.metadata ?? {}).some(lists);
}

const IMAGE = /\.(?:png|jpe?g|gif|svg|webp)$/i;
const RECORD = /^(?!(?:references?|assets|templates|resources)\/).*\.(?:jsonl?|csv|txt)$/;
const STATE_FOLDER = /^(?:state|cache|logs?)\//;
const WRITES_FILES = /\bjson\.dump\(|\bwrite(?:_text|File)|\bopen\([^\n]{1,100}["'][wa]b?["']|atomic_write/;

const writingScriptsOf = memoize(({ scripts }: Skill) => scripts.filter(({ text }) => WRITES_FILES.test(text)));

const clonesProject = memoize((skill: Skill) =>
  instructionPagesOf(skill).some(({ text }) => text.includes('git clone ')),
);

/** A file of data in a folder for state, or that a script which writes files names, is made at run time. */
const isState = (skill: Skill, path: string): boolean =>
  RECORD.test(path) &&
  (STATE_FOLDER.test(path) || writingScriptsOf(skill).some(({ text }) => text.includes(posix.basename(path))));

/** A sample of Markdown that holds fences ends early for a parser, so links that were meant to be in it come loose. */
const firstSampleIn = memoize(
  (page: SourceFile): number => fenceLinesOf(page).find(isMarkdownFence)?.start ?? Infinity,
);

const EXAMPLE_PAGE = /(?:^|[/_-])(?:example|sample|template)s?[/._-]/i;
/** Another plugin's skill, named as `plugin:skill` just before a path. */
const SKILL_HANDLE = /[\s`(]\/?[a-z][\w-]{0,40}:[a-z][\w-]{0,40}`?(?:['’]s| skill|,)? {0,2}`?$/;

/** The pages that link to files which the agent is to write. Their other dead links likely lead into the project too. */
const pagesLinkingToOutputs = memoize((skill: Skill) => {
  const links = referencesOf(skill).unresolved.filter(({ mention }) => mention.isTarget);
  return new Set(links.filter((link) => link.usage()?.role === 'write').map(({ page }) => page));
});

/** The level of a finding about a file that its owner lacks. Each doubt puts a cap on it. */
export function severityOfAbsence(skill: Skill, reference: Reference, usage: Usage, owner: Owner): Level {
  const { page, mention, address } = reference;
  const { place, evidence } = usage;
  const { certainty, path } = owner;
  const isLink = place === 'link';
  const isHard = evidence === 'structure';
  const hasFolder = fileIndexOf(skill).has(posix.dirname(path));
  const isEntry = page === skill.entry;
  const isInEntry = isEntry || skill.entry.text.includes(mention.written);
  // Most arguments are the user's input, and a script's name with no extension counts only where it is run.
  if (place === 'argument' && certainty !== 'sure' && !(evidence === 'order' && hasFolder)) return undefined;
  if (!isHard && extensionOf(path) === '') return undefined;
  if (writesSkills(skill) && !isHard && !(usage.isOrdered && hasFolder && certainty !== 'possible')) return undefined;

  const doubts: [applies: boolean, cap: Severity][] = [
    // Wording makes an error only of a plain order to open a page, in a code span.
    [
      !isHard && !(place === 'span' && (isEntry || hasFolder) && (path.endsWith('.md') || usage.saidOwner === 'skill')),
      'warning',
    ],
    [place === 'program' && address.kind === 'relative' && !isEntry, 'warning'],
    [place === 'argument' && !isHard, 'warning'],
    [place === 'prose' && (evidence === 'named' || certainty === 'possible'), 'note'],
    // The agent may well find a file that lies nearby.
    [!isLink && owner.elsewhere !== undefined, 'warning'],
    [writesSkills(skill) && !(isLink && hasFolder), 'warning'],
    [writesSkills(skill) && isLink && !hasFolder && firstSampleIn(page) < mention.start, 'note'],
    [writesSkills(skill) && owner.kind === 'package' && !isLink, 'note'],
    // A sample that has lost its fence links to the files and pictures of a project.
    [
      isLink && !path.includes('../') && (isProjectFile(mention.path) || !(hasFolder || path.endsWith('.md'))),
      'warning',
    ],
    [isLink && !isEntry && !hasFolder && path.includes('src/'), 'note'],
    [
      isLink &&
        !isEntry &&
        !mention.path.includes('/') &&
        isProjectFile(mention.path) &&
        !path.endsWith('SKILL.md') &&
        !owner.elsewhere,
      'note',
    ],
    // Other pages show a project's commands more often than SKILL.md does, and so does a project's own skill.
    [certainty === 'possible' && !owner.elsewhere && (!isInEntry || skill.placement.hostFolder !== undefined), 'note'],
    [certainty === 'likely' && evidence === 'entry' && !isInEntry && !owner.elsewhere, 'note'],
    // The agent knows another skill by its name, whatever the path.
    [owner.holdsAbove === true && !isLink && path.endsWith('/SKILL.md'), 'note'],
    // It is projects that sort their scripts into folders.
    [
      certainty !== 'sure' &&
        !hasFolder &&
        !owner.elsewhere &&
        path.startsWith('scripts/') &&
        path.split('/').length > 2,
      'note',
    ],
    [isCopiedPage(skill, page), 'note'],
    [isLink && !isInSkillFolder(path) && pagesLinkingToOutputs(skill).has(page), 'note'],
    // An example of a document links to the pages that would stand beside it.
    [isLink && !isEntry && EXAMPLE_PAGE.test(page.path) && !mention.path.includes('../') && !owner.elsewhere, 'note'],
    [!isLink && SKILL_HANDLE.test(page.text.slice(Math.max(0, mention.start - 100), mention.start)), 'note'],
    // A skill with no scripts that has the agent clone a project runs that project's.
    [certainty === 'possible' && !owner.elsewhere && skill.scripts.length === 0 && clonesProject(skill), 'note'],
    // A page reads well enough without its pictures.
    [!isEntry && IMAGE.test(path), 'warning'],
    [!isLink && (isSearchedFor(reference) || isState(skill, path)), 'note'],
    [address.kind === 'relative' && isListed(skill, path), 'note'],
    [audienceAt(page, mention) === 'maintainer', isLink ? 'warning' : 'note'],
  ];
  return doubts.reduce((level, [applies, cap]) => (applies ? atMost(level, cap) : level), LEVELS[certainty][evidence]);
}
