import {
  type Bundle,
  childOf,
  claimsOf,
  defineRule,
  entryFaultsOf,
  groupBy,
  hostFolderOf,
  isAuxiliaryPath,
  isDeprecated,
  isHidden,
  isKnown,
  isNamedLikeTemplate,
  isWithin,
  type Library,
  type LibrarySkill,
  listOf,
  locateInManifest,
  manifestsOf,
  memoize,
  nameOf,
  otherManifestsIn,
  type PackageFile,
  parentOf,
  pluginFiles,
  plural,
  quote,
  relative,
  type Severity,
  searchOf,
  selfAndAncestors,
  skillFile,
  wasSearched,
} from '../../src/rule-api.ts';
import { marketplace, piPackage } from './utils/examples.ts';

interface LeftOut {
  skill: LibrarySkill;
  /** The bundle that it would best belong to. */
  bundle: Bundle;
  /**
   * The skill is in the conventional folder (`home`), in a bundle that loads no other (`only`), or next to one that is
   * loaded (`beside`).
   */
  sign: 'home' | 'only' | 'beside' | 'beside-plugin';
}

/** What a manifest does load. */
interface Loaded {
  names: Set<string>;
  /** The folders that hold loaded skills. */
  parents: Map<string, Bundle>;
  /** The roots of the bundles that load any. */
  roots: Set<string>;
}

function sortOut(library: Library, manifest: PackageFile, skills: readonly LibrarySkill[]): [Loaded, LibrarySkill[]] {
  const loaded: Loaded = { names: new Set(), parents: new Map(), roots: new Set() };
  const rest: LibrarySkill[] = [];
  for (const skill of skills) {
    const own = claimsOf(library, skill).filter(({ bundle }) => bundle.manifest === manifest);
    if (own.length === 0) rest.push(skill);
    for (const { bundle } of own) {
      loaded.names.add(skill.name);
      loaded.roots.add(bundle.root);
      if (skill.location.path !== bundle.root) loaded.parents.set(parentOf(skill.location.path), bundle);
    }
  }
  return [loaded, rest.filter(({ name }) => !loaded.names.has(name))];
}

/** What shows that a skill in a bundle's folder was meant to be loaded, if anything does. */
function signOf(library: Library, { root, home }: Bundle, path: string, loaded: Loaded): LeftOut['sign'] | undefined {
  if (loaded.parents.has(parentOf(path))) return isWithin(home, path) ? 'home' : 'beside';
  if (hostFolderOf(path) || (path !== root && isAuxiliaryPath(relative(root, parentOf(path))))) return undefined;
  // A manifest that takes some groups of skills, and none at all from this one, has made a choice.
  const isOtherGroup = loaded.roots.has(root) && parentOf(path) !== home && !loaded.parents.has(home);
  if (isWithin(home, path)) return isHidden(relative(root, path)) || isOtherGroup ? undefined : 'home';
  return loaded.roots.has(root) || !wasSearched(library, root) ? undefined : 'only';
}

/** Whether the skill is in a plugin of its own for Codex, Copilot or Cursor. */
const isForAnotherHost = ({ tree }: Library, { location }: LibrarySkill, top: string): boolean =>
  selfAndAncestors(location.folder, top).some((folder) => folder !== top && otherManifestsIn(tree, folder).length > 0);

/** Whether another manifest gives the host a skill of this name. */
const hasLoadedCopy = (library: Library, { name }: LibrarySkill, host: Bundle['host']): boolean =>
  (skillsByName(library).get(name) ?? []).some((copy) =>
    claimsOf(library, copy).some(({ bundle }) => bundle.host === host),
  );

const skillsByName = memoize(({ skills }: Library) => groupBy(skills, ({ name }) => name));

function leftOutOf(library: Library, manifest: PackageFile, skills: readonly LibrarySkill[]): LeftOut[] {
  const { packages } = library;
  const bundles = packages.bundlesOf(manifest);
  const [{ host } = {}] = bundles;
  if (!host || !skills[0] || packages.isSuperseded(manifest, skills[0].location.boundary)) return [];
  const [loaded, rest] = sortOut(library, manifest, skills);
  // A skill may have a copy in a folder that this run did not search.
  if (rest.length === 0 || !bundles.every(({ paths }) => [...paths].every((path) => isKnown(library, path)))) return [];
  const byRoot = new Map(bundles.toReversed().map((bundle) => [bundle.root, bundle]));
  const byParent = new Map(bundles.map((bundle) => [parentOf(bundle.root), bundle]));

  const found = rest.flatMap((skill): LeftOut[] => {
    const { path, folder, boundary, outer = manifest.root, form } = skill.location;
    const hasEntry = form === 'folder' ? skill.location.entry.path === 'SKILL.md' : form === 'loose' && host === 'pi';
    const isLoadable = outer === manifest.root && hasEntry;
    if (!isLoadable || isDeprecated(skill) || isNamedLikeTemplate(path) || nameOf(path).startsWith('_')) return [];
    // A page above other skills is a guide to them.
    const isGuide = skill.location.inner.length > 0 && !skill.placement.skillsRoot.endsWith('/skills');
    if (isGuide || isForAnotherHost(library, skill, manifest.root)) return [];
    const elsewhere = claimsOf(library, skill).find(({ bundle }) => bundle.host === host);
    const around = byRoot.get(selfAndAncestors(path, manifest.root).find((above) => byRoot.has(above)) ?? '');
    if (!around) {
      const above = parentOf(elsewhere?.bundle.root ?? path);
      // The top of a marketplace, and a skills folder there, are where a new skill is put by habit.
      const isAtTop =
        manifest.kind === 'marketplace' && [manifest.root, childOf(manifest.root, 'skills')].includes(above);
      const bundle = byParent.get(above) ?? (isAtTop && !isHidden(nameOf(path)) ? bundles[0] : undefined);
      return bundle && !isAuxiliaryPath(relative(manifest.root, path))
        ? [{ skill, bundle, sign: 'beside-plugin' }]
        : [];
    }
    const sign = elsewhere ? undefined : signOf(library, around, path, loaded);
    if (!sign || (sign === 'only' && hasLoadedCopy(library, skill, host))) return [];
    const nearest = packages.above(folder, boundary).find(({ kind }) => (kind === 'npm') === (host === 'pi'));
    const isAnothers = nearest !== undefined && nearest.root.length > around.root.length && nearest.root !== path;
    return isAnothers ? [] : [{ skill, bundle: loaded.parents.get(parentOf(path)) ?? around, sign }];
  });
  // Where most skills are in no plugin at all, they are meant to be installed in another way.
  const isBare = ({ skill, sign }: LeftOut): boolean =>
    sign === 'beside-plugin' && claimsOf(library, skill).length === 0;
  return found.filter(isBare).length > loaded.names.size ? found.filter((each) => !isBare(each)) : found;
}

