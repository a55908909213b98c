import type { Severity } from '../config/types.ts';
import { entriesOf, skillFileIn, type Tree } from '../fs/tree.ts';
import { isObject, isTextList, type JsonPath, realPathIn } from '../skills/packages/bundle.ts';
import { isPluginPath, localPluginsOf } from '../skills/packages/claude.ts';
import type { Bundle, PackageFile } from '../skills/packages/packages.ts';
import { isHidden, isOverride, isPiGlob, piGlob } from '../skills/packages/pi.ts';
import { LIMITS } from '../util/limits.ts';
import { memoize } from '../util/memo.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { closest, quote } from '../util/wording.ts';
import type { LibraryContents } from './library.ts';
import { manifestsOf } from './package-manifests.ts';

export interface Fault {
  message: string;
  /** A function where it costs a search, which is then made only for the faults that are shown. */
  help: string | (() => string);
  severity?: Severity;
}

export interface EntryFault extends Fault {
  at: JsonPath;
}

/** The number of globs is capped, because each one that matches nothing costs a walk of the folder. */
const MOST_GLOBS = 40;

/** Folders that a build or an install makes, so that a checkout may lack them. */
const GENERATED = /^(?:dist|build|target|out|lib|generated|node_modules)(?:\/|$)/;

/** Whether a path from a package's root lies in a folder that a build may make. */
export const isGenerated = (path: string): boolean => GENERATED.test(path);

/** The entries of each manifest that lead its host to no skill. */
export const entryFaultsOf = memoize((library: LibraryContents): Map<PackageFile, EntryFault[]> => {
  const faults = new Map<PackageFile, EntryFault[]>();
  for (const manifest of manifestsOf(library).keys()) {
    const listed = library.packages.bundlesOf(manifest).flatMap((bundle) => listFaults(library.tree, bundle));
    const sources = manifest.kind === 'marketplace' ? sourceFaults(library.tree, manifest) : [];
    faults.set(manifest, [...sources, ...listed].slice(0, LIMITS.findingsPerRuleAndFile));
  }
  return faults;
});

function listFaults(tree: Tree, bundle: Bundle): EntryFault[] {
  const { host, listed, manifest } = bundle;
  const at = [...bundle.at, 'skills'];
  const isPi = host === 'pi';
  if (isPi && manifest.data?.pi !== undefined && !isObject(manifest.data.pi)) {
    const message = '"pi" is not an object, so Pi ignores it.';
    return [{ at, message, help: 'Write "pi": { "skills": ["./skills"] }.', severity: 'warning' }];
  }
  if (listed === undefined) return [];
  if (!isTextList(listed) && (isPi || typeof listed !== 'string')) {
    const stray = Array.isArray(listed) ? [listed.findIndex((entry) => typeof entry !== 'string')] : [];
    return [{ at: [...at, ...stray], ...shapeFault(bundle) }];
  }
  const faults: EntryFault[] = [];
  let globs = 0;
  for (const [index, entry] of [listed].flat().entries()) {
    if (faults.length >= LIMITS.findingsPerRuleAndFile || (isPiGlob(entry) && ++globs > MOST_GLOBS)) break;
    const fault = isPi ? piFault(tree, bundle, entry) : claudeFault(tree, bundle, entry);
    if (fault && !isUnfetched(tree, absolute(bundle.root, entry))) faults.push({ at: [...at, index], ...fault });
  }
  return faults;
}

function shapeFault({ host, listed, scansHome }: Bundle): Fault {
  const help = `Write "skills": [${typeof listed === 'string' ? quote(listed) : '"./skills"'}].`;
  if (host !== 'pi')
    return { message: '"skills" must hold paths and nothing else, so Claude Code refuses the whole plugin.', help };
  const result = scansHome ? 'reads only the skills folder, as older versions do not' : 'loads no skill';
  return {
    message: `"pi.skills" is not a list of paths, so Pi ignores it and ${result}.`,
    help,
    severity: scansHome ? 'warning' : 'error',
  };
}

