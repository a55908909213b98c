import { Disk } from '../fs/disk.ts';
import { resolveLinks } from '../fs/tree.ts';
import { SkillLintError } from '../util/errors.ts';
import { absolute, isWithin } from '../util/paths.ts';
import { didYouMean, listOf, quote } from '../util/wording.ts';
import type { ShippedEntry } from './types.ts';

/** The entries that the user means: by path, by a file in the skill, by a folder of skills, or by name. */
export function pickEntries<Entry extends ShippedEntry>(
  entries: readonly Entry[],
  wanted: readonly string[],
  root: string,
  cwd: string,
  among: string,
): Set<Entry> {
  const all = entries.map((entry) => ({ entry, place: absolute(root, entry.path) }));
  const placed = all.filter(({ entry }) => !entry.package);
  const below = (folder: string): Entry[] =>
    all.filter(({ place }) => isWithin(folder, place)).map(({ entry }) => entry);
  const pick = (word: string): Entry[] => {
    const written = absolute(cwd, word);
    const isPlace = placed.some(({ place }) => place === written.normalize());
    const path = ((isPlace ? undefined : resolveLinks(new Disk(), written)) ?? written).normalize();
    const named = placed.filter(({ entry }) => entry.name === word.normalize());
    const exact = placed.some(({ place }) => place === path);
    if (named.length > 1 && !exact) {
      throw new SkillLintError(
        `${quote(word)} is the name of ${listOf(named.map(({ entry }) => entry.path))}.`,
        'Give the path of the one that you mean.',
      );
    }
    // A bare word is a name first, so that it never picks a whole group that happens to be called the same.
    const found = word === '' ? [] : below(exact ? path : (named[0]?.place ?? path));
    const holder = placed.findLast(({ place, entry }) => entry.files.some((file) => `${place}/${file.path}` === path));
    // A package's name, or one of its files, picks the package without its skills.
    const packages = all.filter(
      ({ entry, place }) =>
        entry.package &&
        (entry.name === word.normalize() || entry.files.some((file) => absolute(place, file.path) === path)),
    );
    const picked = [
      ...(holder && found.length === 0 ? below(holder.place) : found),
      ...packages.map(({ entry }) => entry),
    ];
    if (picked.length > 0) return picked;
    throw new SkillLintError(
      `There is no skill or package ${quote(word, 200)} ${among}.`,
      didYouMean(
        word,
        entries.flatMap(({ name, path: each }) => [name, each]),
      ),
    );
  };
  return new Set(wanted.flatMap(pick));
}
