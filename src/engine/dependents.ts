import { MODE_LINK } from '../fs/git.ts';
import type { Repository } from '../fs/repository.ts';
import type { Tree } from '../fs/tree.ts';
import type { SkillLocation } from '../skills/location.ts';
import { LIMITS } from '../util/limits.ts';
import { groupBy, once } from '../util/memo.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';

// Finds the skills that name a changed path outside themselves, without parsing any. One too many only costs time.

/** What Markdown and URLs never escape. */
const WORD = /[a-z\d]+(?:[.-][a-z\d]+)*/gi;
/** What comes before a path that starts above the skill: `../`, or a variable such as the plugin's root. */
const FROM_ABOVE = /(?:\.\.|[})"A-Z])\/$/;

/** A word that every mention of the path holds. Every skill has a SKILL.md, so its folder says more. */
function wordOf(path: string): string {
  const name = nameOf(nameOf(path) === 'SKILL.md' ? parentOf(path) : path);
  return name.match(WORD)?.sort((a, b) => b.length - a.length)[0] ?? '';
}

/** The text with its paths spelt as on disk. */
function unescaped(text: string): string {
  return text
    .replace(/(?:%[\da-f]{2})+/gi, (codes) => Buffer.from(codes.replaceAll('%', ''), 'hex').toString())
    .replace(/\\([ _()[\]])/g, '$1')
    .replaceAll('\\', '/')
    .replace(/\/(?:\.?\/)+/g, '/')
    .normalize();
}

function names(text: string, location: SkillLocation, path: string): boolean {
  const shared = selfAndAncestors(location.folder).find((folder) => isWithin(folder, path));
  if (shared === undefined) return false;
  const tail = relative(shared, path).normalize();
  // A bare name, or a path that the skill has too, means something else unless it is led up to.
  const isAmbiguous = !tail.includes('/') || location.files.some((file) => file.path === tail);
  for (let at = text.indexOf(tail); at >= 0; at = text.indexOf(tail, at + 1)) {
    const before = text.slice(Math.max(0, at - 3), at);
    const isWhole = !/[\w-]$/.test(before) && !/[\w-]/.test(text[at + tail.length] ?? '');
    if (isWhole && (!isAmbiguous || FROM_ABOVE.test(before))) return true;
  }
  return false;
}

/** The other paths by which symbolic links lead to these. */
export function pathsThroughLinks(repository: Repository, tree: Tree, paths: readonly string[]): string[] {
  const links = [...repository.index()].flatMap(([path, { mode }]) =>
    mode === MODE_LINK && tree.kindOf(path) === 'link' ? path : [],
  );
  tree.prefetch?.(links);
  const byTarget = groupBy(links, (link) => absolute(parentOf(link), tree.linkTarget(link)));
  const found: string[] = [];
  // Each link is taken once for a path, so that a loop of them ends.
  for (const path of links.length > 0 ? paths : []) {
    const taken = new Set<string>();
    const ways = [path];
    for (const way of ways) {
      for (const target of selfAndAncestors(way, repository.root)) {
        const fresh = (byTarget.get(target) ?? []).filter((link) => !taken.has(link));
        for (const link of fresh) taken.add(link);
        ways.push(...fresh.map((link) => link + way.slice(target.length)));
      }
    }
    found.push(...ways.slice(1));
  }
  return found;
}

/** Gives a test of whether a skill names one of these paths. */
export function dependentsOf(
  repository: Repository,
  tree: Tree,
  paths: readonly string[],
  isStaged: boolean,
): (location: SkillLocation) => boolean {
  const byWord = groupBy(paths, wordOf);
  const candidates = once(() => {
    const files = repository.filesHolding([...byWord.keys()], isStaged);
    tree.prefetch?.(files);
    return new Set(files);
  });
  return (location) =>
    candidates().size > 0 &&
    location.files.some(({ path, kind }) => {
      const file = childOf(location.folder, path);
      if (kind !== 'file' || !candidates().has(file)) return false;
      const text = unescaped(tree.read(file, LIMITS.textBytes).bytes.toString());
      return [...new Set(['', ...(text.match(WORD) ?? [])])].some((word) =>
        byWord.get(word)?.some((changed) => names(text, location, changed)),
      );
    });
}
