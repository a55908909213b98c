import { resolveLinks, type Tree } from '../fs/tree.ts';
import { SkillLintError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { absolute, isWithin, parentOf, relative } from '../util/paths.ts';
import { quote } from '../util/wording.ts';
import { assertValid, parseJson, parseYaml, readText } from './data-file.ts';
import { assertRulesExist } from './policy.ts';
import { type Config, type ConfigFile, DEFAULT_CONFIG } from './types.ts';
import { assertWaivable } from './waivers.ts';

interface ConfigSource {
  tree: Tree;
  cwd: string;
  /** The files that a config names must lie in here. */
  boundary: string;
  /** Without it, the names of rules are not checked. */
  ruleIds?: readonly string[];
}

interface LoadedConfig {
  config: Config;
  /** Every file that went into it. */
  files: string[];
}

export function loadConfig(file: string, source: ConfigSource): LoadedConfig {
  const loaded: LoadedConfig = { config: { ...DEFAULT_CONFIG }, files: [] };
  applyFile(file, source, loaded, []);
  return loaded;
}

function readData(file: string, { tree, cwd, boundary }: ConfigSource, loaded: LoadedConfig): unknown {
  const label = relative(cwd, file);
  const real = resolveLinks(tree, file) ?? file;
  if (!isWithin(boundary, real)) {
    throw new SkillLintError(
      `${label} lies outside the repository, so it is not read.`,
      'Copy it in, or install it as a package.',
    );
  }
  if (loaded.files.push(file) > LIMITS.configFiles)
    throw new SkillLintError(`The config names over ${LIMITS.configFiles} files.`);
  if (/\.[cm]?[jt]s$/.test(file))
    throw new SkillLintError(`${label} is code, and a config is only ever data.`, 'Write it as JSON or YAML.');
  const text = readText(tree, real, label, LIMITS.configBytes);
  return /\.ya?ml$/i.test(file) ? parseYaml(text, label) : parseJson(text, label);
}

function applyFile(file: string, source: ConfigSource, loaded: LoadedConfig, chain: readonly string[]): void {
  const label = relative(source.cwd, file);
  if (chain.includes(file)) throw new SkillLintError(`${label}: "extends" leads back to this file.`);
  const written = assertValid<ConfigFile>('config', readData(file, source, loaded), label);
  const named = (key: string, path: string): string => {
    const target = absolute(parentOf(file), path);
    if (isWithin(source.boundary, target) && !source.tree.kindOf(target)) {
      throw new SkillLintError(
        `${label}: "${key}" names ${quote(path)}, which does not exist.`,
        'Give a path from the folder of that config.',
      );
    }
    return target;
  };
  for (const base of [written.extends ?? []].flat())
    applyFile(named('extends', base), source, loaded, [...chain, file]);

  const overrides = (written.overrides ?? []).map(({ files, rules }) => ({ files: [files].flat(), rules }));
  const layers = [...(written.rules ? [{ rules: written.rules }] : []), ...overrides];
  for (const { rules } of layers) {
    if (source.ruleIds) assertRulesExist(Object.keys(rules), source.ruleIds, label);
    for (const key of Object.keys(rules).filter((name) => /\/\*?$/.test(name))) {
      throw new SkillLintError(
        `${label}: ${quote(key)} is not a rule.`,
        `Write a group as ${quote(key.split('/')[0] as string)}.`,
      );
    }
  }
  for (const waiver of written.waivers ?? []) assertWaivable(waiver, source.ruleIds, label);
  const { config } = loaded;
  const waivers = [...(config.waivers ?? []), ...(written.waivers ?? [])];
  const schema =
    typeof written.schema === 'string' ? readData(named('schema', written.schema), source, loaded) : written.schema;
  if (schema !== undefined && (typeof schema !== 'object' || schema === null || Array.isArray(schema))) {
    throw new SkillLintError(`${label}: "schema" must name a file that holds a JSON Schema object.`);
  }
  loaded.config = {
    roots: written.roots ?? config.roots,
    ignore: [...config.ignore, ...(written.ignore ?? [])],
    hosts: written.hosts ?? config.hosts,
    preset: written.preset ?? config.preset,
    layers: [...config.layers, ...layers],
    schema: (schema as Config['schema']) ?? config.schema,
    approval: written.approval ?? config.approval,
    ...(waivers.length > 0 && { waivers }),
  };
}
