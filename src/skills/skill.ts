import { type EntryKind, resolveLinks, type Tree } from '../fs/tree.ts';
import type { Layout } from '../hosts/layout.ts';
import { judgeLoading, type Loading } from '../hosts/verdicts.ts';
import { type Frontmatter, headerOf } from '../syntax/frontmatter.ts';
import { getOrCompute, once } from '../util/memo.ts';
import { absolute, isWithin, nameOf, parentOf, relative } from '../util/paths.ts';
import { type FileRef, placeOf, type SkillLocation } from './location.ts';
import type { HostChoice, Placement } from './placement.ts';
import { readContextFor, SourceFile } from './source-file.ts';

export interface SkillContext {
  tree: Tree;
  prefilter: boolean;
  /** Skills that lie side by side ask about the same few paths. */
  probed: Map<string, EntryKind | 'none'>;
  /** And they read the same few files, by the path that leads there and where it ends. */
  outside: Map<string, SourceFile>;
  excludes(path: string): boolean;
}

const MOST_OUTSIDE_FILES = 8;
const VENDORED = /(?:^|\/)(?:node_modules|\.git|\.?venv|site-packages)\//;

/** A skill as rules see it. Everything is read and parsed on first use. */
export class Skill {
  readonly location: SkillLocation;
  readonly placement: Placement;
  /** The SKILL.md, or what stands in its place. */
  readonly entry: SourceFile;
  /** Every file that ships. This is what is hashed. */
  readonly files: readonly SourceFile[];
  /** What was asked about paths outside the skill, so that a cached result can be held against them. */
  readonly probes = new Map<string, string>();
  /** For `memoize`. */
  readonly memos = new Map<unknown, unknown>();
  readonly #context: SkillContext;
  readonly #byPath = new Map<string, SourceFile>();
  #isReadable: boolean | undefined;

  constructor(location: SkillLocation, placement: Placement, context: SkillContext) {
    this.location = location;
    this.placement = placement;
    this.#context = context;
    const reading = readContextFor(context.tree, context.prefilter);
    const open = (file: FileRef): SourceFile =>
      new SourceFile(reading, file.path, placeOf(location, file), file.kind, file.path === location.entry.path);
    this.files = location.files.map(open);
    for (const file of this.files) this.#byPath.set(file.path, file);
    this.entry = this.#byPath.get(location.entry.path) ?? open(location.entry);
  }

  /** By exact path from the skill's folder. */
  file(path: string): SourceFile | undefined {
    return this.#byPath.get(path);
  }

  /** The files that this skill answers for: all but those of a skill nested in it, which is linted itself. */
  get ownFiles(): readonly SourceFile[] {
    return this.#ownFiles();
  }

