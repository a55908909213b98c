import {
  type Declaration,
  defineRule,
  groupBy,
  isObject,
  type JsonPath,
  listOf,
  locateInManifest,
  manifestsOf,
  memoize,
  otherManifestsOf,
  type PackageFile,
  pathsListedIn,
  pluginFiles,
  pluginsOf,
  posix,
  quote,
  type Report,
  STANDARD_HOOKS,
} from '../../src/rule-api.ts';
import { hookFiles, marketplace } from './utils/examples.ts';

type Conflict = Pick<Report, 'message' | 'help' | 'severity' | 'convention'> & { at: JsonPath };

const COMPONENTS = ['skills', 'commands', 'agents', 'hooks'];

/** What follows a plus sign is build metadata, which makes no other version. */
const releaseOf = (version: string): string | undefined => version.split('+', 1)[0];

/** `isSole` is false where several entries share a folder, and so cannot all have its name and version. */
function conflictsBetween({ data: entry }: Declaration, { data: own }: Declaration, isSole: boolean): Conflict[] {
  const listed = COMPONENTS.filter((key) => entry[key] !== undefined);
  if (entry.strict === false && listed.length > 0) {
    const message = `This entry lists ${listOf(listed.map((key) => quote(key)))} with "strict": false, and its plugin also has a plugin.json, so Claude Code fails to load the plugin.`;
    return [{ at: ['strict'], message, help: 'Remove "strict": false, or the plugin.json.' }];
  }
  const results = {
    version: 'Claude Code goes by plugin.json, so one of them misleads whoever waits for an update',
    name: 'The plugin is installed by one name, and its skills are called by the other',
  };
  return Object.entries(isSole ? results : {}).flatMap(([key, result]): Conflict[] => {
    const [ours, theirs] = [entry[key], own[key]];
    if (typeof ours !== 'string' || typeof theirs !== 'string' || releaseOf(ours) === releaseOf(theirs)) return [];
    const message = `This entry's ${key} is ${quote(ours)}, and its plugin.json says ${quote(theirs)}. ${result}.`;
    const help = key === 'version' ? 'Make them agree, or leave the version out of the entry.' : 'Make them agree.';
    return [{ at: [key], message, help, severity: 'warning', convention: key }];
  });
}

function repeatedHooksIn({ data, at }: Declaration): Conflict[] {
  const seen = new Set<string>();
  return pathsListedIn(data.hooks).flatMap(([place, written]): Conflict[] => {
    const path = posix.normalize(written);
    const found = { at: ['hooks', ...place], help: 'Remove it from "hooks".' };
    if (seen.has(path) && at.length === 0)
      return [{ ...found, message: `${quote(written)} is listed twice, so Claude Code fails to load the hooks.` }];
    seen.add(path);
    if (path === posix.normalize(STANDARD_HOOKS)) {
      const message = `Claude Code loads ${quote(written)} by itself, and older versions fail to load the hooks if it is listed as well.`;
      return [{ ...found, message, severity: 'warning' }];
    }
    if (at.length === 0) return [];
    const message = 'Claude Code loads no file of hooks that a marketplace entry lists.';
    return [
      { ...found, message, help: 'List it in plugin.json, or move it to hooks/hooks.json.', severity: 'warning' },
    ];
  });
}

const entryNamesOf = memoize(
  ({ data }: PackageFile) => new Set([data?.plugins].flat().map((entry) => (isObject(entry) ? entry.name : undefined))),
);

/** A dependency that names no other marketplace is sought in that of the entry. */
function absentDependenciesOf({ manifest, at, data }: Declaration): Conflict[] {
  return (at.length > 0 && Array.isArray(data.dependencies) ? data.dependencies : []).flatMap((needed, index) => {
    const [name, from] = isObject(needed) ? [needed.name, needed.marketplace] : String(needed).split('@');
    const isHere = from === undefined || from === manifest.data?.name;
    if (typeof name !== 'string' || /\s/.test(name) || !isHere || entryNamesOf(manifest).has(name)) return [];
    const message = `This entry depends on ${quote(name)}, which the marketplace does not list, so it cannot be installed.`;
    return { at: ['dependencies', index], message, help: 'Add an entry for it, or write "NAME@MARKETPLACE".' };
  });
}

