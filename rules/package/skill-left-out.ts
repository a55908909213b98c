import { defineRule, groupBy, type Library, type LibrarySkill, listOf, plural, quote } from '../../src/engine/rule.ts';
import { hostFolderOf } from '../../src/hosts/folders.ts';
import { searchOf } from '../../src/hosts/roots.ts';
import type { Bundle, PackageFile } from '../../src/library/packages.ts';
import { isHidden } from '../../src/library/packages-pi.ts';
import { isWithin, lineage, parentOf, relative } from '../../src/paths.ts';
import { entryFaultsOf } from './entries.ts';
import { marketplace, piPackage, plugin, skillFile } from './examples.ts';
import { claimsOf, isAside, isRetired, locate, manifestsOf, wasSearched } from './manifests.ts';

interface LeftOut {
  skill: LibrarySkill;
  /** The bundle that it would best belong to. */
  bundle: Bundle;
  /** `home`: in the conventional folder. `only`: the bundle loads no other. `beside`: next to one that is loaded. */
  sign: 'home' | 'only' | 'beside' | 'beside-plugin';
}

function leftOutOf(library: Library, manifest: PackageFile, skills: readonly LibrarySkill[]): LeftOut[] {
  const { packages, tree } = library;
  const bundles = packages.bundlesOf(manifest);
  const host = bundles[0]?.host;
  const unclaimed: LibrarySkill[] = [];
  const loaded = { names: new Set<string>(), parents: new Map<string, Bundle>(), roots: new Set<string>() };
  for (const skill of host ? skills : []) {
    const own = claimsOf(library, skill).filter(({ bundle }) => bundle.manifest === manifest);
    if (own.length === 0) unclaimed.push(skill);
    for (const { bundle } of own) {
      loaded.names.add(skill.name);
      loaded.roots.add(bundle.root);
      if (skill.site.path !== bundle.root) loaded.parents.set(parentOf(skill.site.path), bundle);
    }
  }
  // A skill may have a copy in a folder that this run did not search.
  const isKnown = ({ paths }: Bundle): boolean =>
    [...paths].every((path) => wasSearched(library, path) || !tree.kindOf(path));
  if (unclaimed.length === 0 || !bundles.every(isKnown)) return [];
  const byRoot = new Map(bundles.toReversed().map((bundle) => [bundle.root, bundle]));
  const byParent = new Map(bundles.map((bundle) => [parentOf(bundle.root), bundle]));

  return unclaimed.flatMap((skill): LeftOut[] => {
    const { path, boundary, outer, form } = skill.site;
    const isLoadable = form === 'folder' || (form === 'loose' && host === 'pi');
    if (!isLoadable || (outer !== undefined && outer !== manifest.root) || loaded.names.has(skill.name)) return [];
    if (isRetired(skill) || /^_|^(?:skill-)?template(?:-skill)?$/.test(relative(parentOf(path), path))) return [];
    const above = lineage(path, manifest.root);
    const claims = claimsOf(library, skill).filter(({ bundle }) => bundle.host === host);
    const root = above.find((folder) => byRoot.has(folder));
    if (root === undefined) {
      const bundle = byParent.get(parentOf(claims[0]?.bundle.root ?? path));
      return bundle && !isAside(relative(manifest.root, path)) ? [{ skill, bundle, sign: 'beside-plugin' }] : [];
    }
    const nearest = packages
      .above(skill.site.folder, boundary)
      .find(({ kind }) => (kind === 'npm') === (host === 'pi'));
    const isAnothers = nearest !== undefined && nearest.root.length > root.length && nearest.root !== path;
    const isSuperseded =
      manifest.kind === 'plugin' && packages.above(root, boundary).some((each) => lists(library, each, root));
    if (claims.length > 0 || isAnothers || isSuperseded) return [];
    const neighbour = loaded.parents.get(parentOf(path));
    const bundle = neighbour ?? (byRoot.get(root) as Bundle);
    const group = relative(root, path === root ? root : parentOf(path));
    if (neighbour) return [{ skill, bundle, sign: isWithin(bundle.home, path) ? 'home' : 'beside' }];
    if (isAside(group) || hostFolderOf(path)) return [];
    if (isWithin(bundle.home, path)) return isHidden(relative(root, path)) ? [] : [{ skill, bundle, sign: 'home' }];
    return loaded.roots.has(root) || !wasSearched(library, root) ? [] : [{ skill, bundle, sign: 'only' }];
  });
}

