import { absolute, nameOf } from '../../util/paths.ts';
import { isObject, isTextList, textsOf } from './bundle.ts';
import { localPluginsOf } from './claude.ts';
import type { PackageFile, Packages } from './packages.ts';
import { pathsInCommand } from './reach.ts';

/** What a host loads or runs from a package by itself. Paths are absolute, and need not exist. */
export interface Components {
  root: string;
  name: string;
  manifests: string[];
  paths: string[];
  pageFolders: string[];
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
export const NPM_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json'];

export const INSTALL_SCRIPTS = /^(?:(?:pre|post)?(?:install|prepare)|prepublish|dependencies)$/;
const NPM_DEPENDENCIES = /^(?:d|(?:optional|bundled?)D)ependencies$|^workspaces$/;

/** Any other key of a plugin or a marketplace is taken to do something, since hosts keep adding keys. */
const DESCRIPTIVE =
  /^(?:\$schema|name|displayName|version|description|author|owner|homepage|repository|license|keywords|category|tags|metadata|strict|skills|plugins)$/;

/** Every string in a JSON value, with the key that holds it or its list. */
export function stringsIn(value: unknown, key = '', depth = 0): [key: string, text: string][] {
  if (typeof value === 'string') return [[key, value]];
  if (typeof value !== 'object' || value === null || depth > 32) return [];
  return Object.entries(value).flatMap(([name, each]) => stringsIn(each, Array.isArray(value) ? key : name, depth + 1));
}

/** The paths that the commands and entries of a JSON file lead to. */
export function pathsInSettings(data: unknown, folder: string, packageRoot: string): string[] {
  return stringsIn(data).flatMap(([key, text]) =>
    key === 'description' ? [] : pathsInCommand(text, [folder, packageRoot], { packageRoot }),
  );
}

function addPlugin(components: Components, declaration: Record<string, unknown> | undefined): void {
  const { root, paths } = components;
  const active = Object.entries(declaration ?? {}).filter(([key]) => !DESCRIPTIVE.test(key) && key !== 'source');
  paths.push(...PLUGIN_PLACES.map((place) => absolute(root, place)));
  components.pageFolders.push(...PLUGIN_PAGE_FOLDERS.map((folder) => absolute(root, folder)));
  paths.push(...pathsInSettings(Object.fromEntries(active), root, root));
  // The host wants "./" in front of a path today, and may not tomorrow.
  for (const [, value] of active) paths.push(...textsOf(value).map((path) => absolute(root, path)));
  components.hasBehavior ||= active.length > 0;
}

/** npm runs these in the package's folder, so a program that is given no file may read any of it. */
function pathsInInstallScripts(scripts: Record<string, unknown>, root: string): string[] {
  const due = new Set(Object.keys(scripts).filter((name) => INSTALL_SCRIPTS.test(name)));
  const paths: string[] = [];
  for (const name of due) {
    for (const command of textsOf(scripts[name]).flatMap((script) => script.split(/[&|;]+/))) {
      const called = /\b(?:npm|pnpm|yarn|bun) run(?:-script)? (?:-\S+ )*([\w:.-]+)/.exec(command)?.[1];
      const files = command.match(/[\w@./-]+\.[a-z]{1,4}\b|[\w@.-]*\/[\w@./-]+/g) ?? [];
      if (called) for (const prefix of ['pre', '', 'post']) due.add(prefix + called);
      else if (files.length > 0 && !/[$*]/.test(command)) paths.push(...files.map((file) => absolute(root, file)));
      else if (!/^\s*(?:echo|true|exit|husky|$)\b/.test(command)) paths.push(root);
    }
  }
  return paths;
}

function addPiPackage(components: Components, data: Record<string, unknown>): void {
  const { root, paths } = components;
  const pi = isObject(data.pi) ? data.pi : {};
  const usesConvention = ![...PI_RESOURCES, 'skills'].some((resource) => isTextList(pi[resource]));
  const entries = PI_RESOURCES.flatMap((resource) => textsOf(pi[resource])).filter((entry) => !/^[!-]/.test(entry));
  const scripts = isObject(data.scripts) ? data.scripts : {};
  const dependencies = Object.entries(data).filter(([key]) => NPM_DEPENDENCIES.test(key));
  const local = stringsIn(Object.fromEntries(dependencies)).flatMap(([key, text]) =>
    key === 'workspaces' ? text : (/^(?:file:|link:|(?=\.))(.+)/.exec(text)?.[1] ?? []),
  );
  const written = [...(usesConvention ? PI_RESOURCES : []), ...NPM_PLACES, ...entries, ...local];
  // A glob stands for the folder before its first wildcard.
  paths.push(...written.map((entry) => absolute(root, entry.replace(/^\+|[^/]*[*?].*$/g, ''))));
  paths.push(...pathsInInstallScripts(scripts, root));
  components.manifests.push(...NPM_LOCKS.map((name) => absolute(root, name)));
  components.hasBehavior ||=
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
