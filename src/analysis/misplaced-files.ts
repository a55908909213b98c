import { entriesOf, resolveLinks, type Tree } from '../fs/tree.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import { isNamedLikeSkill } from '../skills/loose-skills.ts';
import { isObject } from '../skills/packages/bundle.ts';
import { parseObject } from '../skills/packages/packages.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { memoize } from '../util/memo.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { LibraryContents } from './library.ts';
import { isInAuxiliaryFolder, manifestsOf } from './package-manifests.ts';
import { fileIn, listedBy, type Plugin, pagesIn, pluginsOf } from './plugins.ts';
import { isNamedLikeTemplate } from './templates.ts';

/** A file that its host would load if it lay elsewhere. */
export interface MisplacedFile {
  kind: 'marketplace' | 'plugin' | 'component' | 'skill';
  file: SourceFile;
  /** Where it lies and where it belongs, from one folder. */
  from: string;
  to: string;
}

/** A file that stands where a host wants something else: a link that leads nowhere, or the text of a link. */
export interface FalseLink {
  file: SourceFile;
  target: string;
  isText: boolean;
}

const MANIFEST_FOLDER = '.claude-plugin';
/** What is put beside plugin.json by mistake, with the key that could point there and the place that needs none. Skills there are reported as left out. */
const COMPONENTS = [
  ['commands', 'commands', 'commands'],
  ['agents', 'agents', 'agents'],
  ['hooks/hooks.json', 'hooks', 'hooks/hooks.json'],
  ['hooks.json', 'hooks', 'hooks/hooks.json'],
  ['.mcp.json', 'mcpServers', '.mcp.json'],
] as const;
const LINK_TEXT = /^\.{0,2}[^\s:*?"<>|]{0,200}\/[^\s:*?"<>|]{1,200}$/;

const isInScope = (library: LibraryContents, path: string): boolean =>
  library.targets.some((target) => isWithin(target, path)) && !isInAuxiliaryFolder(library, path);

const subfoldersOf = (tree: Tree, folder: string): string[] =>
  entriesOf(tree, folder).flatMap(({ name, kind }) =>
    kind === 'folder' && name[0] !== '.' ? childOf(folder, name) : [],
  );

const skillPathsIn = memoize(({ skills }: LibraryContents) => new Set(skills.map(({ location }) => location.path)));

/** The folders that may be the top of a plugin or a marketplace, whether or not a manifest says so. */
const likelyRootsOf = memoize((library: LibraryContents): string[] => {
  const { tree, targets, skills } = library;
  const tops = targets.filter((target) => tree.kindOf(target) === 'folder');
  const below = [...tops, ...tops.map((top) => childOf(top, 'plugins'))]
    .filter((folder) => !skillPathsIn(library).has(folder) && nameOf(folder) !== 'skills')
    .flatMap((folder) => (tree.kindOf(folder) === 'folder' ? subfoldersOf(tree, folder) : []))
    .filter((folder) => !skillPathsIn(library).has(folder));
  const owners = skills.flatMap(({ placement: { skillsRoot, hostFolder } }) =>
    nameOf(skillsRoot) === 'skills' && !hostFolder ? parentOf(skillsRoot) : [],
  );
  const all = new Set([...tops, ...below, ...owners, ...pluginsOf(library).map(({ root }) => root)]);
  return [...all].filter((folder) => isInScope(library, folder) && !tree.isIgnored(folder));
});

/** Copilot and others read a plugin.json from a plugin's top, so one there is a slip only if it is meant for Claude Code. */
function isForClaude(library: LibraryContents, root: string, data: Record<string, unknown>): boolean {
  const { tree, targets } = library;
  if (typeof data.$schema === 'string' && !/claude|anthropic/.test(data.$schema)) return false;
  const top = targets.find((target) => isWithin(target, root));
  if (selfAndAncestors(root, top).some((folder) => tree.kindOf(childOf(folder, '.github/plugin')))) return false;
  const readme = fileIn(tree, root, 'README.md')?.text ?? '';
  if (/copilot/i.test(readme)) return false;
  return (
    pluginsOf(library).length > 0 ||
    /claude/i.test(readme + JSON.stringify(data)) ||
    !!tree.kindOf(childOf(root, 'commands'))
  );
}

