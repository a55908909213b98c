import type { Skill } from '../../skills/skill.ts';
import type { SourceFile } from '../../skills/source-file.ts';
import { memoize } from '../../util/memo.ts';
import { lineAfter, lineBefore } from '../../util/span.ts';
import { fileIndexOf } from './file-index.ts';
import type { Mention } from './find.ts';
import { REACH } from './outline.ts';

/** Whose machine a home folder is on: provably the author's, probably some person's, or a server's or container's. */
export type Machine = 'author' | 'person' | 'remote';

const REMOTE = /(?<![\w./-])(?:ssh|scp|sftp|docker|dockerfile|podman|kubectl|useradd|container|mount)\b/i;
/** Only a computer that a person sits at has these. */
const WORKSTATION = /\/Users\/|^\/home\/[^/]+\/(?:Documents|Desktop|Downloads|Dropbox|[Pp]rojects|\.claude)\//;

/** The name of the account, and what lies below its home. */
export function partsOfHome(path: string): { account: string; below: string[] } {
  const [account = '', ...below] = path
    .slice(path.search(/\/(?:Users|home)\//))
    .split('/')
    .slice(2);
  return { account, below };
}

/** Whether the path ends in a file of this skill or of one beside it. A bare file name could be anyone's. */
function endsInLibrary(skill: Skill, path: string, below: string[]): boolean {
  if (fileIndexOf(skill).endingOf(path)?.includes('/')) return true;
  return below
    .slice(0, -1)
    .some(
      (folder, at) =>
        skill.probe(`../${folder}/SKILL.md`) === 'file' && skill.probe(`../${below.slice(at).join('/')}`) === 'file',
    );
}

/** The words of a file that are no part of a path or address. */
const wordsOf = memoize(({ text }: SourceFile) => new Set(text.toLowerCase().match(/(?<![\w/.-])[a-z][\w-]{1,40}/g)));

export function machineOf(skill: Skill, file: SourceFile, { path, start, end }: Mention): Machine {
  const { text } = file;
  const { account, below } = partsOfHome(path);
  const isSentAway = REMOTE.test(lineBefore(text, start));
  if (!isSentAway && endsInLibrary(skill, path, below)) return 'author';
  // A mount or a copy has the user's own machine at one end.
  if (WORKSTATION.test(path)) return 'person';
  // A service's account is named after the product that the page is about, or is the one that it logs in to.
  const isService = wordsOf(file).has(account.toLowerCase());
  return isService || REMOTE.test(text.slice(Math.max(0, start - REACH), end) + lineAfter(text, end))
    ? 'remote'
    : 'person';
}
