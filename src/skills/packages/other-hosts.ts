import type { Tree } from '../../fs/tree.ts';
import { absolute, childOf, isWithin, selfAndAncestors } from '../../util/paths.ts';
import { readContextFor, SourceFile } from '../source-file.ts';
import { isObject, type JsonPath } from './bundle.ts';
import { parseObject } from './manifests.ts';

/** The manifest of a plugin or a marketplace for Codex, Copilot or Cursor. Its paths start from `root`. */
export interface OtherManifest {
  host: string;
  root: string;
  file: SourceFile;
  data: Record<string, unknown> | undefined;
}

interface ListedPath {
  /** A kind of component, or `source` for a plugin of a marketplace. */
  key: string;
  at: JsonPath;
  path: string;
}

const PLACES = [
  ['Codex', '.codex-plugin/plugin.json'],
  ['Codex', '.agents/plugins/marketplace.json'],
  ['Copilot', '.github/plugin/plugin.json'],
  ['Copilot', '.github/plugin/marketplace.json'],
  ['Cursor', '.cursor-plugin/plugin.json'],
  ['Cursor', '.cursor-plugin/marketplace.json'],
] as const;

export const OTHER_PLUGIN_MANIFESTS = PLACES.flatMap(([, name]) => (name.endsWith('/plugin.json') ? name : []));

const COMPONENTS = ['skills', 'agents', 'commands', 'rules', 'hooks', 'mcpServers', 'apps'];

/** No link is followed, so nothing outside the folder is read. */
export function otherManifestsIn(tree: Tree, root: string): OtherManifest[] {
  return PLACES.flatMap(([host, name]) => {
    const path = childOf(root, name);
    if (tree.kindOf(path) !== 'file' || selfAndAncestors(path, root).some((step) => tree.kindOf(step) === 'link'))
      return [];
    const file = new SourceFile(readContextFor(tree), name, path, 'file');
    return [{ host, root, file, data: parseObject(file.text) }];
  });
}

/** The paths that a manifest names, as they are written. */
export function listedPathsOf({ host, data = {} }: OtherManifest): ListedPath[] {
  const listed = (key: string, at: JsonPath, value: unknown): ListedPath[] => {
    if (Array.isArray(value)) return value.flatMap((each, index) => listed(key, [...at, index], each));
    return typeof value === 'string' ? [{ key, at, path: value }] : [];
  };
  const pluginRoot = isObject(data.metadata) ? data.metadata.pluginRoot : undefined;
  const sources = (Array.isArray(data.plugins) ? data.plugins : []).flatMap((entry, index) => {
    const source: unknown = isObject(entry) && entry.source;
    const path = isObject(source) && source.source === 'local' ? source.path : source;
    if (typeof path !== 'string' || path.includes(':')) return [];
    // Cursor puts the root before "./name" too, unless the path already starts with it.
    const isBare =
      typeof pluginRoot === 'string' &&
      (host === 'Cursor' ? !isWithin(absolute('/', pluginRoot), absolute('/', path)) : !path.startsWith('.'));
    return listed('source', ['plugins', index, 'source'], isBare ? `${pluginRoot}/${path}` : path);
  });
  return [...COMPONENTS.flatMap((key) => listed(key, [key], data[key])), ...sources];
}
