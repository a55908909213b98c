import {
  findMentions,
  floorIndex,
  type Mention,
  type MentionContext,
  memoize,
  mentionContextOf,
  once,
  posix,
  type Skill,
  type SourceFile,
} from '../../../src/rule-api.ts';
import { type Address, addressOf } from './address.ts';
import { fileIndexOf, within } from './file-index.ts';

/** A mention of a path, with what it resolves to in the skill. */
export interface Reference {
  page: SourceFile;
  mention: Mention;
  address: Address;
  /** The paths from the skill's folder that it could mean, likeliest first. */
  candidates: string[];
  /** The file or folder of the skill that it names, if any. */
  target: string | undefined;
  /** This parses the block that holds the mention, so call it only after the cheaper tests. */
  context(): MentionContext | undefined;
}

export interface References {
  /** The references in SKILL.md and in the pages that it leads to. */
  all: Reference[];
  /** The references that name nothing in the skill. */
  unresolved: Reference[];
  /** Each file that the instructions lead to, and through how many pages. */
  reached: Map<string, { depth: number; via: Reference | undefined }>;
}

/** A page that is copied out or shown as a model has links that belong to where it ends up. */
const TEMPLATE = /(?:^|\/)(?:assets|templates?|examples?|samples?|fixtures?|tests?|evals?)\/|template|\.example\./i;

function resolve(skill: Skill, page: SourceFile, folder: string, mention: Mention): Reference {
  const address = addressOf(skill, mention.path);
  let candidates: string[] = [];
  if (address.rest !== undefined) candidates = [address.rest];
  else if (mention.path === '') candidates = [page.path];
  // A link starts from its page, and a command from the skill's folder, but an agent tries both.
  else if (address.kind === 'relative')
    candidates =
      folder === '.' ? [within('.', mention.path)] : [within(folder, mention.path), within('.', mention.path)];
  if (mention.path.includes('..')) {
    const home = `../${skill.folderName}/`;
    candidates = candidates.map((path) => (path.startsWith(home) ? path.slice(home.length) : path));
  }
  const fileIndex = fileIndexOf(skill);
  return {
    page,
    mention,
    address,
    candidates,
    target: candidates.find((path) => fileIndex.has(path)),
    context: once(() => mentionContextOf(page, mention)),
  };
}

/** The files that a reference leads a reader to, if loosely: by folder, by pattern or by bare name. */
function filesBehind(skill: Skill, { target, candidates, mention }: Reference, opened: Set<string>): string[] {
  if (target !== undefined && skill.file(target)) return [target];
  const fileIndex = fileIndexOf(skill);
  const candidate = candidates[0];
  if (candidate === undefined || skill.files.length === 1) return [];
  const stem = target === undefined ? /^[^*{<$]+(?=[*{<$])/.exec(candidates.at(-1) as string)?.[0] : `${target}/`;
  if (stem === undefined)
    return fileIndex
      .named(posix.basename(mention.path))
      .filter((path) => !mention.path.includes('/') || fileIndex.recased(candidate) === path);
  if (opened.has(stem) || opened.size > 500) return [];
  opened.add(stem);
  return fileIndex.files.filter((path) => path.startsWith(stem));
}

/** The one pass over a skill's instructions that all `paths/` rules share. */
export const referencesOf = memoize((skill: Skill): References => {
  const all: Reference[] = [];
  const reached: References['reached'] = new Map([[skill.entry.path, { depth: 0, via: undefined }]]);
  const written = new Set(skill.isReadable ? skill.texts : []);
  const opened = new Set<string>();
  for (const [path, { depth }] of reached) {
    const page = skill.file(path);
    if (!page || !written.has(page) || page.language !== 'markdown') continue;
    const isTemplate = page !== skill.entry && TEMPLATE.test(path);
    const folder = posix.dirname(path);
    for (const mention of findMentions(page.text, page.markdown.bodyStart, true)) {
      const reference = resolve(skill, page, folder, mention);
      if (!isTemplate) all.push(reference);
      for (const next of filesBehind(skill, reference, opened)) {
        if (!reached.has(next)) reached.set(next, { depth: depth + 1, via: reference });
      }
    }
  }
  return {
    all,
    unresolved: all.filter(({ target, candidates }) => target === undefined && candidates.length > 0),
    reached,
  };
});

/** Paths in scripts, outside comments, and in the commands that frontmatter gives. */
export const codeMentionsOf = memoize((skill: Skill): { file: SourceFile; mention: Mention; address: Address }[] => {
  const worthScanning = (text: string): boolean =>
    skill.location.ignored.length > 0 || /\/home\/|Users[/\\]|skills?\//.test(text);
  const hooks =
    skill.isReadable && skill.frontmatter.data.hooks ? skill.entry.text.slice(0, skill.frontmatter.bodyStart) : '';
  const sources = skill.scripts
    .filter(({ path }) => !/(?:^|\/)(?:tests?|__tests__|examples?)\/|(?:^|\/)test_|[._]test\./.test(path))
    .map((file) => ({ file, text: file.text }));
  return [...sources, { file: skill.entry, text: hooks }].flatMap(({ file, text }) =>
    (worthScanning(text) ? findMentions(text, 0, false) : [])
      .filter((mention) => !isCommentary(file, mention))
      .map((mention) => ({ file, mention, address: addressOf(skill, mention.path) })),
  );
});

/** A comment, a message, or a line of a usage text. */
function isCommentary(file: SourceFile, { start }: Mention): boolean {
  const line = file.lines.span(file.lines.lineAt(start));
  const before = file.text.slice(Math.max(line.start, start - 300), start);
  if (/(?:^|\s)(?:#(?!!)|\/\/|\* |\/\*)|e\.g\./i.test(before)) return true;
  const isOpened = /\b(?:open|Path|expanduser|readFileSync)\(r?["']$/.test(before);
  if (!isOpened && /\b(?:echo|printf|print|console\.\w+|help|usage|example)\b/i.test(before)) return true;
  return file.language === 'python' && floorIndex(docstringBoundsOf(file), start) % 2 === 1;
}

const docstringBoundsOf = memoize((file: SourceFile): number[] => [
  -1,
  ...Array.from(file.text.matchAll(/"""|'''/g), ({ index }) => index),
]);