  readonly #ownFiles = once(() => {
    const { inner, files } = this.location;
    if (this.isPackage) return this.files.filter((_, at) => !files[at]?.hashedOnly);
    return inner.length === 0
      ? this.files
      : this.files.filter((file) => !inner.some((nested) => isWithin(nested, file.absolute)));
  });

  /** The text that the author wrote: no installed dependency, and nothing that the config ignores. */
  get texts(): readonly SourceFile[] {
    return this.#texts();
  }

  readonly #texts = once(() =>
    this.ownFiles.filter((file) => !VENDORED.test(file.path) && !this.#context.excludes(file.absolute) && file.hasText),
  );

  get scripts(): readonly SourceFile[] {
    return this.#scripts();
  }

  readonly #scripts = once(() => this.texts.filter((file) => file.isScript));

  /** Whether there is UTF-8 text to judge. If not, the `file/` rules have said why, and others keep quiet. */
  get isReadable(): boolean {
    this.#isReadable ??= this.entry.hasText && !this.entry.bytes.subarray(0, 4).includes(0);
    return this.#isReadable;
  }

  /** It stands for what a plugin or a Pi package runs beside its skills. Only rules that ask for those are given one. */
  get isPackage(): boolean {
    return this.location.form === 'package';
  }

  get frontmatter(): Frontmatter {
    return this.entry.frontmatter;
  }

  get folderName(): string {
    return this.location.form === 'loose'
      ? nameOf(this.location.path).replace(/\.md$/, '')
      : nameOf(this.location.path);
  }

  readonly #header = once(() => headerOf(this.frontmatter, this.folderName));

  /** The declared name, or else the folder's. */
  get name(): string {
    return this.location.name ?? this.#header().name;
  }

  get description(): string {
    return this.#header().description;
  }

  /** Hidden from the model, and run only when a person calls it. */
  get commandOnly(): boolean {
    return this.#header().commandOnly;
  }

  get hosts(): HostChoice {
    return this.placement.hosts;
  }

  get layout(): Layout {
    const { location, placement, entry } = this;
    return {
      fileName: location.form === 'folder' || location.form === 'loose' ? entry.path : 'SKILL.md',
      folderName: location.form === 'loose' ? nameOf(location.folder) : this.folderName,
      loose: location.form === 'loose',
      segments: placement.segments,
      hostFolder: placement.hostFolder,
      nested: location.outer !== undefined,
      hiddenByIgnoreFile: placement.hiddenByIgnoreFile,
      entry: this.#entryState(),
      bytes: entry.size,
      validUtf8: entry.validUtf8,
    };
  }

  /** Each host's verdict, and the causes behind them. */
  get loading(): Loading {
    return this.#loading();
  }

  readonly #loading = once(() =>
    judgeLoading(this.entry.hasText ? this.entry.text : this.entry.bytes.toString(), this.frontmatter, this.layout),
  );

  #entryState(): Layout['entry'] {
    const { entry } = this;
    if (entry.kind !== 'link') return entry.kind === 'file' && !entry.unreadable ? 'file' : 'unreadable';
    if (resolveLinks(this.#context.tree, entry.absolute) === undefined) return 'dangling';
    return this.location.form === 'link' ? 'linked-folder' : 'linked-file';
  }

  /** The skill's path from the top of its repository. */
  get pathInRepository(): string {
    return relative(this.location.boundary, this.location.path);
  }

  /** What lies at a path from the skill's folder. Nothing is seen above the linted tree. */
  probe(path: string): EntryKind | 'none' | 'beyond' {
    const target = absolute(this.location.folder, path);
    if (!isWithin(this.location.boundary, target)) return 'beyond';
    const { tree, probed } = this.#context;
    const kind = getOrCompute(probed, target, () => probe(tree, target, this.location.boundary));
    if (!this.probes.has(target)) this.probes.set(target, kind);
    return kind;
  }

  /** A file outside the skill, in the linted tree. Its content is then part of what the skill's result depends on. */
  fileOutside(path: string): SourceFile | undefined {
    if (this.probe(path) !== 'file') return undefined;
    const target = absolute(this.location.folder, path);
    const { tree, outside } = this.#context;
    if (outside.size > MOST_OUTSIDE_FILES) outside.clear();
    const file = getOrCompute(
      outside,
      `${path}\0${target}`,
      () => new SourceFile(readContextFor(tree), path, target, 'file'),
    );
    this.probes.set(target, stateOf(file));
    return file;
  }
}

/** How a probe records a file that was read. */
export const stateOf = (file: SourceFile): string =>
  `read ${file.digest?.sha256} ${file.executable} ${file.forcedCrlf}`;

/** Whether what a skill saw outside itself is still so. */
export function probeHolds(tree: Tree, target: string, seen: string, boundary: string): boolean {
  const kind = probe(tree, target, boundary);
  return seen.startsWith('read ') && kind === 'file'
    ? stateOf(new SourceFile(readContextFor(tree), target, target, kind)) === seen
    : kind === seen;
}

export function probe(tree: Tree, target: string, boundary: string): EntryKind | 'none' {
  const folder = tree.kindOf(target) && resolveLinks(tree, parentOf(target));
  return (folder && (target === boundary || isWithin(boundary, folder)) && tree.kindOf(target)) || 'none';
}
