import { getOrCompute, RecentMap } from '../util/memo.ts';
import { childOf, commonFolder, coverOf, isWithin, parentOf } from '../util/paths.ts';
import { Checkout } from './checkout.ts';
import { Disk } from './disk.ts';
import { type Answers, Git, GitError } from './git.ts';
import type { Content, Entry, EntryKind, Gap } from './tree.ts';

const CR = 13;

function withoutCrlf(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}

/** The same for a stream, where a CRLF may straddle two chunks. */
export function* chunksWithoutCrlf(chunks: Iterable<Buffer>): Iterable<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  for (const chunk of chunks) {
    const joined = Buffer.concat([held, chunk]);
    const cut = joined.at(-1) === CR ? joined.length - 1 : joined.length;
    held = joined.subarray(cut);
    yield withoutCrlf(joined.subarray(0, cut));
  }
  yield held;
}

/** What a repository ships: the disk, with git's ignore rules, modes and line ends. Outside git, simply the disk. */
export class WorkTree extends Disk {
  /** Repositories that git could not read, with the reason. Every file in them counts. */
  readonly gitFailures = new Map<string, string>();
  readonly focus: readonly string[];
  readonly gitAnswers: Answers;
  readonly #isInFocus: (path: string) => boolean;
  readonly #checkouts = new Map<string, Checkout | undefined>();
  readonly #roots = new RecentMap<string, string | undefined>();

  #last: { folder: string; root: string | undefined } | undefined;

  /** git is asked only about the `focus` folders, until something outside them is wanted. */
  constructor(focus: readonly string[], gitAnswers: Answers = new Map()) {
    super();
    this.gitAnswers = gitAnswers;
    this.focus = focus;
    this.#isInFocus = coverOf(focus);
  }

  override kindOf(path: string): EntryKind | undefined {
    const kind = super.kindOf(path);
    const inFocus = kind === 'file' && !/\/\.git(?:\/|$)/.test(path) && this.#isInFocus(path);
    return inFocus && this.checkoutOf(path)?.isLinkInDisguise(path) ? 'link' : kind;
  }

  override list(folder: string): Entry[] {
    const entries = super.list(folder);
    const root = this.gitRootOf(folder);
    const checkout = root === undefined ? undefined : this.#checkouts.get(root);
    const inFocus = root !== undefined && this.#isInFocus(folder);
    const known = inFocus ? this.checkoutOf(childOf(folder, '*')) : checkout;
    for (const entry of known?.holdsLinks() ? entries : []) {
      if (entry.kind === 'file' && known?.isLinkInDisguise(childOf(folder, entry.name))) entry.kind = 'link';
    }
    return entries;
  }

  override read(path: string, limit: number): Content {
    return this.asShipped(path, super.read(path, limit));
  }

  asShipped(path: string, content: Content): Content {
    const checkout = this.checkoutOf(path);
    if (!checkout || this.isIgnored(path) || this.gitFailures.has(checkout.git.root)) return content;
    content.executable = checkout.isExecutable(path, content.executable);
    const crlf = content.bytes.includes('\r\n') && !content.bytes.includes(0) ? checkout.crlfOf(path) : 'own';
    if (crlf === 'own') return content;
    const bytes = withoutCrlf(content.bytes);
    return { ...content, bytes, size: content.whole ? bytes.length : content.size, forcedCrlf: crlf === 'forced' };
  }

  override chunks(path: string): Iterable<Buffer> {
    const mayBeText = !super.read(path, 0).bytes.includes(0);
    const crlf = mayBeText ? this.checkoutOf(path)?.crlfOf(path) : undefined;
    return crlf && crlf !== 'own' ? chunksWithoutCrlf(super.chunks(path)) : super.chunks(path);
  }

  override linkTarget(path: string): string {
    return super.kindOf(path) === 'file' ? super.read(path, 0).bytes.toString() : super.linkTarget(path);
  }

  override isIgnored(path: string): boolean {
    const checkout = this.checkoutOf(path);
    return (checkout && this.#unlessGitFails(checkout.git.root, () => checkout.isIgnored(path))) ?? false;
  }

  isTracked(path: string): boolean {
    return this.checkoutOf(path)?.isTracked(path) ?? false;
  }

  gapsIn(folder: string): Gap[] {
    const checkout = this.checkoutOf(childOf(folder, '*'));
    const gaps = checkout && this.#unlessGitFails(checkout.git.root, checkout.gaps);
    return gaps?.filter(({ path }) => isWithin(folder, path) || isWithin(path, folder)) ?? [];
  }

  override gitRootOf(folder: string): string | undefined {
    // Files are asked about folder by folder, and comparing a path is quicker than looking it up.
    if (this.#last?.folder === folder) return this.#last.root;
    const root = getOrCompute(this.#roots, folder, () => {
      if (this.isGitRoot(folder)) return folder;
      return parentOf(folder) === folder ? undefined : this.gitRootOf(parentOf(folder));
    });
    this.#last = { folder, root };
    return root;
  }

  /** The repository that holds `path`. A repository's own folder belongs to the one above it, if any. */
  checkoutOf(path: string): Checkout | undefined {
    const root = this.gitRootOf(parentOf(path));
    if (root === undefined || this.gitFailures.has(root)) return undefined;
    const known = this.#checkouts.get(root);
    if (known && isWithin(known.scope, path)) return known;
    const [first, ...others] = this.focus.filter((folder) => isWithin(root, folder));
    const focused = first === undefined || known ? root : commonFolder([first, ...others]);
    const git = known?.git ?? new Git(root, this.focus, { answers: this.gitAnswers });
    const checkout = this.#unlessGitFails(root, () => new Checkout(git, isWithin(focused, path) ? focused : root));
    if (checkout) this.#checkouts.set(root, checkout);
    return checkout;
  }

  #unlessGitFails<Value>(root: string, ask: () => Value): Value | undefined {
    try {
      return ask();
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      this.gitFailures.set(root, error.message);
      return undefined;
    }
  }
}
