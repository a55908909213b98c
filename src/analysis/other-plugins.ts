import { resolveLinks } from '../fs/tree.ts';
import type { JsonPath } from '../skills/packages/bundle.ts';
import { listedPathsOf, type OtherManifest, otherManifestsIn } from '../skills/packages/other-hosts.ts';
import { LIMITS } from '../util/limits.ts';
import { memoize } from '../util/memo.ts';
import { absolute, isWithin } from '../util/paths.ts';
import { likelyRootsOf } from './conventional-folders.ts';
import type { LibraryContents } from './library.ts';
import { type Fault, missingFault } from './package-entries.ts';

/** The manifests of the library's plugins and marketplaces for Codex, Copilot and Cursor. */
export const otherManifestsOf = memoize((library: LibraryContents): OtherManifest[] =>
  likelyRootsOf(library)
    .flatMap((root) => otherManifestsIn(library.tree, root))
    .filter(({ file }) => !library.excludes(file.absolute)),
);

/** The plain paths in such a manifest that lead to nothing. */
export function absentPathsOf({ tree }: LibraryContents, manifest: OtherManifest): (Fault & { at: JsonPath })[] {
  const { root, host } = manifest;
  return listedPathsOf(manifest)
    .slice(0, LIMITS.filesPerSkill)
    .flatMap(({ at, path }) => {
      const target = absolute(root, path);
      const isPlain = isWithin(root, target) && !/[*?{$]/.test(path) && path.length < 4_096;
      const isAbsent = isPlain && resolveLinks(tree, target) === undefined && !tree.isIgnored(target);
      const fault = isAbsent && missingFault(tree, root, path, host);
      return fault ? { ...fault, at } : [];
    });
}