const MOST_FORGOTTEN = 3;

/** An author forgets to list a new skill or two, or holds one back. A list that leaves out more was probably chosen. */
function severityOf(group: readonly LeftOut[], total: number): Severity {
  if (group.some(({ sign, bundle }) => sign === 'home' && bundle.listed === undefined)) return 'error';
  // Several skills that lie apart from all plugins are a collection of their own.
  const isApart = ({ sign, skill, bundle }: LeftOut): boolean =>
    sign === 'beside-plugin' &&
    parentOf(skill.location.path) !== parentOf(bundle.root) &&
    skill.placement.packageRoots.length === 0;
  if (group.length > 1 && group.every(isApart)) return 'note';
  return group.length > Math.max(MOST_FORGOTTEN, total / 4) && !group.some(({ sign }) => sign === 'only')
    ? 'note'
    : 'warning';
}

function explain({ bundle: { host, listed }, sign }: LeftOut): [reason: string, help: string] {
  if (sign === 'beside-plugin')
    return ['no entry has such a source', 'Add an entry to "plugins", or move each skill into a plugin.'];
  const key = host === 'pi' ? '"pi.skills"' : '"skills"';
  const help = `Add each skill to ${key}, or the folder above it.${host === 'pi' ? ' To leave one out on purpose, also add "!NAME".' : ''}`;
  if (listed !== undefined) return [`nothing in ${key} leads there`, help];
  if (sign !== 'home') return ['it reads only the skills folder unless told of another', help];
  return ['it stops reading the skills folder once "pi" lists any resource', help];
}

export default defineRule({
  id: 'package/skill-left-out',
  summary: 'A package holds a skill that its manifest does not load.',
  why: `The skill is downloaded with the package, and nobody can use it. Once the \`pi\` key lists any resource, Pi stops reading the \`skills\` folder. A marketplace entry whose source is the marketplace's root loads only the skills that it lists. Elsewhere, Claude Code reads \`skills\` as well as what is listed.

Left alone are a skill that \`pi.skills\` excludes with \`!\` or \`-\`, a copy of one that is loaded, a repository's own \`.claude/skills\` and the like, a group of skills from which a manifest that takes other groups takes none, and folders such as \`examples\` and \`deprecated\`. So are a plugin for another host, and a guide that lies above other skills. It is an error where the skill lies in \`skills\` and the manifest has no list that could have been meant to leave it out. A package that loads no skill at all is a warning, and so is a list that lacks up to three, or up to a quarter of them. One that lacks more was probably chosen, which is a note, and so are several skills that lie apart from all of a marketplace's plugins.`,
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
        {
          title: 'A plugin reads skills/ anyway',
          files: { ...roses, ...pluginFiles({ skills: ['./skills/fern-care'] }) },
        },
      ],
    };
  },
  checkLibrary(library, { report }) {
    // An entry that is broken was most likely meant for the skill that is left out.
    const isBroken = (manifest: PackageFile): boolean =>
      (entryFaultsOf(library).get(manifest) ?? []).some(({ severity }) => severity !== 'warning');
    for (const [manifest, skills] of manifestsOf(library)) {
      if (!manifest.data || isBroken(manifest)) continue;
      const found = leftOutOf(library, manifest, skills).filter(
        ({ bundle, sign }) =>
          sign === 'beside-plugin' ||
          !library.packages.in(bundle.root).some((own) => own.kind === 'plugin' && isBroken(own)),
      );
      const byBundle = groupBy(found, ({ bundle, sign }) => (sign === 'beside-plugin' ? undefined : bundle));
      for (const [bundle, group] of byBundle) {
        const first = group[0] as LeftOut;
        const { host, root, at } = first.bundle;
        const from = bundle ? root : manifest.root;
        const paths = group.map(({ skill: { location } }) =>
          quote(location.path === from ? './' : `./${relative(from, location.path)}`, 200),
        );
        const [reason, help] = explain(first);
        report({
          ...locateInManifest(manifest, bundle ? [...at, 'skills'] : ['plugins']),
          message: `${searchOf(host).label} does not load ${plural(group.length, 'skill')} (${listOf(paths, 5)}), because ${reason}.`,
          help,
          severity: severityOf(group, skills.length),
          hosts: [host],
          members: paths,
          related: group.map(({ skill }) => skill),
        });
      }
    }
  },
});
