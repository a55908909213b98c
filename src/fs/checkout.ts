import { getOrCompute, once } from '../util/memo.ts';
import { childOf, isWithin, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { Disk } from './disk.ts';
import { type Git, MODE_EXECUTABLE, MODE_LINK, MODE_SUBMODULE } from './git.ts';
import type { IndexListing } from './index-listing.ts';
import type { Gap } from './tree.ts';

/** Asking about line ends reads every file named, so it is done by folder until that many calls cost more. */
const FOLDERS_ASKED_ALONE = 12;

type Crlf = 'own' | 'converted' | 'forced';

/** What git knows about the files of a work tree, below `scope`. */
export class Checkout {
  readonly git: Git;
  readonly scope: string;
  readonly #index: IndexListing;
  /** The modes of what is not a plain file, by absolute path. */
  readonly #modes = new Map<string, string>();
  readonly #lineEnds = new Map<string, Map<string, Crlf>>();

  constructor(git: Git, scope: string) {
    this.git = git;
    this.scope = scope;
    this.#index = git.index([relative(git.root, scope)]);
    for (const [file, mode] of this.#index.specialModes()) this.#modes.set(childOf(git.root, file), mode);
  }

  isTracked(path: string): boolean {
    return this.#index.has(relative(this.git.root, path));
  }

  readonly gaps: () => Gap[] = once(() => {
    const { git } = this;
    const disk = new Disk();
    const isSparse = disk.kindOf(`${disk.gitFolderOf(git.root)}/info/sparse-checkout`);
    const tagged = isSparse ? git.records(['ls-files', '-z', '-t', '--', relative(git.root, this.scope)]) : [];
    const leftOut = tagged.flatMap((record) => (record.startsWith('S ') ? childOf(git.root, record.slice(2)) : []));
    const isSubmodule = (path: string): boolean => this.#modes.get(path) === MODE_SUBMODULE;
    const gaps: Gap[] = leftOut.flatMap((path) =>
      isSubmodule(path) || disk.kindOf(path) ? [] : { path, cause: 'sparse' },
    );
    for (const [path, mode] of this.#modes)
      if (mode === MODE_SUBMODULE && !disk.isGitRoot(path)) gaps.push({ path, cause: 'submodule' });
    return gaps;
  });

  /** Nothing that is tracked is ignored, so in a clean checkout git is spared its own walk of the tree. */
  isIgnored(path: string): boolean {
    if (this.isTracked(path)) return false;
    const ignored = this.#ignored();
    return ignored.size > 0 && selfAndAncestors(path, this.git.root).some((above) => ignored.has(above));
  }

  readonly #ignored = once(() => {
    const { git } = this;
    // git fails when told to list folders below an ignored one, so it is asked from the scope's top-level folder.
    const top = relative(git.root, this.scope).split('/')[0] as string;
    const paths = git.records([
      'ls-files',
      '-z',
      '--others',
      '--ignored',
      '--exclude-standard',
      '--directory',
      '--',
      top,
    ]);
    return new Set(paths.map((path) => childOf(git.root, path.replace(/\/$/, ''))));
  });

  readonly holdsLinks: () => boolean = once(() => [...this.#modes.values()].includes(MODE_LINK));

  /** Where links cannot be made, git writes each as a plain file that holds its target. */
  isLinkInDisguise(path: string): boolean {
    return this.holdsLinks() && this.#modes.get(path) === MODE_LINK && this.git.isOff('core.symlinks', false);
  }

  /** The bit that `git add` would record. */
  isExecutable(path: string, onDisk: boolean): boolean {
    const recorded = this.#modes.get(path) === MODE_EXECUTABLE;
    return recorded === onDisk || !this.git.isOff('core.filemode', false) ? onDisk : recorded;
  }

  /** Whether a file's CRLF line ends are its own, or git's doing and absent from what it stores. */
  crlfOf(path: string): Crlf {
    const everything = this.#lineEnds.size >= FOLDERS_ASKED_ALONE || !isWithin(this.scope, parentOf(path));
    const folder = everything ? this.scope : parentOf(path);
    return getOrCompute(this.#lineEnds, folder, () => this.#askLineEnds(folder)).get(path) ?? 'own';
  }

  #askLineEnds(folder: string): Map<string, Crlf> {
    const answers = new Map<string, Crlf>();
    const args = [
      'ls-files',
      '-z',
      '--eol',
      '--cached',
      '--others',
      '--exclude-standard',
      '--',
      relative(this.git.root, folder),
    ];
    for (const record of this.git.records(args)) {
      const [, stored, onDisk, attribute = '', path = ''] =
        /^i\/(\S*) +w\/(\S*) +attr\/([^\t]*)\t(.*)$/s.exec(record) ?? [];
      if (onDisk !== 'crlf' && onDisk !== 'mixed') continue;
      const converts = attribute.trim() ? attribute.startsWith('text') : !this.git.isOff('core.autocrlf', true);
      if (!converts || stored === 'crlf' || stored === 'mixed') continue;
      answers.set(childOf(this.git.root, path), attribute.includes('eol=crlf') ? 'forced' : 'converted');
    }
    return answers;
  }
}
