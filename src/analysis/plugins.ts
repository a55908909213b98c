import { entriesOf, type Tree } from '../fs/tree.ts';
import { isObject, type JsonPath, realPathIn, textsOf } from '../skills/packages/bundle.ts';
import { type PackageFile, parseObject } from '../skills/packages/packages.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import { absolute, childOf, nameOf, relative } from '../util/paths.ts';
import type { LibraryContents } from './library.ts';
import { manifestsOf } from './package-manifests.ts';

/** What defines a plugin: its plugin.json, or its entry in a marketplace. */
export interface Declaration {
  manifest: PackageFile;
  at: JsonPath;
  data: Record<string, unknown>;
}

/** A Claude Code plugin, which needs no plugin.json if a marketplace lists it. Entries that share a folder are one. */
export interface Plugin {
  root: string;
  /** Its plugin.json comes first. */
  declarations: Declaration[];
  /** The folders that are skills of it, or hold them. */
  skillFolders: Set<string>;
}

/** A file of hooks or of MCP servers that a plugin loads. */
export interface SettingsFile {
  kind: 'hooks' | 'mcp';
  file: SourceFile;
  /** Undefined if it is not a JSON object. */
  data: Record<string, unknown> | undefined;
  root: string;
}

export const STANDARD_HOOKS = './hooks/hooks.json';
const DEEPEST_PAGE = 4;

export const pluginsOf = memoize((library: LibraryContents): Plugin[] => {
  const { packages } = library;
  const plugins = new Map<string, Plugin>();
  for (const manifest of manifestsOf(library).keys()) {
    for (const { root, at, paths } of manifest.kind === 'npm' ? [] : packages.bundlesOf(manifest)) {
      const plugin = getOrCompute(plugins, root, () => {
        const own = packages.in(root).find(({ kind }) => kind === 'plugin');
        const declarations = own?.data ? [{ manifest: own, at: [], data: own.data }] : [];
        return { root, declarations, skillFolders: new Set<string>() };
      });
      for (const path of paths) plugin.skillFolders.add(path);
      const data = at.length > 0 && valueAt(manifest.data, at);
      if (isObject(data)) plugin.declarations.push({ manifest, at, data });
    }
  }
  return [...plugins.values()];
});

export const valueAt = (data: unknown, path: JsonPath): unknown =>
  path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], data);

/** Opens a file of the package in `root`. No link out of the package is followed. */
export function fileIn(tree: Tree, root: string, path: string): SourceFile | undefined {
  const real = realPathIn(tree, root, absolute(root, path));
  const isFile = real !== undefined && tree.kindOf(real) === 'file';
  return isFile ? new SourceFile(readContextFor(tree), relative(root, real), real, 'file') : undefined;
}

export const listedBy = ({ declarations }: Plugin, key: string): string[] =>
  declarations.flatMap(({ data }) => textsOf(data[key]));

export const settingsFilesOf = memoize((library: LibraryContents): SettingsFile[] =>
  pluginsOf(library).flatMap((plugin) => {
    const { root } = plugin;
    const open = (kind: SettingsFile['kind'], paths: string[]): SettingsFile[] =>
      [...new Set(paths.map((path) => absolute(root, path)))].flatMap((path) => {
        const file = path.endsWith('.json') ? fileIn(library.tree, root, path) : undefined;
        return file ? { kind, file, root, data: parseObject(file.text) } : [];
      });
    return [
      ...open('hooks', [STANDARD_HOOKS, ...listedBy(plugin, 'hooks')]),
      ...open('mcp', ['.mcp.json', ...listedBy(plugin, 'mcpServers')]),
    ];
  }),
);

/** The paths of the Markdown files at or below a path of the package in `root`. */
export function pagesIn(tree: Tree, root: string, path: string, depth = DEEPEST_PAGE): string[] {
  const real = realPathIn(tree, root, absolute(root, path));
  if (real === undefined || tree.kindOf(real) !== 'folder')
    return path.endsWith('.md') && real && tree.kindOf(real) ? [absolute(root, path)] : [];
  if (depth === 0 || nameOf(real) === 'node_modules') return [];
  return entriesOf(tree, real).flatMap(({ name }) => pagesIn(tree, root, childOf(real, name), depth - 1));
}

/** The pages that a plugin loads as commands or as agents. A list in a manifest replaces the conventional folder. */
export function pagesOf({ tree }: LibraryContents, plugin: Plugin, key: 'commands' | 'agents'): string[] {
  const listed = listedBy(plugin, key);
  return [...new Set((listed.length > 0 ? listed : [key]).flatMap((path) => pagesIn(tree, plugin.root, path)))];
}
