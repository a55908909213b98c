import type { Tree } from '../fs/tree.ts';
import { isObject, isTextList, type JsonPath, realPathIn } from '../skills/packages/bundle.ts';
import { isPluginPath } from '../skills/packages/claude.ts';
import type { Bundle, PackageFile } from '../skills/packages/packages.ts';
import { isOverride, isPiGlob, piGlob } from '../skills/packages/pi.ts';
import { LIMITS } from '../util/limits.ts';
import { absolute } from '../util/paths.ts';
import type { LibraryContents } from './library.ts';
import { type EntryFault, missingFault } from './package-entries.ts';
import { valueAt } from './plugins.ts';

export const CLAUDE_COMPONENTS = ['commands', 'agents', 'outputStyles', 'hooks', 'mcpServers', 'lspServers'];
const PI_RESOURCES = ['extensions', 'prompts', 'themes'];

/** The paths in the value of a key such as `commands`, each with its place below that key. */
export function pathsListedIn(value: unknown): [at: JsonPath, path: string][] {
  if (typeof value === 'string') return [[[], value]];
  if (Array.isArray(value)) return value.flatMap((item, index) => (typeof item === 'string' ? [[[index], item]] : []));
  return Object.entries(isObject(value) ? value : {}).flatMap(([name, item]) =>
    isObject(item) && typeof item.source === 'string' ? [[[name, 'source'], item.source]] : [],
  );
}

/** The path that must exist for an entry to load anything. An entry of the wrong form is the schema's to report. */
function neededPathOf(tree: Tree, { host, root }: Bundle, entry: string): string | undefined {
  if (host !== 'pi') return isPluginPath(entry) ? absolute(root, entry) : undefined;
  if (isOverride(entry) || entry.startsWith('~')) return undefined;
  return isPiGlob(entry) ? piGlob(tree, root, entry).base : absolute(root, entry);
}

function faultsIn(tree: Tree, bundle: Bundle): EntryFault[] {
  const { host, manifest, root } = bundle;
  const isPi = host === 'pi';
  return (isPi ? PI_RESOURCES : CLAUDE_COMPONENTS).flatMap((key) => {
    const listed = valueAt(manifest.data, [...bundle.at, key]);
    if (isPi && !isTextList(listed)) return [];
    return pathsListedIn(listed)
      .slice(0, LIMITS.filesPerSkill)
      .flatMap(([at, entry]): EntryFault | [] => {
        const needed = neededPathOf(tree, bundle, entry);
        const path = needed && realPathIn(tree, root, needed);
        const fault = path && !tree.kindOf(path) && missingFault(tree, root, entry, isPi ? 'Pi' : 'Claude Code');
        // Claude Code passes over these in a marketplace entry, and loads the rest of the plugin.
        const isPassedOver = manifest.kind === 'marketplace' && (key === 'hooks' || key.endsWith('Servers'));
        return fault ? { ...fault, at: [...bundle.at, key, ...at], severity: isPassedOver ? 'warning' : 'error' } : [];
      });
  });
}

/** The commands, agents, hooks, servers and extensions that a manifest lists and its package lacks. */
export const componentFaultsOf = ({ tree, packages }: LibraryContents, manifest: PackageFile): EntryFault[] =>
  packages
    .bundlesOf(manifest)
    .flatMap((bundle) => faultsIn(tree, bundle))
    .slice(0, LIMITS.findingsPerRuleAndFile);
