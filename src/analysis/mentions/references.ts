import type { Skill } from '../../skills/skill.ts';
import type { SourceFile } from '../../skills/source-file.ts';
import { memoize, once } from '../../util/memo.ts';
import { posix } from '../../util/paths.ts';
import { type Address, addressOf } from './address.ts';
import { audienceAt, isBackgroundPage, isTemplatePage } from './audience.ts';
import { fileIndexOf, within } from './file-index.ts';
import { findMentions, type Mention } from './find.ts';
import type { Usage } from './types.ts';
import { usageOf } from './usage.ts';

/** A mention of a path, with what it resolves to in the skill. */
export interface Reference {
  page: SourceFile;
  mention: Mention;
  address: Address;
  /** The paths from the skill's folder that it could mean, likeliest first. */
  candidates: string[];
  /** The candidate where the file should be, if it is at none: a link's is from its page, and any other from the skill. */
  expected: string;
  /** The file or folder of the skill that it names, if any. */
  target: string | undefined;
  /** This parses the block that holds the mention, so call it only after the cheaper tests. */
  usage(): Usage | undefined;
}

interface References {
  /** SKILL.md, and the pages that it sends the agent to, directly or through others. */
  pages: SourceFile[];
  /** The references in those pages. */
  all: Reference[];
  /** The references that name nothing in the skill. */
  unresolved: Reference[];
  /** Those of a README beside SKILL.md that the pages name, but do not send the agent to. */
  unresolvedInReadme: Reference[];
  /** Each file that the instructions lead to, and through how many pages. */
  reached: Map<string, { depth: number; via: Reference | undefined }>;
}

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
    expected:
      (mention.isTarget ? undefined : candidates.findLast((path) => !path.startsWith('../'))) ?? candidates[0] ?? '',
    target: candidates.find((path) => fileIndex.has(path)),
    usage: once(() => usageOf(page, mention)),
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

/** Whether a reference sends the agent to a page to act on it. Few need a parse to tell. */
function sendsTo(reference: Reference, path: string): boolean {
  if (isTemplatePage(path) || audienceAt(reference.page, reference.mention) === 'maintainer') return false;
  if (!isBackgroundPage(path)) return true;
  // Whoever is told to read a changelog is not told to do what it records.
  if (path.toLowerCase().endsWith('changelog.md')) return false;
  const usage = reference.target === path ? reference.usage() : undefined;
  return usage?.role === 'read' && usage.isOrdered === true;
}

const isUnresolved = ({ target, candidates }: Reference): boolean => target === undefined && candidates.length > 0;

const isReadme = ({ path }: SourceFile): boolean => !path.includes('/') && path.toLowerCase().startsWith('readme');

/** Makes the one pass over a skill's pages that all rules share. */
export const referencesOf = memoize((skill: Skill): References => {
  const reached: References['reached'] = new Map([[skill.entry.path, { depth: 0, via: undefined }]]);
  const written = new Set(skill.isReadable ? skill.texts : []);
  const opened = new Set<string>();
  const inPages = new Map<SourceFile, { reference: Reference; behind: string[] }[]>();
  for (const [path, { depth }] of reached) {
    const page = skill.file(path);
    if (!page || !written.has(page) || page.language !== 'markdown') continue;
    const folder = posix.dirname(path);
    const found = findMentions(page.text, page.markdown.bodyStart, true).map((mention) => {
      const reference = resolve(skill, page, folder, mention);
      return { reference, behind: filesBehind(skill, reference, opened) };
    });
    inPages.set(page, found);
    for (const { reference, behind } of found)
      for (const next of behind) if (!reached.has(next)) reached.set(next, { depth: depth + 1, via: reference });
  }

  const pages = new Set(inPages.has(skill.entry) ? [skill.entry] : []);
  const all: Reference[] = [];
  for (const page of pages) {
    for (const { reference, behind } of inPages.get(page) ?? []) {
      all.push(reference);
      for (const path of behind) {
        const next = skill.file(path) as SourceFile;
        if (inPages.has(next) && !pages.has(next) && sendsTo(reference, path)) pages.add(next);
      }
    }
  }
  const unresolvedInReadme = [...inPages]
    .filter(([page]) => !pages.has(page) && isReadme(page))
    .flatMap(([, found]) => found.map(({ reference }) => reference).filter(isUnresolved));
  return { pages: [...pages], all, unresolved: all.filter(isUnresolved), unresolvedInReadme, reached };
});

/** The pages that speak to the agent. Maintainers' pages, old records and templates are not among them. */
export const instructionPagesOf = (skill: Skill): SourceFile[] => referencesOf(skill).pages;
