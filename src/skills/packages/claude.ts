import type { Tree } from '../../fs/tree.ts';
import { absolute, childOf, isWithin, parentOf } from '../../util/paths.ts';
import { type Bundle, isObject, type JsonPath, type PackageFile, realPathIn, textsOf } from './bundle.ts';

/** An entry of marketplace.json whose plugin lies in the same repository. */
interface LocalPlugin {
  at: JsonPath;
  entry: Record<string, unknown>;
  source: string;
  /** Undefined if Claude Code refuses the form of `source`. */
  folder: string | undefined;
}

export const isPluginPath = (entry: string): boolean => entry === '.' || entry.startsWith('./');

export function localPluginsOf({ root, data }: PackageFile): LocalPlugin[] {
  const pluginRoot = isObject(data?.metadata) ? data.metadata.pluginRoot : undefined;
  return (Array.isArray(data?.plugins) ? data.plugins : []).flatMap((entry, index) => {
    if (!isObject(entry) || typeof entry.source !== 'string') return [];
    const { source } = entry;
    // Only a bare name is sought in pluginRoot.
    const from = isPluginPath(source) ? '.' : pluginRoot;
    const folder = typeof from === 'string' ? absolute(root, from, source) : undefined;
    return [{ at: ['plugins', index], entry, source, folder }];
  });
}

/** What Claude Code 2.1 loads from a plugin, or from each plugin of a marketplace. */
export function claudeBundles(
  manifest: PackageFile,
  tree: Tree,
  pluginIn: (root: string) => PackageFile | undefined,
): Bundle[] {
  if (manifest.kind === 'plugin') return [bundleOf(tree, manifest, [], manifest.root, manifest.data?.skills, [])];
  return localPluginsOf(manifest).flatMap(({ at, entry, folder }) => {
    const root = folder && realPathIn(tree, manifest.root, folder);
    if (!root || tree.kindOf(root) !== 'folder') return [];
    return [bundleOf(tree, manifest, at, root, entry.skills, textsOf(pluginIn(root)?.data?.skills))];
  });
}

function bundleOf(
  tree: Tree,
  manifest: PackageFile,
  at: JsonPath,
  root: string,
  listed: unknown,
  inherited: readonly string[],
): Bundle {
  const home = childOf(root, 'skills');
  const resolve = (entry: string): string | [] => realPathIn(tree, manifest.root, absolute(root, entry)) ?? [];
  const own = textsOf(listed).flatMap(resolve);
  // Plugins that share the marketplace's root would otherwise all load each other's skills.
  const sharesRoot = manifest.kind === 'marketplace' && root === manifest.root;
  const scansHome = own.includes(root) || !(sharesRoot && own.some((path) => tree.kindOf(path) === 'folder'));
  const paths = new Set([...own, ...[...inherited, ...(scansHome ? ['skills'] : [])].flatMap(resolve)]);
  const isOneSkill =
    listed === undefined && inherited.length === 0 && !tree.kindOf(home) && tree.kindOf(childOf(root, 'SKILL.md'));
  if (isOneSkill) paths.add(root);
  // With no list of groups, a skill deep in the conventional folder is the layout's fault, and the verdict says so.
  const takesDeep = paths.has(home) && ![...paths].some((path) => path !== home && isWithin(home, path));

  const bundle: Bundle = {
    host: 'claude-code',
    manifest,
    at,
    listed,
    root,
    home,
    scansHome,
    paths,
    claim(path) {
      const through =
        [path, parentOf(path)].find((each) => paths.has(each)) ?? (takesDeep && isWithin(home, path) && home);
      return through && !path.endsWith('.md') ? { bundle, root: through, excluded: false } : undefined;
    },
  };
  return bundle;
}