const lists = ({ packages }: Library, manifest: PackageFile, root: string): boolean =>
  manifest.kind === 'marketplace' && packages.bundlesOf(manifest).some((bundle) => bundle.root === root);

function reasonOf({ bundle: { host, listed, scansHome }, sign }: LeftOut): string {
  if (sign === 'beside-plugin') return 'No entry of this marketplace has it as its source';
  if (listed !== undefined) return `${host === 'pi' ? '"pi.skills"' : '"skills"'} does not reach it`;
  return scansHome
    ? 'It is not in the skills folder, and the manifest names no other'
    : 'Once "pi" lists any resource, the skills folder is no longer read';
}

export default defineRule({
  id: 'package/skill-left-out',
  summary: 'A package holds a skill that its manifest does not load.',
  why: `The skill is downloaded with the package, and nobody can use it. Once the \`pi\` key lists any resource, Pi stops reading the \`skills\` folder. A marketplace entry whose source is the marketplace's root loads only the skills that it lists. Elsewhere, Claude Code reads \`skills\` as well as what is listed.

Left alone are a skill that \`pi.skills\` excludes with \`!\` or \`-\`, a copy of one that is loaded, a repository's own \`.claude/skills\` and the like, and folders such as \`examples\` and \`deprecated\`. Outside the \`skills\` folder, a skill beside one that is loaded is a warning.`,
  severity: 'error',
  examples: () => {
    const roses = { '/skills/roses/SKILL.md': skillFile('roses') };
    return {
      bad: [
        { title: 'Prompts are listed, and skills are not', files: piPackage({ prompts: ['./prompts'] }) },
        { title: 'A new skill is not listed', files: { ...roses, ...marketplace({ skills: ['./skills/fern-care'] }) } },
      ],
      good: [
        { title: 'Excluded on purpose', files: { ...roses, ...piPackage({ skills: ['./skills', '!roses'] }) } },
        { title: 'A plugin reads skills/ anyway', files: { ...roses, ...plugin({ skills: ['./skills/fern-care'] }) } },
      ],
    };
  },
  checkLibrary(library, { report }) {
    for (const [manifest, skills] of manifestsOf(library)) {
      // An entry that is broken was most likely meant for the skill that is left out.
      if (
        !manifest.data ||
        entryFaultsOf(library)
          .get(manifest)
          ?.some(({ severity }) => severity !== 'warning')
      )
        continue;
      const found = leftOutOf(library, manifest, skills);
      const byBundle = groupBy(found, ({ bundle, sign }) => (sign === 'beside-plugin' ? undefined : bundle));
      for (const [bundle, group] of byBundle) {
        const first = group[0] as LeftOut;
        const { host, root, at } = first.bundle;
        const paths = group.map(({ skill }) =>
          quote(`./${relative(bundle ? root : manifest.root, skill.site.path)}`.replace(/\.$/, ''), 200),
        );
        const isOne = group.length === 1;
        const reason = isOne
          ? reasonOf(first)
          : reasonOf(first)
              .replace(/^It is/, 'They are')
              .replace(/\bit\b/, 'them');
        const key = host === 'pi' ? '"pi.skills"' : '"skills"';
        report({
          ...locate(manifest, bundle ? [...at, 'skills'] : ['plugins']),
          message: `${searchOf(host).label} does not load ${isOne ? 'the skill' : `${plural(group.length, 'skill')}:`} ${listOf(paths, 5)}. ${reason}.`,
          help: bundle
            ? `Add ${isOne ? 'it' : 'each'} to ${key}, or the folder above.${host === 'pi' ? ' To leave a skill out on purpose, also add "!NAME".' : ''}`
            : 'Add an entry to "plugins".',
          severity: group.some(({ sign }) => sign === 'home' || sign === 'only') ? 'error' : 'warning',
          hosts: [host],
          related: group.map(({ skill }) => skill),
        });
      }
    }
  },
});
