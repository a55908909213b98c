import type { Tree } from '../fs/tree.ts';
import type { LibrarySkill } from '../skills/facts.ts';
import type { PackageFile, Packages } from '../skills/packages/packages.ts';

/** The skills and packages that a run found. */
export interface LibraryContents {
  /** Every skill found, sorted by path, including those that `--changed` leaves unlinted. */
  skills: readonly LibrarySkill[];
  /** The package manifests in and above the linted paths. */
  packageFiles: readonly PackageFile[];
  packages: Packages;
  tree: Tree;
  /** The paths that the run was given. */
  targets: readonly string[];
  /** Whether the config leaves a path out. Folders are passed with a final slash. */
  excludes(path: string): boolean;
  /** The folders that were searched whole. Of any other, only some skills may be known. */
  searched: readonly string[];
}
