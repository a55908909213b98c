import type { Tree } from '../../fs/tree.ts';
import { sha256 } from '../../util/hash.ts';
import { groupBy } from '../../util/memo.ts';
import { childOf, nameOf, selfAndAncestors } from '../../util/paths.ts';
import { occurrencesOf, type RawFinding } from '../findings.ts';

export interface KnownSkill {
  location: { path: string };
  description: string;
}

interface Entry {
  fingerprint: string;
  skill?: string;
}

/** A rename changes a skill's folder and name, and leaves its description. */
export const identityOf = ({ description }: KnownSkill): string | undefined =>
  description ? sha256(description).slice(0, 8) : undefined;

/**
 * The new path of each entry whose skill has moved. `paths` has where each entry's file was. A skill that is gone hands
 * its entries to one skill that has none: one with the same folder name, else the same description, else a same faulty line.
 */
export function movedEntries<Each extends Entry>(
  paths: ReadonlyMap<Each, string>,
  findings: readonly RawFinding[],
  skills: readonly KnownSkill[],
  tree: Tree,
  fingerprintsOf: (finding: RawFinding) => string[],
): Map<Each, string> {
  const moved = new Map<Each, string>();
  const found = groupBy(findings.flatMap(occurrencesOf), ({ skill }) => skill);
  const placed = [...paths].flatMap(([entry, path]) =>
    selfAndAncestors(path).map((folder) => ({ entry, path, folder })),
  );
  const byFolder = groupBy(placed, ({ folder }) => folder.normalize());
  const newcomers = new Set(
    skills.filter(({ location }) => found.has(location.path) && !byFolder.has(location.path.normalize())),
  );
  if (newcomers.size === 0) return moved;

  const lost = [...paths].filter(([, path]) => !tree.kindOf(path));
  const clues = lost.flatMap(([entry, path]) =>
    [...selfAndAncestors(path).map((folder) => `/${nameOf(folder)}`), entry.skill, entry.fingerprint].map((clue) => ({
      clue,
      entry,
      path,
    })),
  );
  const byClue = groupBy(clues, ({ clue }) => clue);
  const isGone = (folder: string): boolean =>
    !['SKILL.md', 'skill.md'].some((name) => tree.kindOf(childOf(folder, name)));

  /** Where the skill was, if the clue leads to a file that lay in its skill as this finding's file does. */
  const formerPlace = (place: string, { file }: RawFinding, clue: string): string | undefined => {
    const inner = file.slice(place.length);
    for (const { entry, path } of file.startsWith(place) ? (byClue.get(clue) ?? []) : []) {
      const folder = path.slice(0, path.length - inner.length);
      const fits = path.endsWith(inner) && (!clue.startsWith('/') || folder.endsWith(clue));
      if (fits && !moved.has(entry) && isGone(folder)) return folder;
    }
    return undefined;
  };
  const signs: ((skill: KnownSkill, finding: RawFinding) => string[])[] = [
    ({ location }) => [`/${nameOf(location.path)}`],
    (skill) => [identityOf(skill) ?? []].flat(),
    // A finding with no line is alike in every skill.
    (_, finding) => (finding.excerpt ? fingerprintsOf(finding) : []),
  ];
  for (const cluesOf of signs) {
    for (const skill of newcomers) {
      const place = skill.location.path;
      const former = (found.get(place) ?? [])
        .flatMap((finding) => cluesOf(skill, finding).map((clue) => formerPlace(place, finding, clue)))
        .find(Boolean);
      if (former === undefined) continue;
      newcomers.delete(skill);
      for (const { entry, path } of byFolder.get(former.normalize()) ?? []) {
        if (!moved.has(entry) && !tree.kindOf(path)) moved.set(entry, place + path.slice(former.length));
      }
    }
  }
  return moved;
}
