import { resolveLinks, type Tree } from '../../fs/tree.ts';
import { isWithin, selfAndAncestors } from '../../util/paths.ts';
import type { SourceFile } from '../source-file.ts';

/** A package manifest that hosts or npm read. */
export interface PackageFile {
  kind: 'npm' | 'plugin' | 'marketplace';
  /** The package's folder. */
  root: string;
  file: SourceFile;
  /** Undefined if it is not a JSON object. */
  data: Record<string, unknown> | undefined;
}

export type JsonPath = readonly (string | number)[];

/** The skills that a host installs as one: a Pi package, or a Claude Code plugin. */
export interface Bundle {
  host: 'pi' | 'claude-code';
  manifest: PackageFile;
  /** The object in the manifest whose `skills` key lists them, or would. */
  at: JsonPath;
  /** The value of that key. */
  listed: unknown;
  root: string;
  /** The conventional folder, `skills`. */
  home: string;
  /** Whether the host reads `home` without being told to. */
  scansHome: boolean;
  /** Where the host looks, with links resolved. For a glob, the folder that it starts from. */
  paths: ReadonlySet<string>;
  claim(path: string): Claim | undefined;
}

/** A bundle's hold on a skill. */
export interface Claim {
  bundle: Bundle;
  /** The folder through which the host reaches the skill, which may be the skill's own. */
  root: string;
  /** The manifest reaches the skill, and then leaves it out on purpose. */
  excluded: boolean;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

export const textsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

/** Where a path in a package leads. Undefined if that is outside the package, where nothing may be read. */
export function realPathIn(tree: Tree, root: string, path: string): string | undefined {
  if (!isWithin(root, path) || path.length > 4_096) return undefined;
  const isLinked = selfAndAncestors(path, root).some((step) => step !== root && tree.kindOf(step) === 'link');
  const real = isLinked ? (resolveLinks(tree, path) ?? path) : path;
  return isWithin(root, real) ? real : undefined;
}