function repeatedEntriesIn({ kind, data }: PackageFile): Conflict[] {
  const entries = kind === 'marketplace' && Array.isArray(data?.plugins) ? [...data.plugins.entries()] : [];
  return [...groupBy(entries, ([, entry]) => (isObject(entry) ? entry.name : undefined))].flatMap(
    ([name, [, second]]) =>
      typeof name === 'string' && second
        ? {
            at: ['plugins', second[0], 'name'],
            message: `Two entries are named ${quote(name)}, so only one can be installed.`,
            help: 'Rename one, or remove it.',
          }
        : [],
  );
}

export default defineRule({
  id: 'package/conflicting-manifests',
  summary: 'Manifests define one thing twice, or disagree about it.',
  why: `With \`"strict": false\`, an entry of marketplace.json that lists components is the whole definition of its plugin. If the plugin also has a plugin.json, Claude Code installs it and then fails to load it. Two entries of one name, an entry that depends on a plugin that its marketplace lacks, and a file of hooks that is listed twice, are errors too.

These are warnings: an entry whose version or name differs from its plugin.json, another version in the plugin's manifest for Codex, Copilot or Cursor (build metadata after a \`+\` does not count), a \`hooks/hooks.json\` that is listed although it loads by itself, and a file of hooks that only an entry lists.`,
  severity: 'error',
  examples: () => ({
    bad: [
      { title: 'Both define it', files: { ...marketplace({ strict: false, skills: ['./skills'] }), ...pluginFiles() } },
      {
        title: 'One version was raised',
        files: { ...marketplace({ version: '1.0.0' }), ...pluginFiles({ version: '1.1.0' }) },
      },
      {
        title: 'The standard hooks are listed',
        files: { ...hookFiles('date'), ...pluginFiles({ hooks: STANDARD_HOOKS }) },
      },
    ],
    good: [
      {
        title: "Build metadata in Codex's version",
        files: {
          ...pluginFiles({ version: '1.1.0' }),
          '/.codex-plugin/plugin.json': '{ "name": "garden", "version": "1.1.0+codex.7" }\n',
        },
      },
      { title: 'The entry alone', files: marketplace({ strict: false, skills: ['./skills'] }) },
      { title: 'The entry adds to plugin.json', files: { ...marketplace({ skills: ['./skills'] }), ...pluginFiles() } },
    ],
  }),
  checkLibrary(library, { report }) {
    const tell = (manifest: PackageFile, base: JsonPath, conflicts: Conflict[]): void => {
      for (const { at, ...conflict } of conflicts)
        report({ ...locateInManifest(manifest, [...base, ...at]), ...conflict, hosts: ['claude-code'] });
    };
    for (const manifest of manifestsOf(library).keys()) tell(manifest, [], repeatedEntriesIn(manifest));
    for (const other of otherManifestsOf(library)) {
      const own = library.packages.in(other.root).find(({ kind }) => kind === 'plugin');
      const [ours, theirs] = [other.data?.version, own?.data?.version];
      if (typeof ours !== 'string' || typeof theirs !== 'string' || other.data?.plugins) continue;
      if (releaseOf(ours) === releaseOf(theirs)) continue;
      report({
        ...locateInManifest(other, ['version']),
        severity: 'warning',
        convention: other.host,
        message: `The plugin's version is ${quote(ours)} for ${other.host}, and ${quote(theirs)} for Claude Code.`,
        help: 'Make them agree.',
      });
    }
    for (const { declarations } of pluginsOf(library)) {
      const own = declarations.find(({ manifest }) => manifest.kind === 'plugin');
      const byManifest = groupBy(declarations, ({ manifest }) => manifest);
      for (const each of declarations) {
        const isSole = byManifest.get(each.manifest)?.length === 1;
        const conflicts = own && each !== own ? conflictsBetween(each, own, isSole) : [];
        tell(each.manifest, each.at, [...conflicts, ...repeatedHooksIn(each), ...absentDependenciesOf(each)]);
      }
    }
  },
});
