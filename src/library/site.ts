import type { EntryKind } from './tree.ts';

export interface FileRef {
  /** From the skill's folder. */
  path: string;
  /** A folder is listed only when it could not be read. */
  kind: EntryKind;
}

/** Where a skill was found and which files it has, before any is read. All paths are absolute unless said otherwise. */
export interface Site {
  /** What identifies the skill: its folder, or its file if it is loose. */
  path: string;
  /** What its relative paths start from. */
  folder: string;
  entry: FileRef;
  /** `loose` is a lone Markdown file. `link` and `unreadable` stand where a skill's folder should, and hold no files. */
  form: 'folder' | 'loose' | 'link' | 'unreadable';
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
  /** The top of the tree that it was found in. Nothing above this is read. */
  boundary: string;
}