function piFault(tree: Tree, { root }: Bundle, entry: string): Fault | undefined {
  if (entry.startsWith('!./')) {
    return {
      message: `Pi matches ${quote(entry)} against paths without "./", so it excludes nothing.`,
      help: `Write ${quote(`!${entry.slice(3)}`)}.`,
      severity: 'warning',
    };
  }
  if (isOverride(entry)) return undefined;
  if (/^(?:\/|~\/|[A-Za-z]:[\\/])/.test(entry)) return outsideFault(entry, 'package');
  if (isPiGlob(entry)) return globFault(tree, root, entry);
  const path = realPathIn(tree, root, absolute(root, entry));
  if (path === undefined) return undefined;
  const kind = tree.kindOf(path);
  if (kind === undefined && entry.includes('{')) {
    return {
      message: `Pi takes ${quote(entry)} for a plain path, because it has no * or ?, and nothing has that name.`,
      help: 'List each path on its own.',
    };
  }
  if (kind === 'file' && path.endsWith('.md')) return undefined;
  if (kind !== 'folder') return kind === 'file' ? emptyFault(entry, 'Pi') : missingFault(tree, root, entry, 'Pi');
  const holdsLoose = (): boolean =>
    entriesOf(tree, path).some(({ name }) => name.endsWith('.md') && !/^readme\./i.test(name));
  return !skillsIn(tree, path, LIMITS.folderDepth).next().done || holdsLoose() ? undefined : emptyFault(entry, 'Pi');
}

function globFault(tree: Tree, root: string, entry: string): Fault | undefined {
  const { base, real, fits } = piGlob(tree, root, entry);
  if (real === undefined || isYetToCome(tree, root, base)) return undefined;
  const byName = `Name the ${entry.endsWith('.md') ? 'file' : 'folder'} itself, without a wildcard.`;
  let hidden = false;
  let linked = false;
  const loose = entriesOf(tree, real).flatMap(({ name }) => (name.endsWith('.md') ? childOf(base, name) : []));
  if (loose.some((file) => fits(file) && !isHidden(relative(root, file)))) return undefined;
  for (const found of skillsIn(tree, real, LIMITS.folderDepth)) {
    const path = base + found.slice(real.length);
    const isLink = tree.kindOf(found) === 'link';
    const match = selfAndAncestors(childOf(path, 'SKILL.md'), base).findLast(fits);
    const isVisible = !isHidden(relative(root, match ?? path));
    if (match && isVisible && !(isLink && entry.includes('**') && !isWithin(match, path))) return undefined;
    // What lies behind a link is not read, and a wildcard other than ** does pass through one.
    if (isLink && isVisible && !entry.includes('**')) return undefined;
    hidden ||= match !== undefined && !isVisible;
    linked ||= isLink;
  }
  if (hidden || linked) {
    const obstacle = hidden ? 'a folder whose name starts with a dot' : 'a symbolic link';
    return { message: `Pi's globs do not enter ${obstacle}, so ${quote(entry)} loads no skill.`, help: byName };
  }
  return {
    message: `${quote(entry)} matches no skill, and Pi says nothing of it.`,
    help: 'Correct the pattern, which starts from the folder of package.json, or remove it.',
  };
}

function claudeFault(tree: Tree, { root }: Bundle, entry: string): Fault | undefined {
  const written = absolute(root, entry);
  if (!isWithin(root, written)) return outsideFault(entry, 'plugin');
  if (!isPluginPath(entry)) return formFault(entry);
  const path = realPathIn(tree, root, written);
  if (path === undefined) return undefined;
  const kind = tree.kindOf(path);
  if (kind === 'file') {
    return {
      message: `${quote(entry)} is a file, and Claude Code wants a folder, so it fails to load this entry.`,
      help: path.endsWith('/SKILL.md')
        ? `Write ${quote(parentOf(entry), 200)}.`
        : 'Move the file to NAME/SKILL.md, and list that folder.',
    };
  }
  if (kind === undefined && isPiGlob(entry)) {
    return {
      message: `Claude Code does not expand ${quote(entry)}, so it fails to load this entry.`,
      help: 'List the folder that holds the skills, or each skill.',
    };
  }
  if (kind !== 'folder') return missingFault(tree, root, entry, 'Claude Code');
  if (!skillsIn(tree, path, 1).next().done) return undefined;
  // Listing the plugin's own folder does not keep Claude Code from reading the conventional one.
  if (path === root && tree.kindOf(childOf(root, 'skills'))) return undefined;
  if (skillsIn(tree, path, LIMITS.folderDepth).next().done) return emptyFault(entry, 'Claude Code');
  // Skills too deep in the conventional folder are reported where they lie.
  if (path === childOf(root, 'skills')) return undefined;
  return {
    message: `Claude Code looks one folder deep in ${quote(entry)}, and its skills lie deeper, so none is loaded.`,
    help: 'List each folder that directly holds skills.',
  };
}

