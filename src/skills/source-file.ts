import { isUtf8 } from 'node:buffer';
import { isStoredInLfs, type LfsPointer, parseLfsPointer, TEXT_NAMES } from '../fs/lfs.ts';
import { type Content, type EntryKind, HEAD_BYTES, type Tree } from '../fs/tree.ts';
import { type Frontmatter, parseFrontmatter } from '../syntax/frontmatter.ts';
import { Markdown } from '../syntax/markdown.ts';
import { Shell } from '../syntax/shell.ts';
import { reasonOf } from '../util/errors.ts';
import { sha256 } from '../util/hash.ts';
import { type Language, languageOf, readShebang, type Shebang } from '../util/language.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { Lines } from '../util/span.ts';

/** What the files of one skill share. */
export interface ReadContext {
  tree: Tree;
  prefilter: boolean;
  textBytesLeft: number;
  parseWorkLeft: number;
}

interface FileDigest {
  sha256: string;
  size: number;
}

const NOTHING: Content = { bytes: Buffer.alloc(0), whole: true, size: 0, executable: false };
/** A closed block of frontmatter in a page other than the entry file, where only its extent matters. */
const PAGE_FRONTMATTER = /^\uFEFF?---[ \t]*\r?\n(?=[\w-]+:)[\s\S]{0,65536}?\n---[ \t]*(?:\r?\n|$)/;

/** One file. It is read at most once and parsed at most once, each on first use, so all rules see the bytes that are hashed. */
export class SourceFile {
  /** From the skill's folder. */
  readonly path: string;
  readonly absolute: string;
  readonly kind: EntryKind;
  /** The parts that were not checked, because they are past a limit. */
  readonly refusals: { why: string; offset: number; harmless: boolean }[] = [];
  /** For `memoize`. */
  readonly memos = new Map<unknown, unknown>();
  readonly #reading: ReadContext;
  readonly #isEntry: boolean;
  #loaded: Content | undefined;
  #isText = false;
  #lfsPointer: SourceFile['lfsPointer'];
  #unreadable: string | undefined;
  #text: string | undefined;
  #lines: Lines | undefined;
  #script: { shebang: Shebang | undefined; language: Language } | undefined;
  #frontmatter: Frontmatter | undefined;
  #markdown: Markdown | undefined;
  #shell: Shell | undefined;
  #digest: FileDigest | undefined;

  constructor(reading: ReadContext, path: string, absolute: string, kind: EntryKind, isEntry = false) {
    this.#reading = reading;
    this.path = path;
    this.absolute = absolute;
    this.kind = kind;
    this.#isEntry = isEntry;
  }

