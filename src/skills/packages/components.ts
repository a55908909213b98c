import { absolute, nameOf } from '../../util/paths.ts';
import { isObject, isTextList, textsOf } from './bundle.ts';
import { localPluginsOf } from './claude.ts';
import { beforeWildcard, INSTALL_SCRIPTS, pathsInNpmScripts, reachOfSettings, stringsIn } from './commands.ts';
import { localDependencies, NPM_DEPENDENCIES } from './node-resolver.ts';
import type { PackageFile, Packages } from './packages.ts';
import { NPM_LOCKS } from './reach/imports.ts';

/** What a host loads or runs from a package by itself. Paths are absolute, and need not exist. */
export interface Components {
  root: string;
  name: string;
  manifests: string[];
  paths: string[];
  pageFolders: string[];
  /** The words of its manifests' commands, which name files if those are run in its folder. */
  names?: string[];
  /** npm runs one of its scripts on install, and so in its folder. */
  hasInstallScript?: boolean;
  /** A manifest holds more than skills and descriptive metadata. */
  hasBehavior: boolean;
}

const PLUGIN_PLACES = [
  'hooks/hooks.json',
  'monitors/monitors.json',
  '.mcp.json',
  '.lsp.json',
  'settings.json',
  'bin',
  'themes',
  'workflows',
];
/** Only the Markdown in these is loaded. A skill's own `agents` folder holds settings for other hosts. */
const PLUGIN_PAGE_FOLDERS = ['agents', 'commands', 'output-styles'];
const PI_RESOURCES = ['extensions', 'prompts', 'themes'];
/** `npm install` reads these, and builds whatever binding.gyp describes. */
const NPM_PLACES = ['.npmrc', 'binding.gyp'];

/** Any other key of a plugin or a marketplace is taken to do something, since hosts keep adding keys. */
const DESCRIPTIVE =
  /^(?:\$schema|name|displayName|version|description|author|owner|homepage|repository|license|keywords|category|tags|metadata|strict|skills|plugins)$/;

function addPlugin(components: Components, declaration: Record<string, unknown> | undefined): void {
  const { root, paths } = components;
  const active = Object.entries(declaration ?? {}).filter(([key]) => !DESCRIPTIVE.test(key) && key !== 'source');
  paths.push(...PLUGIN_PLACES.map((place) => absolute(root, place)));
  components.pageFolders.push(...PLUGIN_PAGE_FOLDERS.map((folder) => absolute(root, folder)));
  const reach = reachOfSettings(Object.fromEntries(active), absolute(root, 'plugin.json'), root);
  for (const path of reach.paths) paths.push(path);
  components.names = [...(components.names ?? []), ...reach.names];
  // The host wants "./" in front of a path today, and may not tomorrow.
  for (const [, value] of active) paths.push(...textsOf(value).map((path) => absolute(root, path)));
  components.hasBehavior ||= active.length > 0;
}

function addPiPackage(components: Components, data: Record<string, unknown>): void {
  const { root, paths } = components;
  const pi = isObject(data.pi) ? data.pi : {};
  const usesConvention = ![...PI_RESOURCES, 'skills'].some((resource) => isTextList(pi[resource]));
  const entries = PI_RESOURCES.flatMap((resource) => textsOf(pi[resource])).filter((entry) => !/^[!-]/.test(entry));
  const scripts = isObject(data.scripts) ? data.scripts : {};
  const dependencies = Object.entries(data).filter(([key]) => NPM_DEPENDENCIES.test(key));
  const written = [...(usesConvention ? PI_RESOURCES : []), ...NPM_PLACES, ...entries];
  const installed = pathsInNpmScripts(data, root, (name) => INSTALL_SCRIPTS.test(name));
  for (const entry of written) paths.push(absolute(root, beforeWildcard(entry.replace(/^\+/, ''))));
  for (const path of [...localDependencies(data, root), ...installed]) paths.push(path);
  components.hasInstallScript = installed.length > 0;
  components.manifests.push(...NPM_LOCKS.map((name) => absolute(root, name)));
  components.hasBehavior ||=
    // An extension may lie in a skill, where it was approved as a file that nothing runs unasked.
    textsOf(pi.extensions).length > 0 ||
    Object.keys(scripts).some((name) => INSTALL_SCRIPTS.test(name)) ||
    dependencies.some(([, value]) => stringsIn(value).length > 0);
}

/** One for each folder that is a plugin, a marketplace or a Pi package, or several of them at once. */
export function componentsOf(manifests: readonly PackageFile[], packages: Packages): Components[] {
  const byRoot = new Map<string, Components>();
  const at = (root: string, name: unknown): Components => {
    const known = byRoot.get(root) ?? { root, name: '', manifests: [], paths: [], pageFolders: [], hasBehavior: false };
    known.name ||= typeof name === 'string' ? name : '';
    return byRoot.set(root, known).get(root) as Components;
  };
  const listed = manifests.flatMap((manifest) => (manifest.kind === 'marketplace' ? packages.bundlesOf(manifest) : []));
  const all = new Set([...manifests, ...listed.flatMap(({ root }) => packages.in(root))]);
  for (const manifest of all) {
    const { kind, root, file, data } = manifest;
    if (kind === 'npm' && packages.bundlesOf(manifest).length === 0) continue;
    const components = at(root, data?.name);
    components.manifests.unshift(file.absolute);
    // What cannot be read may hold anything.
    components.hasBehavior ||= data === undefined;
    if (kind === 'npm') addPiPackage(components, data ?? {});
    else if (kind === 'plugin') addPlugin(components, data);
    else {
      const local = localPluginsOf(manifest);
      const keys = [data ?? {}, ...local.map(({ entry }) => entry)].flatMap(Object.keys);
      const hasRemote = Array.isArray(data?.plugins) && data.plugins.length > local.length;
      components.hasBehavior ||= hasRemote || keys.some((key) => !DESCRIPTIVE.test(key) && key !== 'source');
    }
  }
  for (const { root, manifest, at: place } of listed) {
    const entry = (manifest.data?.plugins as Record<string, unknown>[] | undefined)?.[place[1] as number];
    addPlugin(at(root, entry?.name), entry);
  }
  return [...byRoot.values()].map((components) => ({
    ...components,
    name: components.name || nameOf(components.root),
  }));
}