function misplacedManifestsIn(library: LibraryContents, root: string): MisplacedFile[] {
  const { tree } = library;
  return (['marketplace', 'plugin'] as const).flatMap((kind) => {
    const to = `${MANIFEST_FOLDER}/${kind}.json`;
    const from = [
      `${kind}.json`,
      `claude-plugin/${kind}.json`,
      `.claude/${kind}.json`,
      `.claude-plugins/${kind}.json`,
      `.claude_plugin/${kind}.json`,
    ].find((path) => tree.kindOf(childOf(root, path)) === 'file');
    const file = from && !tree.kindOf(childOf(root, to)) ? fileIn(tree, root, from) : undefined;
    const data = file && parseObject(file.text);
    if (!from || !file || typeof data?.name !== 'string') return [];
    const isOne =
      kind === 'marketplace'
        ? Array.isArray(data.plugins) && data.plugins.some((entry) => isObject(entry) && 'source' in entry)
        : ['skills', 'commands', 'agents', 'hooks', 'SKILL.md'].some((name) => tree.kindOf(childOf(root, name)));
    const isMeant =
      from.includes('claude') || (kind === 'marketplace' && 'owner' in data) || isForClaude(library, root, data);
    return isOne && isMeant ? { kind, file, from, to } : [];
  });
}

function misplacedComponentsOf({ tree }: LibraryContents, plugin: Plugin): MisplacedFile[] {
  const { root, declarations } = plugin;
  const places = [
    ...COMPONENTS.map(([name, key, to]) => [`${MANIFEST_FOLDER}/${name}`, key, to]),
    ['hooks.json', 'hooks', 'hooks/hooks.json'],
  ];
  return (places as [string, string, string][]).flatMap(([from, key, to]) => {
    const path = childOf(root, from);
    const kind = tree.kindOf(path);
    if (!kind || kind === 'link' || tree.kindOf(childOf(root, to))) return [];
    const isListed = listedBy(plugin, key).some((entry) => isWithin(path, absolute(root, entry)));
    // Other hosts keep their hooks at a plugin's top, and then Claude Code is given its own.
    const isAnothers = from === 'hooks.json' && declarations.some(({ data }) => data.hooks !== undefined);
    const first = kind === 'folder' ? pagesIn(tree, root, path)[0] : path;
    const file = first && !isListed && !isAnothers ? fileIn(tree, root, first) : undefined;
    const isForAnother = from === 'hooks.json' && !file?.text.includes('CLAUDE_');
    return file && !isForAnother ? { kind: 'component' as const, file, from, to } : [];
  });
}

/** The folders in which hosts look for a folder for each skill. */
const skillsFoldersOf = memoize((library: LibraryContents): string[] => {
  const { tree, skills, targets } = library;
  const folders = new Set([
    ...skills.map(({ placement }) => placement.skillsRoot),
    ...likelyRootsOf(library).map((root) =>
      nameOf(root) === 'skills' && targets.includes(root) ? root : childOf(root, 'skills'),
    ),
    ...targets.flatMap((target) => ['.claude/skills', '.agents/skills'].map((folder) => childOf(target, folder))),
  ]);
  const isInSkill = (folder: string): boolean =>
    selfAndAncestors(folder).some((above) => skillPathsIn(library).has(above));
  return [...folders].filter(
    (folder) =>
      nameOf(folder) === 'skills' &&
      isInScope(library, folder) &&
      tree.kindOf(folder) === 'folder' &&
      !isInSkill(folder),
  );
});

