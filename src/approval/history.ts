import { type Git, GitError } from '../fs/git.ts';
import { GitTree } from '../fs/git-tree.ts';
import { sha256 } from '../util/hash.ts';
import { LIMITS } from '../util/limits.ts';
import { childOf, commonFolder, isWithin, parentOf, relative } from '../util/paths.ts';
import { hashedForm } from './entry.ts';
import type { ManifestFile } from './types.ts';

/** An approved file, with the absolute path that it was approved at. */
export type Wanted = readonly [path: string, file: ManifestFile];

/** Past this many paths, git is asked about the folder that holds them all. */
const MOST_PATHSPECS = 200;
const MOST_COMMITS = 200;

/** The blobs that the latest commits to touch these paths gave them, or took from them. */
function blobsInLog(git: Git, pathspecs: readonly string[]): [path: string, id: string][] {
  const options = ['--raw', '-z', '-m', '--no-abbrev', '--no-renames', '--no-show-signature', '--format='];
  const records = git.records(['log', ...options, `-${MOST_COMMITS}`, 'HEAD', '--', ...pathspecs]);
  return records.flatMap((record, at) => {
    const ids = /^\n?:\d{6} \d{6} (\w+) (\w+) \w+$/.exec(record)?.slice(1) ?? [];
    return ids
      .filter((id) => /[^0]/.test(id))
      .map((id): [string, string] => [childOf(git.root, records[at + 1] ?? ''), id]);
  });
}

/** Finds approved bytes in a repository's history, by SHA-256. Bytes count only if they have the approved hash. */
export function approvedBytes(git: Git, wanted: readonly Wanted[]): Map<string, Buffer> {
  const found = new Map<string, Buffer>();
  const inHead = (pathspecs: string[]) =>
    [...git.entries(pathspecs, 'HEAD')].map(([path, { id }]) => [path, id] as const);
  const inIndex = (pathspecs: string[]) => [...git.entries(pathspecs)].map(([path, { id }]) => [path, id] as const);
  for (const search of [inHead, inIndex, (pathspecs: string[]) => blobsInLog(git, pathspecs)]) {
    const left = new Map(
      wanted.filter(
        ([path, file]) => !found.has(file.sha256) && file.size <= LIMITS.textBytes && isWithin(git.root, path),
      ),
    );
    const [first, ...others] = left.keys();
    if (first === undefined) break;
    const paths = left.size > MOST_PATHSPECS ? [commonFolder([parentOf(first), ...others])] : [first, ...others];
    try {
      const blobs = search(paths.map((path) => relative(git.root, path))).filter(([path]) => left.has(path));
      const entries = new Map(blobs.map(([, id]) => [childOf(git.root, id), { mode: '100644', id }]));
      const tree = new GitTree(git, entries);
      tree.prefetch([...entries.keys()]);
      for (const [path, id] of blobs) {
        const file = left.get(path) as ManifestFile;
        const bytes = hashedForm(file, tree.read(childOf(git.root, id), LIMITS.textBytes).bytes);
        if (sha256(bytes) === file.sha256) found.set(file.sha256, bytes);
      }
    } catch (error) {
      // A new repository has no commit, and a partial clone lacks old files.
      if (!(error instanceof GitError)) throw error;
    }
  }
  return found;
}