function sourceFaults(tree: Tree, manifest: PackageFile): EntryFault[] {
  const { root } = manifest;
  const plugins = localPluginsOf(manifest);
  const faults = plugins.flatMap(({ at, source, folder }): EntryFault[] => {
    const place = { at: [...at, 'source'] };
    if (folder === undefined) return [{ ...place, ...formFault(source) }];
    if (!isWithin(root, folder)) return [{ ...place, ...outsideFault(source, 'marketplace') }];
    if (source === '.') return [{ ...place, ...DOT_SOURCE }];
    const path = realPathIn(tree, root, folder);
    if (path === undefined || tree.kindOf(path) === 'folder' || isYetToCome(tree, root, path)) return [];
    const what = tree.kindOf(path) === 'file' ? 'is a file, not a folder' : 'does not exist';
    const message = `The source ${quote(source)} ${what}, so the plugin cannot be installed.`;
    return [{ ...place, message, help: () => helpToFind(tree, root, folder) }];
  });
  const [first] = faults;
  if (!first || faults.length < 4 || faults.length < plugins.length || first.severity) return faults;
  // An npm package, unpacked, often carries the marketplace of the repository that it was made from.
  if (tree.kindOf(childOf(root, 'package.json')) && !tree.kindOf(childOf(root, '.git'))) return [];
  return [{ ...first, message: `${first.message} Nor can any other of the ${plugins.length} in this repository.` }];
}

const DOT_SOURCE: Fault = {
  message: 'The source "." does not start with "./", so older versions of Claude Code refuse the whole marketplace.',
  help: 'Write "./".',
  severity: 'warning',
};

const formFault = (entry: string): Fault => ({
  message: `${quote(entry)} does not start with "./", so Claude Code refuses the whole plugin.`,
  help: `Write ${quote(`./${entry}`, 200)}.`,
});

const outsideFault = (entry: string, what: string): Fault => ({
  message: `${quote(entry)} lies outside the ${what}, so it is not there once that is installed.`,
  help: `Move it into the ${what}, and give its path from there.`,
});

const emptyFault = (entry: string, host: string): Fault => ({
  message: `${quote(entry)} holds no SKILL.md, so ${host} loads nothing from it.`,
  help: 'Point it at a skill or at the folder that holds the skills, or remove it.',
  severity: 'warning',
});

export function missingFault(tree: Tree, root: string, entry: string, host: string): Fault | undefined {
  const path = absolute(root, entry);
  if (isYetToCome(tree, root, path)) return undefined;
  return {
    message: `${quote(entry)} does not exist, so ${host} loads nothing from it.`,
    help: () => helpToFind(tree, root, path),
  };
}

/** The run fails for the submodule itself, and what it holds is unknown. */
const isUnfetched = (tree: Tree, path: string): boolean =>
  tree.gapsIn?.(path).some((gap) => gap.cause === 'submodule' && isWithin(gap.path, path)) ?? false;

/** Whether the way to a path ends at a folder that a build has yet to make, or in a submodule that was not fetched. */
export function isYetToCome(tree: Tree, root: string, path: string): boolean {
  const absent = selfAndAncestors(path, root).findLast((step) => !tree.kindOf(step));
  return absent !== undefined && (isGenerated(nameOf(absent)) || isUnfetched(tree, path));
}

function helpToFind(tree: Tree, root: string, path: string): string {
  const folder = realPathIn(tree, root, parentOf(path));
  const siblings = folder ? entriesOf(tree, folder) : [];
  const names = siblings.map(({ name }) => name);
  const meant = closest(nameOf(path), names);
  return meant && meant !== nameOf(path)
    ? `Did you mean ${quote(`./${relative(root, childOf(parentOf(path), meant))}`, 200)}?`
    : 'Correct the path, or remove the entry.';
}

/** The skills in a folder, and the links that may lead to more. It asks the tree, so the config's `ignore` hides none. */
function* skillsIn(tree: Tree, folder: string, depth: number): Generator<string, void> {
  const entries = tree.kindOf(childOf(folder, 'SKILL.md')) ? undefined : entriesOf(tree, folder);
  if (!entries || skillFileIn(entries)) yield folder;
  for (const { name, kind } of depth > 0 ? (entries ?? []) : []) {
    if (name === 'node_modules' || name === '.git') continue;
    if (kind === 'link') yield childOf(folder, name);
    else if (kind === 'folder') yield* skillsIn(tree, childOf(folder, name), depth - 1);
  }
}
