import { withOverlay } from '../../fs/overlay.ts';
import { type Entry, entriesOf, resolveLinks, type Tree } from '../../fs/tree.ts';
import { leadsToHostFolder } from '../../hosts/folders.ts';
import { LIMITS } from '../../util/limits.ts';
import { childOf, isWithin, relative } from '../../util/paths.ts';
import { readContextFor, SourceFile } from '../source-file.ts';
import { isObject, type PackageFile } from './bundle.ts';

export interface Manifests {
  /** Those of Claude Code and npm. */
  known: PackageFile[];
  /** What else makes the folder a plugin. Approval counts these, and no rule judges them as Claude Code's. */
  implied: PackageFile[];
}

export const NO_MANIFESTS: Manifests = { known: [], implied: [] };

// Names are matched in any letter case, as macOS and Windows do.
const FIRST_STEP = /^(?:package\.json|\.(?:claude|codex)-plugin|hooks)$/i;
const MANIFEST = /\/(?:package\.json|\.(?:claude|codex)-plugin\/(?:plugin|marketplace)\.json|hooks\/hooks\.json)$/i;
/** The rest of a Codex manifest describes the plugin and lists its skills. */
const CODEX_BEHAVIOR = ['hooks', 'mcpServers', 'apps'];

export const mayHoldManifest = (entries: readonly Entry[]): boolean =>
  entries.some(({ name }) => FIRST_STEP.test(name));

/** The folder of the package that a file of this name would define. */
export const packageRootOf = (file: string): string | undefined =>
  MANIFEST.test(file) ? file.replace(MANIFEST, '') : undefined;

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const data = JSON.parse(text.replace(/^\uFEFF/, ''));
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Where a path in a package leads, unless that is nowhere or out of its repository. */
function follow(tree: Tree, root: string, path: string): string | undefined {
  const real = resolveLinks(tree, path);
  return real === path || (real !== undefined && isWithin(tree.gitRootOf?.(root) ?? root, real)) ? real : undefined;
}

/** A link stands for its file. One that cannot be followed has no data, and so may hold anything. */
function read(tree: Tree, kind: PackageFile['kind'], root: string, path: string): PackageFile {
  const real = follow(tree, root, path);
  let source = real === path ? tree : undefined;
  try {
    if (real && !source) source = withOverlay(tree, new Map([[path, tree.read(real, LIMITS.textBytes)]]));
  } catch {
    // It is then reported as the link that it is.
  }
  const file = new SourceFile(readContextFor(source ?? tree), relative(root, path), path, source ? 'file' : 'link');
  return { kind, root, file, data: parseObject(file.text) };
}

export function readManifests(tree: Tree, root: string): Manifests {
  const entries = entriesOf(tree, root);
  if (!mayHoldManifest(entries)) return NO_MANIFESTS;
  const named = (among: readonly Entry[], name: string): Entry[] =>
    among.filter((entry) => entry.name.toLowerCase() === name).reverse();
  const filesIn = (folder: string, among: readonly Entry[], name: string): string[] =>
    named(among, name).flatMap((each) =>
      each.kind === 'file' || each.kind === 'link' ? childOf(folder, each.name) : [],
    );
  const below = (folderName: string, name: string): string[] =>
    named(entries, folderName).flatMap((entry) => {
      const folder = childOf(root, entry.name);
      const real = entry.kind === 'link' ? follow(tree, root, folder) : folder;
      if (real !== undefined) return filesIn(folder, entriesOf(tree, real), name);
      return name === 'marketplace.json' ? [] : childOf(folder, name);
    });
  const readAll = (kind: PackageFile['kind'], paths: readonly string[]): PackageFile[] =>
    paths.map((path) => read(tree, kind, root, path));

  const npm = readAll('npm', filesIn(root, entries, 'package.json'));
  const claude = [
    ...readAll('plugin', below('.claude-plugin', 'plugin.json')),
    ...readAll('marketplace', below('.claude-plugin', 'marketplace.json')),
  ];
  // A plugin needs no manifest, and its hooks then stand for one. In a folder such as .claude, they are the project's.
  const mayBeBare =
    named(entries, 'skills').length > 0 && !leadsToHostFolder(root) && claude.every(({ kind }) => kind !== 'plugin');
  const codex = readAll('plugin', below('.codex-plugin', 'plugin.json')).flatMap((manifest) => {
    const { data } = manifest;
    const active = Object.entries(data ?? {}).filter(([key]) => CODEX_BEHAVIOR.includes(key));
    const runs = active.length + named(entries, '.mcp.json').length + below('hooks', 'hooks.json').length > 0;
    return !data ? manifest : runs ? { ...manifest, data: { name: data.name, ...Object.fromEntries(active) } } : [];
  });
  const isLink = ({ file }: PackageFile): boolean => file.kind === 'link';
  return {
    known: [...npm.filter((each) => !isLink(each)), ...claude],
    implied: [
      ...readAll('plugin', mayBeBare && codex.length === 0 ? below('hooks', 'hooks.json') : []),
      ...codex,
      ...npm.filter(isLink).map((each): PackageFile => ({ ...each, kind: 'plugin' })),
    ],
  };
}
