import { entriesIn } from '../approval/entry-lists.ts';
import type { Manifest } from '../approval/types.ts';
import type { Run } from '../engine/pipeline.ts';
import { componentsOf } from '../skills/packages/components.ts';
import { Packages } from '../skills/packages/packages.ts';
import { absolute, parentOf, relative } from '../util/paths.ts';

/**
 * The manifests around what is exported that only describe it and list skills, by their paths from the project root. They
 * need no approval, so they are in no entry, and yet a host loads no plugin or package without them.
 */
export function descriptiveManifestsOf(run: Run, manifest: Manifest): Map<string, Buffer> {
  const { tree, root } = run.project;
  const packages = new Packages(tree);
  const around = new Set(
    entriesIn(manifest).flatMap(({ path, loose }) => {
      const place = absolute(root, path);
      return packages.above(loose ? parentOf(place) : place, root);
    }),
  );
  const needApproval = new Set(run.packages.map(({ skill }) => skill.location.path));
  // The bytes that are judged here are those that are written, so a change since the lint cannot slip in.
  const descriptive = new Set(
    componentsOf([...around], packages).flatMap((each) =>
      each.hasBehavior || needApproval.has(each.root) ? [] : each.manifests,
    ),
  );
  return new Map(
    [...around]
      .filter(({ file }) => descriptive.has(file.absolute) && !tree.isIgnored(file.absolute))
      .map(({ file }) => [relative(root, file.absolute).normalize(), file.bytes]),
  );
}

/** The links through which a plugin or a package gets an exported skill, from the project root. An export holds no links. */
export function lostLinksOf(run: Run, manifest: Manifest): string[] {
  const { tree, root } = run.project;
  const packages = new Packages(tree);
  const fromRoot = (path: string): string => relative(root, path).normalize();
  const exported = new Set(manifest.skills.map(({ path }) => path));
  return run.discovery.locations
    .flatMap(({ path, aliases }) => (exported.has(fromRoot(path)) ? aliases : []))
    .filter((alias) => packages.claimsOn(alias, root).some(({ excluded }) => !excluded))
    .map(fromRoot);
}