  get #content(): Content {
    this.#loaded ??= this.#load();
    return this.#loaded;
  }

  #load(): Content {
    if (this.kind === 'link' || this.kind === 'special') return NOTHING;
    const reading = this.#reading;
    try {
      // A folder is in the inventory only because listing it failed. Listing it again gives the reason.
      if (this.kind === 'folder') throw new Error(reading.tree.list(this.absolute) && 'it lies too deep');
      const limit = Math.min(LIMITS.textBytes, reading.textBytesLeft);
      const content = reading.tree.read(this.absolute, limit);
      const { bytes } = content;
      const pointer = parseLfsPointer(bytes);
      if (pointer) {
        this.#lfsPointer = { ...pointer, isTracked: isStoredInLfs(reading.tree, this.absolute) };
        if (!this.#lfsPointer.isTracked) return content;
        this.#digest = pointer;
        return { ...content, whole: false, size: pointer.size };
      }
      const firstNul = bytes.indexOf(0);
      // A NUL byte does not stop a shell or a model, so it must not stop the checks on what they would read.
      this.#isText =
        firstNul < 0 ||
        firstNul >= HEAD_BYTES ||
        (bytes[0] === 0x23 && bytes[1] === 0x21) ||
        TEXT_NAMES.test(this.path) ||
        languageOf(this.path, undefined) !== 'other';
      if (!this.#isText)
        return content.size > HEAD_BYTES
          ? { ...content, bytes: Buffer.from(bytes.subarray(0, HEAD_BYTES)), whole: false }
          : content;
      if (content.whole) reading.textBytesLeft -= content.size;
      else if (content.size > LIMITS.textBytes)
        this.refuse(`text over ${formatBytes(LIMITS.textBytes)} is not checked`);
      else this.refuse(`the skill holds over ${formatBytes(LIMITS.textBytesPerSkill)} of text`);
      return content;
    } catch (error) {
      this.#unreadable = reasonOf(error);
      return NOTHING;
    }
  }

  get wasRead(): boolean {
    return this.#loaded !== undefined;
  }

  /** All of a text file, and at least the first 8,000 bytes of any other. */
  get bytes(): Buffer {
    return this.#content.bytes;
  }

  get size(): number {
    return this.#content.size;
  }

  get executable(): boolean {
    return this.#content.executable;
  }

  /** Git's attributes give the file CRLF line ends in every checkout, although `text` has LF. */
  get forcedCrlf(): boolean {
    return this.#content.forcedCrlf ?? false;
  }

  /** Set for a Git LFS pointer, which has no text. If LFS tracks it, `size` and `digest` are those of its content. */
  get lfsPointer(): (LfsPointer & { isTracked: boolean }) | undefined {
    return this.#content && this.#lfsPointer;
  }

  /** Why the file could not be read, if so. */
  get unreadable(): string | undefined {
    return this.#content && this.#unreadable;
  }

  /** Whether `text` holds the file: false for a binary, a link, and what is unreadable or too large. */
  get hasText(): boolean {
    return this.#content.whole && this.#isText;
  }

  /** With any BOM and CRLF kept, so that offsets are the file's own. Empty unless `hasText`. */
  get text(): string {
    this.#text ??= this.hasText ? this.bytes.toString() : '';
    return this.#text;
  }

  get validUtf8(): boolean {
    return !this.hasText || isUtf8(this.bytes);
  }

  get lines(): Lines {
    this.#lines ??= new Lines(this.text);
    return this.#lines;
  }

  get #kindOfScript(): { shebang: Shebang | undefined; language: Language } {
    if (!this.#script) {
      const { bytes } = this;
      // The mark is the second byte, or the fifth after a BOM.
      const shebang = bytes[1] === 0x21 || bytes[4] === 0x21 ? readShebang(bytes.toString('utf8', 0, 300)) : undefined;
      this.#script = { shebang, language: languageOf(this.path, shebang) };
    }
    return this.#script;
  }

  get shebang(): Shebang | undefined {
    return this.#kindOfScript.shebang;
  }

  get language(): Language {
    return this.#kindOfScript.language;
  }

  get isScript(): boolean {
    return this.language !== 'markdown' && this.language !== 'other';
  }

  get frontmatter(): Frontmatter {
    // Past the limit there is no text, yet the first bytes still give the skill its name.
    this.#frontmatter ??= parseFrontmatter(this.hasText ? this.text : this.bytes.toString());
    return this.#frontmatter;
  }

  get markdown(): Markdown {
    if (!this.#markdown) {
      const start = this.#isEntry ? this.frontmatter.bodyStart : (PAGE_FRONTMATTER.exec(this.text)?.[0].length ?? 0);
      this.#markdown = new Markdown(this, Math.min(start, this.text.length), this.#reading.prefilter);
    }
    return this.#markdown;
  }

  /** The whole file as shell code. CRLF and a BOM are faults of their own, so the parser is spared them. */
  get shell(): Shell {
    if (!this.#shell) {
      const { text, lines } = this;
      const code = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
      const clean = code.length === text.length ? undefined : new Lines(code);
      const toFileOffset = (offset: number): number => {
        const line = clean?.lineAt(offset);
        return clean && line ? lines.span(line).start + offset - clean.span(line).start : offset;
      };
      this.#shell = new Shell(
        code.length > LIMITS.parsedBytes || this.spend(code.length) ? code : '',
        (why) => this.refuse(why),
        toFileOffset,
      );
    }
    return this.#shell;
  }

  /** Undefined for what cannot be hashed: a link, a special file, and what is unreadable or past the limit. */
  get digest(): FileDigest | undefined {
    const { bytes, whole, size } = this.#content;
    if (this.kind !== 'file' || this.#unreadable || size > LIMITS.fileBytes) return undefined;
    try {
      this.#digest ??= whole
        ? { sha256: sha256(bytes), size }
        : digestOfChunks(this.#reading.tree.chunks(this.absolute));
    } catch (error) {
      this.#unreadable = reasonOf(error);
    }
    return this.#digest;
  }

  spend(work: number, offset = 0): boolean {
    this.#reading.parseWorkLeft -= work;
    if (this.#reading.parseWorkLeft < 0) this.refuse('the skill holds too much markup and shell code to parse', offset);
    return this.#reading.parseWorkLeft >= 0;
  }

  /** `harmless` is for a limit that cannot hide anything, which is listed but is no error. */
  refuse(why: string, offset = 0, harmless = false): void {
    if (!this.refusals.some((refusal) => refusal.why === why)) this.refusals.push({ why, offset, harmless });
  }
}

export function digestOfChunks(chunks: Iterable<Buffer>): FileDigest {
  let size = 0;
  function* counted(): Iterable<Buffer> {
    for (const chunk of chunks) {
      size += chunk.length;
      yield chunk;
    }
  }
  return { sha256: sha256(counted()), size };
}

export function readContextFor(tree: Tree, prefilter = true): ReadContext {
  return { tree, prefilter, textBytesLeft: LIMITS.textBytesPerSkill, parseWorkLeft: LIMITS.parseWorkPerSkill };
}

/** The subject of a finding that stands for more than can be counted, so that any change to the file makes it new. */
export const wholeTextOf = (file: SourceFile): string => sha256(file.text.replaceAll('\r\n', '\n'));
