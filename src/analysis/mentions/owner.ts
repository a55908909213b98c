import type { Skill } from '../../skills/skill.ts';
import type { SourceFile } from '../../skills/source-file.ts';
import { spanOf } from '../../syntax/markdown.ts';
import { LIMITS } from '../../util/limits.ts';
import { memoize } from '../../util/memo.ts';
import { nameOf, posix, relative } from '../../util/paths.ts';
import { isInSkillFolder, packageRootsOf, SHARED_FOLDERS } from './address.ts';
import { wordSet } from './clause.ts';
import { companyOf, listsProjectCommands } from './command.ts';
import { fileIndexOf, within } from './file-index.ts';
import { introductionAt, paragraphOverCode, REACH } from './outline.ts';
import type { Reference } from './references.ts';
import type { OwnerKind, Usage } from './types.ts';

/** Whose file a path names, where the skill has no such file. */
export interface Owner {
  kind: OwnerKind;
  /** `sure` follows from the form of the path, and `likely` from the skill's layout. `possible` could be anyone's. */
  certainty: 'sure' | 'likely' | 'possible';
  /** Where the owner has the file, or should have it, from the skill's folder. */
  path: string;
  /** The owner has it there. */
  isFound?: boolean;
  /** Where the file does lie, if that is somewhere that the path does not lead. */
  elsewhere?: string;
  /** The path holds from a folder above the skill, such as the top of the repository. */
  holdsAbove?: boolean;
}

/** These folders are mostly a project's, even where the skill has one too. */
const PROJECT_FOLDERS = wordSet(
  'src lib app doc docs test tests config data dist build public out output outputs packages agents hooks commands skills evals',
);
const PROJECT_FILES = wordSet('skill readme agents claude gemini changelog license contributing package index config');
/** By custom, these pages lie beside SKILL.md. */
const SKILL_FILES = wordSet('reference.md examples.md forms.md');
const HAS_EXTENSION = /[^/.]\.[A-Za-z][A-Za-z\d]{0,7}$/;
const ENTERS_CLONE = /git clone [^\n&]{1,200}(?:\n|&&)\s{0,8}cd /;
const WRITES_SKILLS =
  /\b(?:creat|writ|build|author|develop|scaffold)\w* (?:[\w-]{1,30} ){0,4}(?:skill|plugin|hook|slash command)s?\b|create-(?:skill|plugin|hook|command)|(?:skill|plugin|hook|command)[- ](?:creat|build|author|writ|develop|structure)|\bskills?-(?:quality|review|audit)/i;
