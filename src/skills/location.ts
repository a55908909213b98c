import type { EntryKind } from '../fs/tree.ts';
import { absolute, childOf } from '../util/paths.ts';

export interface FileRef {
  /** From the skill's folder. */
  path: string;
  /** A folder is listed only when it could not be read. */
  kind: EntryKind;
  /** Where the bytes lie, for a file that a package reaches through a link. */
  real?: string;
  /** Its package may read it, though only by way of a whole folder or of a page outside it, so no rule is run on it. */
  hashedOnly?: true;
  /** A package's manifest or one of its skills names it, or the folder that it lies in. */
  isEntered?: true;
}

/** Where a skill was found and which files it has, before any is read. All paths are absolute unless said otherwise. */
export interface SkillLocation {
  /** What identifies the skill: its folder, or its file if it is loose. */
  path: string;
  /** What its relative paths start from. */
  folder: string;
  entry: FileRef;
  /**
   * `loose` is a lone Markdown file. `link` and `unreadable` stand where a skill's folder should, and hold no files.
   * `package` is no skill, but what a plugin or a Pi package runs beside its skills. Its `entry` is its manifest.
   */
  form: 'folder' | 'loose' | 'link' | 'unreadable' | 'package';
  /** The name that a package's manifest gives it. */
  name?: string;
  /** The unfetched submodules, and the files left out of a sparse checkout, that a package leads to. */
  lacks?: string[];
  /** For a package, `files` has only what its manifests and skills name, and not what those files lead to. */
  isShallow?: boolean;
  /** Every file that ships, the entry file and those of nested skills included. */
  files: FileRef[];
  /** Files and folders that git ignores, from the skill's folder. */
  ignored: string[];
  /** It has more files than the limit, and `files` is cut short. */
  overflows: boolean;
  /** The skill that this one lies in, and those that lie in this one. */
  outer: string | undefined;
  inner: string[];
  /** Other paths that lead here through links. */
  aliases: string[];
  /** No host or installer loads it. It is a blank to copy, or else a fixture, an archived copy or a part for a build. */
  unloaded?: 'template' | 'sample';
  /** No host or installer finds it, yet it may be in use: as a chapter of another skill, or by a copy made by hand. */
  isUnfound?: true;
  /** The top of the tree that it was found in. Nothing above this is read. */
  boundary: string;
}

/** Where a file's bytes lie. Only a package can have files above its folder. */
export const placeOf = ({ folder }: SkillLocation, { path, real }: FileRef): string =>
  real ?? (path.startsWith('../') ? absolute(folder, path) : childOf(folder, path));
