import { parseJson, readText } from '../../config/data-file.ts';
import { Disk, realPath } from '../../fs/disk.ts';
import { isObject, textsOf } from '../../skills/packages/bundle.ts';
import { localPluginsOf } from '../../skills/packages/claude.ts';
import { type PackageFile, parseObject } from '../../skills/packages/packages.ts';
import { SkillLintError } from '../../util/errors.ts';
import { LIMITS } from '../../util/limits.ts';
import { getOrCompute } from '../../util/memo.ts';
import { absolute, isWithin, nameOf } from '../../util/paths.ts';
import { commandsIn, type Invocable, skillAt, skillsIn, statsOf } from './invocables.ts';

type Json = Record<string, unknown>;

export interface Plugin {
  name: string;
  root: string;
  /** Its manifest, and its entry in a marketplace. */
  declarations: Json[];
}

const textAt = (file: string): string | undefined =>
  statsOf(file) && readText(new Disk(), realPath(file), file, LIMITS.recordBytes);

/** Claude Code's own records. Without them there is no telling what it loads, so a damaged one throws. */
function readRecord(file: string): Json {
  const data = parseJson(textAt(file) ?? '{}', file);
  if (!isObject(data)) throw new SkillLintError(`${file} is not a JSON object.`);
  return data;
}

const readManifest = (root: string, name: string): Json =>
  parseObject(textAt(`${root}/.claude-plugin/${name}.json`) ?? '') ?? {};

function pluginAt(root: string, fallbackName: string, entry: Json = {}): Plugin {
  const manifest = readManifest(root, 'plugin');
  return {
    root,
    name: typeof manifest.name === 'string' ? manifest.name : fallbackName,
    declarations: [manifest, entry],
  };
}

/** The plugins that are installed for the user, or for one of the `projects`. */
export function installedPlugins(configFolder: string, projects: readonly string[]): Plugin[] {
  const { plugins } = readRecord(`${configFolder}/plugins/installed_plugins.json`);
  if (!isObject(plugins)) return [];
  const marketplaces = readRecord(`${configFolder}/plugins/known_marketplaces.json`);
  const catalogues = new Map<string, Json>();
  return Object.entries(plugins).flatMap(([key, installs]) => {
    const [, name = key, marketplace = ''] = /^(.+)@(.*)$/s.exec(key) ?? [];
    const known = marketplaces[marketplace];
    const { installLocation, source } = isObject(known) ? known : ({} as Json);
    const root = typeof installLocation === 'string' ? absolute(installLocation) : undefined;
    const data = root === undefined ? {} : getOrCompute(catalogues, root, () => readManifest(root, 'marketplace'));
    const entry = [data.plugins].flat().find((each): each is Json => isObject(each) && each.name === name);
    // A marketplace that is a folder on this machine is run where it lies, and its copy in the cache is not.
    const isFolder = isObject(source) && (source.source === 'directory' || source.source === 'file');
    const local = isFolder
      ? localPluginsOf({ root, data } as PackageFile).find((each) => each.entry === entry)?.folder
      : undefined;
    return [installs].flat().flatMap((install) => {
      const { installPath, projectPath } = isObject(install) ? install : ({} as Json);
      if (typeof projectPath === 'string' && !projects.some((project) => isWithin(absolute(projectPath), project)))
        return [];
      const folder = textsOf([local, installPath]).find(statsOf);
      return folder === undefined ? [] : pluginAt(absolute(folder), name, entry);
    });
  });
}

/** A folder among the skills that has a manifest is loaded as a plugin, and its hooks run unasked. */
export const pluginsAmong = (skills: readonly Invocable[]): Plugin[] =>
  skills.filter(({ path }) => statsOf(`${path}/.claude-plugin`)).map(({ path, id }) => pluginAt(path, id));

export function invocablesOf({ name, root, declarations }: Plugin): Invocable[] {
  const declared = (key: string): string[] => [
    ...new Set([key, ...declarations.flatMap((each) => textsOf(each[key]))].map((path) => absolute(root, path))),
  ];
  const skills = declared('skills').flatMap((path) => [skillAt(path, nameOf(path)), ...skillsIn(path)]);
  const commands = declared('commands').flatMap((path): Invocable[] =>
    statsOf(path)?.isFile() ? [{ path, page: path, id: nameOf(path).replace(/\.md$/i, '') }] : commandsIn(path),
  );
  return [skillAt(root, name), ...skills, ...commands].map((each) => ({ ...each, prefix: name, packageRoot: root }));
}