const HOST_MARKS = ['Claude', 'CLAUDE_', '.claude', 'Codex', 'SKILL.md', 'plugin.json', 'hooks.json'];
/** A word that could be the name of a skill: it is in a code span, a link or bold, has a hyphen, or is a possessive. */
const NAME =
  /(?<=[`*/:[])[a-z][a-z\d-]{1,63}(?=[`*/\]])|\b[a-z][a-z\d]{0,30}(?:(?:-[a-z\d]{1,30}){1,6}|(?='s| skill))/g;
/** Another skill in the sentence of a path, which stands at the `@`: its command, a link to it, or its name as a label. */
const OTHER_SKILL =
  /`\/[a-z][a-z\d:-]{1,80}`|\/SKILL\.md\)|\bthat skill\b|(?:`[a-z\d]{1,40}(?:-[a-z\d]{1,30}){1,6}`|[a-z]:[a-z][\w-]{1,40}`?(?:['’]s| skill|,)?|スキルの|技能的)[*:\s(→>+-]{1,8}`?@/;
const ENTRY_NAME = /^\W{0,2}`([a-z\d]{1,40}(?:-[a-z\d]{1,30}){1,6})`\W{0,2}( (?:skill|agent|subagent|plugin)\b)?/;
/** An entry that opens with a plugin's skill, called by its full name. */
const ENTRY_OF_PLUGIN = /^\W{0,2}`[a-z][a-z\d-]{1,60}:([a-z][a-z\d-]{1,60})`/;
const RELATED = /\b(?:related|see also|(?:other|companion|sibling) skills)\b/i;
const MOST_NAMES = 40;
/** A library keeps its agents and skills in such folders, at most this many levels above one skill. */
const HOLDER_FOLDERS = ['', 'agents/', 'skills/'];
const HOLDER_LEVELS = 4;

export const isProjectFile = (name: string): boolean => PROJECT_FILES.has(name.split('.')[0]?.toLowerCase() ?? '');

export const isCustomaryPage = (name: string): boolean => SKILL_FILES.has(name.toLowerCase());

export const isProjectFolder = (name: string): boolean => PROJECT_FOLDERS.has(name);

/** A skill about writing skills is full of paths in skills that do not exist yet. */
export const writesSkills = memoize(({ name, description, entry }: Skill): boolean => {
  const subject = WRITES_SKILLS.exec(`${name} ${description}`)?.[0].toLowerCase();
  if (subject === undefined || subject.endsWith('this skill')) return false;
  // Editors, web frameworks and git have plugins and hooks too.
  return subject.includes('skill') || HOST_MARKS.some((mark) => entry.text.includes(mark));
});

/** From here on, a page's commands run in a checkout of some other project. */
const cloneEnteredAt = memoize((page: SourceFile): number => ENTERS_CLONE.exec(page.text)?.index ?? Infinity);

const exists = (skill: Skill, path: string): boolean => !['none', 'beyond'].includes(skill.probe(path));

const namesIn = (skill: Skill, text: string): string[] =>
  [...new Set(text.match(NAME))].filter((name) => name !== skill.folderName).slice(0, MOST_NAMES);

/** The folders of the skills beside this one that a text names. */
const siblingsNamedIn = (skill: Skill, text: string): string[] =>
  namesIn(skill, text)
    .map((name) => `../${name}`)
    .filter((folder) => exists(skill, `${folder}/SKILL.md`));

/** The file in an agent, a plugin or a skill of another group that a text names. The skill's own plugin is no such holder. */
function heldFartherOff(skill: Skill, text: string, path: string): string | undefined {
  const names = namesIn(skill, text).filter((name) => !skill.location.folder.includes(`/${name}/`));
  for (let level = 1; level <= HOLDER_LEVELS; level++) {
    const folders = HOLDER_FOLDERS.map((folder) => '../'.repeat(level) + folder);
    const places = folders.flatMap((folder) => names.map((name) => `${folder}${name}/${path}`));
    const found = places.find((place) => exists(skill, place));
    if (found) return found;
  }
  return undefined;
}

/** A package often has one main skill, named after it, that holds what the others share. */
const relativesOf = memoize((skill: Skill): string[] =>
  siblingsNamedIn(skill, `/${skill.placement.packageRoots.map(nameOf).join('/')}/ ${skill.entry.text}`),
);

/** The same path from a folder above the skill, such as the top of its package. */
export function foundAbove(skill: Skill, path: string): string | undefined {
  for (let depth = 1; depth <= LIMITS.folderDepth; depth++) {
    const above = '../'.repeat(depth) + path;
    const kind = skill.probe(above);
    if (kind !== 'none') return kind === 'beyond' ? undefined : above;
  }
  return undefined;
}

/** Where a path out of the skill would lead if a library's groups of skills had since been put in one folder. */
function placesBeside(path: string): string[] {
  const parts = path.split('/').filter((part) => part !== '..');
  return parts
    .slice(0, -1)
    .slice(0, 3)
    .map((_, at) => `../${parts.slice(at).join('/')}`);
}

/** How surely the form of a path and the skill's layout make the path one of the skill's own. This needs no parse. */
export function claimOf(skill: Skill, { mention, address, expected: path }: Reference): Owner['certainty'] | undefined {
  const fileIndex = fileIndexOf(skill);
  const [top = '', below] = path.split('/', 2);
  // A dot folder that the skill does not have is a tool's, in the user's project.
  const hidden = path.startsWith('../') ? -1 : `/${path}`.indexOf('/.');
  const hiddenEnd = hidden < 0 ? 0 : `${path}/`.indexOf('/', hidden);
  if ((hidden === 0 || (hidden > 0 && hiddenEnd < path.length)) && !fileIndex.has(path.slice(0, hiddenEnd)))
    return undefined;
  // A package manager fills this folder where the skill is installed.
  if (`/${path}`.includes('/node_modules/')) return undefined;
  const isFile = HAS_EXTENSION.test(path);
  if (mention.isTarget)
    return isFile || mention.path.startsWith('.') || mention.path.endsWith('/') ? 'sure' : undefined;
  if (!isFile) {
    const isScript = top === 'scripts' && below !== undefined && !mention.path.endsWith('/') && fileIndex.has(top);
    return isScript && !fileIndex.files.some((file) => file.startsWith(path)) ? 'possible' : undefined;
  }
  if (address.kind === 'skill-root' || address.kind === 'package') return 'sure';
  if (address.kind !== 'relative') return below === undefined ? undefined : 'sure';
  if (below === undefined) {
    if (isCustomaryPage(top)) return 'possible';
    return mention.path.startsWith('./') && top.endsWith('.md') && !isProjectFile(top) ? 'likely' : undefined;
  }
  if (isInSkillFolder(top)) return 'sure';
  if (top === '..') return path.endsWith('/SKILL.md') || path.split('/').some(isInSkillFolder) ? 'likely' : undefined;
  if (mention.path.startsWith('../') ? SHARED_FOLDERS.has(top) : fileIndex.has(top) && !PROJECT_FOLDERS.has(top))
    return 'likely';
  // A page or script that the skill has in another folder was probably moved.
  const wasMoved =
    path === `${top}/${below}` &&
    !isProjectFile(nameOf(path)) &&
    fileIndex.named(nameOf(path)).some((file) => isInSkillFolder(file) || file.startsWith('scripts/'));
  return SHARED_FOLDERS.has(top) || top === skill.folderName || wasMoved ? 'possible' : undefined;
}

/** What the other commands of a block or a table show of one that runs a script. */
function ownerByCompany(skill: Skill, { page, mention }: Reference): OwnerKind | undefined {
  const chain = page.markdown.nodesAt(mention.start);
  const [block, table] = [chain.at(-1), chain.find((node) => node.type === 'table')];
  if (table) return listsProjectCommands(page, table) ? 'project' : undefined;
  const { programs = [], buildsProject = false } = block?.type === 'code' ? companyOf(page, block) : {};
  const paths = programs.map((path) => within('.', path));
  if (paths.some((path) => skill.file(path))) return 'skill';
  if (buildsProject) return 'project';
  const folder = within('.', mention.path).split('/')[0];
  const hasStranger = paths.some((path) => !'$/~._{'.includes(path[0] as string) && path.split('/')[0] !== folder);
  return hasStranger || mention.start > cloneEnteredAt(page) ? 'tool' : undefined;
}

/** The text of the paragraph or table row that holds a mention, as far as it can bear on it. */
function passageOf({ page, mention }: Reference): { before: string; after: string } {
  const chain = page.markdown.nodesAt(mention.start);
  const block = chain.findLast(({ type }) => type === 'paragraph' || type === 'tableRow');
  const { start, end } = block ? spanOf(block) : mention;
  return {
    before: page.text.slice(Math.max(start, mention.start - REACH), mention.start),
    after: page.text.slice(mention.end, Math.min(end, mention.end + REACH)),
  };
}

/** Whether the sentence of a path has a name such as `moss-care` in it, which may be that of the file's owner. */
export function followsName(skill: Skill, reference: Reference): boolean {
  const sentence = passageOf(reference).before.split('. ').at(-1) as string;
  return namesIn(skill, sentence).some(
    (name) => name.includes('-') && sentence.includes(`${name}\``) && !sentence.includes(`--${name}`),
  );
}

/** Whether the passage is an entry about another skill, in a list of related ones or under that skill's name. */
function isAboutRelative(skill: Skill, { page, mention }: Reference, before: string): boolean {
  const foreign = ENTRY_OF_PLUGIN.exec(before)?.[1];
  if (foreign !== undefined) return !exists(skill, `../${foreign}/SKILL.md`);
  const [, name, isCalledSkill] = ENTRY_NAME.exec(before) ?? [];
  if (name === undefined || name === skill.folderName) return false;
  return isCalledSkill !== undefined || RELATED.test(introductionAt(page, mention.start));
}

/** A path with no fixed start is a sibling's if its passage names one that has the file, or is said to. */
function siblingOwnerOf(skill: Skill, reference: Reference, usage: Usage, path: string): Owner | undefined {
  const { before, after } = passageOf(reference);
  const { page, mention } = reference;
  const context = `${before} ${after} ${introductionAt(page, mention.start)} ${paragraphOverCode(page, mention.start)}`;
  // Right before the path, even a plain word may be a skill's name.
  const lastWord = before.slice(-70).replaceAll('`', '').trimEnd().replaceAll('\n', ' ').split(' ').at(-1);
  const holder = siblingsNamedIn(skill, `*${lastWord}* ${context}`).find((each) => exists(skill, `${each}/${path}`));
  if (holder) return { kind: 'sibling', certainty: 'sure', path: `${holder}/${path}`, isFound: true };
  const held = claimOf(skill, reference) && heldFartherOff(skill, `${before} ${after}`, path);
  if (held) return { kind: 'sibling', certainty: 'sure', path: held, isFound: true };
  if (usage.saidOwner !== 'skill' && isAboutRelative(skill, reference, before))
    return { kind: 'tool', certainty: 'possible', path };
  const sentence = `${before.split('. ').at(-1)}@${after.split('. ', 1)[0]}`;
  if (usage.saidOwner !== 'sibling' && (usage.saidOwner === 'skill' || !OTHER_SKILL.test(sentence))) return undefined;
  const named = siblingsNamedIn(skill, `${before.slice(-70)} ${after.slice(0, 50)}`);
  // A skill is named for many reasons, so the path is taken for its own only if it looks like one and leads nowhere else.
  const mayBeAbove = named.length === 1 || (usage.saidOwner !== 'sibling' && usage.role === 'run');
  if (mayBeAbove && foundAbove(skill, path)) return undefined;
  return named.length === 1 && claimOf(skill, reference)
    ? { kind: 'sibling', certainty: 'likely', path: `${named[0]}/${path}` }
    : { kind: 'tool', certainty: 'possible', path };
}

/** Decides whose file a reference names, given that the skill has none at that path. */
export function ownerOf(skill: Skill, reference: Reference, usage: Usage): Owner {
  const { mention, address, candidates, expected: path } = reference;
  const claim = claimOf(skill, reference);
  const isLoose = address.kind === 'relative' && !mention.isTarget && !path.startsWith('../');
  if (address.kind === 'package') {
    const found = packageRootsOf(skill).find((root) => exists(skill, within(root, address.inPackage)));
    return { kind: 'package', certainty: 'sure', path, isFound: found !== undefined };
  }
  let { saidOwner } = usage;
  if (isLoose) {
    if (!claim && saidOwner === 'sibling') return { kind: 'tool', certainty: 'possible', path };
    const sibling = siblingOwnerOf(skill, reference, usage, path);
    if (sibling) return sibling;
    if (usage.role === 'run') saidOwner ??= ownerByCompany(skill, reference);
    // The scene of a sentence may be the project, and the page that it sends the agent to still the skill's.
    const isSentToPage = claim === 'sure' && usage.role === 'read' && usage.evidence === 'order';
    if ((saidOwner === 'project' && !isSentToPage) || saidOwner === 'tool')
      return { kind: saidOwner, certainty: 'likely', path };
  }
  const rest = mention.isTarget ? (candidates.at(-1) as string) : path;
  const above = rest.startsWith('../') ? undefined : foundAbove(skill, rest);
  // A skill in a host's folder serves its own repository, whose files it may name from the top.
  if (above && skill.placement.hostFolder && address.kind === 'relative')
    return { kind: 'project', certainty: 'sure', path: above, isFound: true };
  if (above && isLoose && saidOwner === 'package')
    return { kind: 'package', certainty: 'sure', path: above, isFound: true };
  // The agent knows where another skill is, so it can open a page that is named from that skill's folder.
  const isFromSibling = above === `../${rest}` && exists(skill, `../${rest.split('/', 1)[0]}/SKILL.md`);
  if (isFromSibling && isLoose && usage.role === 'read' && usage.place !== 'program' && usage.place !== 'argument')
    return { kind: 'sibling', certainty: 'sure', path: above, isFound: true };
  const isNamedFromAbove = above !== undefined && rest.includes('skills/');
  if (!claim && !isNamedFromAbove && (saidOwner !== 'skill' || isProjectFile(posix.basename(path))))
    return { kind: 'project', certainty: 'possible', path };
  const nearby = rest.startsWith('../')
    ? [rest, ...placesBeside(rest)]
    : relativesOf(skill).map((folder) => `${folder}/${rest}`);
  const elsewhere = above ?? nearby.find((each) => exists(skill, each));
  const { folder } = skill.location;
  const isDoubted = isLoose && saidOwner === 'project';
  return {
    kind: 'skill',
    certainty:
      isDoubted || isNamedFromAbove ? 'likely' : saidOwner === 'skill' && claim ? 'sure' : (claim ?? 'possible'),
    path,
    elsewhere: elsewhere && relative(folder, within(folder, elsewhere)),
    holdsAbove: above !== undefined && address.kind === 'relative',
  };
}
