import { SkillLintError } from '../util/errors.ts';
import { quote } from '../util/wording.ts';
import { MODE_EXECUTABLE, MODE_LINK, MODE_SUBMODULE } from './git.ts';
import type { GitUrl } from './git-url.ts';
import { assertUnpackable, type PackedFile } from './memory-tree.ts';
import { type RunGit, withScratchRepository } from './scratch-repository.ts';

interface FetchedCommit {
  commit: string;
  /** The part of the repository that was asked for. The files' paths start with it. */
  folder: string | undefined;
  files: PackedFile[];
}

async function splitRefAndFolder(git: RunGit, remote: string, both: string): Promise<Pick<GitUrl, 'ref' | 'folder'>> {
  const listed = await git(['ls-remote', '--heads', '--tags', '--', remote]);
  const refs = [...listed.toString().matchAll(/\t(refs\/\w+\/(\S+))/g)];
  const [, ref, name] =
    refs.find(([, , each]) => `${both}/`.startsWith(`${each}/`)) ?? /^((HEAD|[\da-f]{40}))(?:\/|$)/.exec(both) ?? [];
  if (name === undefined) throw new SkillLintError(`no branch, tag or whole commit id starts ${quote(both, 200)}`);
  return { ref, folder: both.slice(name.length + 1) || undefined };
}

async function readFiles(git: RunGit, commit: string, folder: string | undefined): Promise<PackedFile[]> {
  const only = folder === undefined ? [] : [`${folder}/`];
  const listing = await git(['--literal-pathspecs', 'ls-tree', '-r', '-z', '--long', commit, '--', ...only]);
  const entries = Array.from(
    listing.toString().matchAll(/(?<=^|\0)(\d{6}) \w{1,10} (\w{1,64}) {1,20}(\S{1,20})\t([^\0]*)\0/g),
    ([, mode, id, size, path = '']) => ({ mode, id, size: Number(size) || 0, path }),
  );
  if (folder !== undefined && entries.every(({ path }) => !path.startsWith(`${folder}/`)))
    throw new SkillLintError(`it has no folder ${quote(folder, 200)}`);
  assertUnpackable(entries);
  const ids = entries.flatMap(({ mode, id }) => (mode === MODE_SUBMODULE ? [] : `${id}\n`));
  const output = await git(['cat-file', '--batch'], ids.join(''));
  let at = 0;
  return entries.map(({ mode, size, path }) => {
    if (mode === MODE_SUBMODULE) return { path, kind: 'submodule', executable: false, bytes: Buffer.alloc(0) };
    const start = output.indexOf('\n', at) + 1;
    at = start + size + 1;
    const bytes = output.subarray(start, start + size);
    return { path, kind: mode === MODE_LINK ? 'link' : 'file', executable: mode === MODE_EXECUTABLE, bytes };
  });
}

/** The files of one commit, as git stores them. Nothing is checked out, so no filter, hook or attribute has a say. */
export const fetchCommit = (url: GitUrl): Promise<FetchedCommit> =>
  withScratchRepository(async (git) => {
    const { ref = 'HEAD', folder } = url.refAndFolder
      ? await splitRefAndFolder(git, url.remote, url.refAndFolder)
      : url;
    await git(['fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--', url.remote, ref]);
    const commit = (await git(['rev-parse', '--verify', 'FETCH_HEAD^{commit}'])).toString().trim();
    return { commit, folder, files: await readFiles(git, commit, folder) };
  });
