import { entriesOf, skillFileIn } from '../fs/tree.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import { isNamedLikeTemplate } from '../skills/folder-names.ts';
import { isNamedLikeSkill } from '../skills/loose-skills.ts';
import { isObject } from '../skills/packages/bundle.ts';
import { parseObject } from '../skills/packages/packages.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { absolute, childOf, isWithin, parentOf, selfAndAncestors } from '../util/paths.ts';
import { filesIn, likelyRootsOf, MANIFEST_FOLDER, skillPathsIn, skillsFoldersOf } from './conventional-folders.ts';
import type { LibraryContents } from './library.ts';
import { CLAUDE_COMPONENTS } from './package-components.ts';
import { targetOf, wasSearched } from './package-manifests.ts';
import { fileIn, listedBy, type Plugin, pagesIn, pluginsOf, settingsFilesOf } from './plugins.ts';

/** A file that its host would load if it lay elsewhere. */
interface MisplacedFile {
  kind: 'marketplace' | 'plugin' | 'component' | 'skill' | 'entry';
  file: SourceFile;
  /** Where it lies and where it belongs, from one folder. */
  from: string;
  to: string;
  /** A marketplace entry stands in for this manifest, which lists no components. */
  isSpare?: boolean;
}

/**
 * What is put beside plugin.json by mistake, with the key that could point there and the place that needs none.
 * Skills that lie there are reported as left out.
 */
const COMPONENTS = [
  ['commands', 'commands', 'commands'],
  ['agents', 'agents', 'agents'],
  ['hooks/hooks.json', 'hooks', 'hooks/hooks.json'],
  ['hooks.json', 'hooks', 'hooks/hooks.json'],
  ['.mcp.json', 'mcpServers', '.mcp.json'],
] as const;

/** Copilot and others read a plugin.json from a plugin's top, so one there is a slip only if it is meant for Claude Code. */
function isForClaude(library: LibraryContents, root: string, data: Record<string, unknown>): boolean {
  const { tree } = library;
  if (typeof data.$schema === 'string' && !/claude|anthropic/.test(data.$schema)) return false;
  const top = targetOf(library, root);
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
    const isSpare =
      kind === 'plugin' &&
      ['skills', ...CLAUDE_COMPONENTS].every((key) => data[key] === undefined) &&
      pluginsOf(library).some((plugin) => plugin.root === root);
    return isOne && isMeant ? { kind, file, from, to, isSpare } : [];
  });
}

function misplacedComponentsOf(library: LibraryContents, plugin: Plugin): MisplacedFile[] {
  const { tree } = library;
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
    const isLoaded = file && settingsFilesOf(library).some((each) => each.file.absolute === file.absolute);
    return file && !isForAnother && !isLoaded ? { kind: 'component' as const, file, from, to } : [];
  });
}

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
    if (
      !isNamedLikeSkill(file.path) ||
      stem.startsWith('_') ||
      isNamedLikeTemplate(stem) ||
      tree.kindOf(childOf(folder, `${stem}/SKILL.md`))
    )
      return [];
    const { name, description } = file.frontmatter.data;
    const isSkill =
      typeof description === 'string' && (typeof name === 'string' || !('title' in file.frontmatter.data));
    return isSkill ? { kind: 'skill' as const, file, from: file.path, to: `${stem}/SKILL.md` } : [];
  });
}

/** The folders beside a library's skills whose page is named after the folder, in place of SKILL.md. */
function misnamedEntriesOf(library: LibraryContents): MisplacedFile[] {
  const { tree, skills } = library;
  const holders = new Set(
    skills.flatMap(({ location: { path, outer, unloaded } }) =>
      outer === undefined && !unloaded ? parentOf(path) : [],
    ),
  );
  return [...holders].flatMap((folder) =>
    (wasSearched(library, folder) ? entriesOf(tree, folder) : []).flatMap(({ name, kind }) => {
      const path = childOf(folder, name);
      if (kind !== 'folder' || skillPathsIn(library).has(path) || skillFileIn(entriesOf(tree, path))) return [];
      const file = fileIn(tree, folder, `${name}/${name}.md`);
      const data = file && !tree.isIgnored(file.absolute) ? file.frontmatter.data : {};
      const isSkill = data.name === name && typeof data.description === 'string';
      return file && isSkill ? { kind: 'entry' as const, file, from: file.path, to: `${name}/SKILL.md` } : [];
    }),
  );
}

export const misplacedFilesOf = (library: LibraryContents): MisplacedFile[] =>
  [
    ...likelyRootsOf(library).flatMap((root) => misplacedManifestsIn(library, root)),
    ...pluginsOf(library).flatMap((plugin) => misplacedComponentsOf(library, plugin)),
    ...skillsFoldersOf(library).flatMap((folder) => looseSkillsIn(library, folder)),
    ...misnamedEntriesOf(library),
  ].filter(({ file }) => !library.excludes(file.absolute));