const filesIn = (tree: Tree, folder: string): SourceFile[] =>
  entriesOf(tree, folder).flatMap(({ name, kind }) =>
    kind === 'file' && !tree.isIgnored(childOf(folder, name)) ? (fileIn(tree, folder, name) ?? []) : [],
  );

function looseSkillsIn(library: LibraryContents, folder: string): MisplacedFile[] {
  const { tree, packages } = library;
  // Pi loads such a page, and an ordinary run lints it as a skill.
  const isPis =
    hostFolderOf(folder)?.key.startsWith('.pi/') ||
    packages
      .in(parentOf(folder))
      .some((manifest) => manifest.kind === 'npm' && packages.bundlesOf(manifest).length > 0);
  if (isPis || tree.kindOf(childOf(folder, 'SKILL.md'))) return [];
  return filesIn(tree, folder).flatMap((file) => {
    const stem = file.path.replace(/(?:[.-]skill)?\.md$/i, '');
    if (!isNamedLikeSkill(file.path) || isNamedLikeTemplate(stem) || tree.kindOf(childOf(folder, `${stem}/SKILL.md`)))
      return [];
    const { name, description } = file.frontmatter.data;
    const isSkill =
      typeof description === 'string' && (typeof name === 'string' || !('title' in file.frontmatter.data));
    return isSkill ? { kind: 'skill' as const, file, from: file.path, to: `${stem}/SKILL.md` } : [];
  });
}

export const misplacedFilesOf = (library: LibraryContents): MisplacedFile[] => [
  ...likelyRootsOf(library).flatMap((root) => misplacedManifestsIn(library, root)),
  ...pluginsOf(library).flatMap((plugin) => misplacedComponentsOf(library, plugin)),
  ...skillsFoldersOf(library).flatMap((folder) => looseSkillsIn(library, folder)),
];

/** The target of a link that git checked out as a plain file, as it does where links are not allowed. */
export function linkTextOf(file: SourceFile): string | undefined {
  if (file.size > 400 || !LINK_TEXT.test(file.text)) return undefined;
  return file.text.startsWith('../') ? file.text : undefined;
}

/** The false links that stand in place of a skill's folder, a command, an agent or a manifest. */
export function falseLinksOf(library: LibraryContents): FalseLink[] {
  const { tree, targets } = library;
  const roots = [...new Set([...likelyRootsOf(library), ...[...manifestsOf(library).keys()].map(({ root }) => root)])];
  const folders = roots.flatMap((root) => ['commands', 'agents', MANIFEST_FOLDER].map((name) => childOf(root, name)));
  const inPlaceOfFolders = [
    ...roots.flatMap((root) => ['skills', 'commands', 'agents'].map((name) => childOf(root, name))),
    ...targets.flatMap((target) => ['.claude/skills', '.agents/skills'].map((name) => childOf(target, name))),
  ];
  const isOutsideSkills = (folder: string): boolean => !skillPathsIn(library).has(parentOf(folder));
  const files = [
    ...[
      ...skillsFoldersOf(library),
      ...folders.filter((folder) => tree.kindOf(folder) === 'folder' && isOutsideSkills(folder)),
    ].flatMap((folder) => filesIn(tree, folder)),
    ...inPlaceOfFolders
      .filter((path) => tree.kindOf(path) === 'file' && isOutsideSkills(path))
      .flatMap((path) => fileIn(tree, parentOf(path), path) ?? []),
  ];
  const manifests = roots.flatMap((root) =>
    ['plugin', 'marketplace'].map((kind) => childOf(root, `${MANIFEST_FOLDER}/${kind}.json`)),
  );
  return [
    ...files.flatMap((file) => (linkTextOf(file) ? { file, target: file.text, isText: true } : [])),
    ...manifests
      .filter((path) => tree.kindOf(path) === 'link' && resolveLinks(tree, path) === undefined)
      .map((path) => ({
        file: new SourceFile(readContextFor(tree), relative(parentOf(path), path), path, 'link'),
        target: tree.linkTarget(path),
        isText: false,
      })),
  ];
}
