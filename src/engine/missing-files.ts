import { GAP_WORDS } from '../fs/gaps.ts';
import type { Gap } from '../fs/tree.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import type { Discovery } from '../skills/discover.ts';
import { HostReach } from '../skills/host-reach.ts';
import { packageRootOf } from '../skills/packages/manifests.ts';
import type { Packages } from '../skills/packages/packages.ts';
import { CONFIG_NAMES, LOCK_NAME } from '../util/file-names.ts';
import { groupBy } from '../util/memo.ts';
import { absolute, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { formatNumber, plural } from '../util/wording.ts';
import { approvedPathsOf } from './other-locks.ts';
import type { Project } from './project.ts';
import type { Skipped } from './result.ts';
import type { Selection } from './selection.ts';

/** What the repository ships and this checkout lacks, and the policy files that the run did not use. */
export interface MissingFiles {
  /** Why the run cannot pass. No config, comment or baseline waives these. */
  failures: string[];
  skipped: Skipped[];
  /** Whether a skill at this path would lie, wholly or in part, in what the checkout lacks. */
  hides(path: string): boolean;
}

type Outcome = Omit<MissingFiles, 'hides'>;

interface Context {
  project: Project;
  discovery: Discovery;
  packages: Packages;
  selection: Selection;
  /** What the packages lead to that the checkout lacks. */
  reached: readonly string[];
}

const isPolicyFile = (path: string): boolean => [LOCK_NAME, ...CONFIG_NAMES].includes(nameOf(path));

function gapsThatMatter({ project, discovery, packages, reached }: Context): Gap[] {
  const approvedPaths = [...project.locks.flatMap(approvedPathsOf), ...reached];
  const { root, cwd, targets, config, repository } = project;
  const roots = targets.map(({ path }) => path);
  const reach = new HostReach(packages, root, roots, repository?.root);
  const approved = new Set(approvedPaths);
  const holdsApproved = new Set(approvedPaths.flatMap((path) => selfAndAncestors(path)));
  const holdsSkills = new Set(discovery.locations.flatMap(({ path }) => selfAndAncestors(path)));
  const definesPackage = (file: string): boolean => {
    const folder = packageRootOf(file);
    if (folder === undefined) return false;
    // Most files of these names have nothing to do with skills.
    if (!/-plugin$/i.test(parentOf(file))) return holdsSkills.has(folder);
    return reach.hasPackage(folder) || roots.some((each) => isWithin(each, folder) || isWithin(folder, each));
  };
  return discovery.gaps.filter(({ path, cause, skill, isLinkedTo }) => {
    if (skill !== undefined || holdsApproved.has(path) || selfAndAncestors(path).some((above) => approved.has(above)))
      return true;
    if (isLinkedTo && (cause === 'submodule' || nameOf(path) === 'SKILL.md')) return true;
    if (project.excludes(cause === 'submodule' ? `${path}/` : path)) return false;
    const target = targets.find((each) => isWithin(each.path, path));
    if (cause === 'sparse') {
      if (isPolicyFile(path)) return isWithin(parentOf(path), cwd);
      if (definesPackage(path)) return true;
      if (path.endsWith('.md') && hostFolderOf(`/${relative(root, path)}`)) return true;
      return nameOf(path) === 'SKILL.md' && (target !== undefined || reach.mayHaveSkillsIn(parentOf(path)));
    }
    const inSkillsFolder =
      target && selfAndAncestors(path, target.boundary).some((above) => nameOf(above) === 'skills');
    const inDeclaredRoot = target && config.roots.some((each) => isWithin(absolute(root, each), path));
    return (
      inSkillsFolder || inDeclaredRoot || roots.some((each) => isWithin(path, each)) || reach.mayHaveSkillsIn(path)
    );
  });
}

function missingFromCheckout(context: Context): Outcome {
  const { project, discovery, selection } = context;
  const display = (path: string): string => relative(project.cwd, path);
  if (discovery.gaps.length === 0) return { failures: [], skipped: [] };
  // A commit that has nothing to do with skills need not wait for them to be fetched. A link or a manifest can ship them.
  const mayShip = (path: string): boolean => project.tree.kindOf(path) === 'link' || packageRootOf(path) !== undefined;
  const bearsOnSkills = discovery.locations.some(selection.has) || selection.paths?.some(mayShip);
  const grave = new Set(
    gapsThatMatter(context).filter(
      ({ path, skill }) => bearsOnSkills || selection.touches(skill ?? path) || context.reached.includes(path),
    ),
  );
  const failures = [...groupBy([...grave], ({ cause, path }) => (cause === 'sparse' ? cause : path)).values()].map(
    (gaps) => {
      const { path, cause } = gaps[0] as Gap;
      const others = gaps.length > 1 ? `, with ${formatNumber(gaps.length - 1)} more,` : '';
      return `${display(path)}${others} ${GAP_WORDS[cause].is}, so it could not be checked. ${GAP_WORDS[cause].help}`;
    },
  );
  const harmless = groupBy(
    discovery.gaps.filter((gap) => !grave.has(gap)),
    ({ cause }) => cause,
  );
  const sparse = harmless.get('sparse')?.length;
  const skipped = [
    ...(harmless.get('submodule') ?? []).map(({ path }) => ({
      what: display(path),
      why: `it ${GAP_WORDS.submodule.is}`,
    })),
    ...(sparse ? [{ what: plural(sparse, 'file'), why: 'left out by the sparse checkout' }] : []),
  ];
  return { failures, skipped };
}

/** A SKILL.md added beside or above a library's config must not put that config out of use with the run green. */
function unusedPolicy({ project, discovery }: Context): Outcome {
  const outcome: Outcome = { failures: [], skipped: [] };
  if (!project.readsLocks) return outcome;
  const used = new Set([...project.configFiles, ...project.locks.map(({ file }) => file)]);
  for (const file of new Set([...project.configsInSkills, ...discovery.policyFiles])) {
    if (used.has(file)) continue;
    const [what, folder] = [relative(project.cwd, file), parentOf(file)];
    const isInSkill =
      project.configsInSkills.includes(file) || discovery.locations.some(({ path }) => isWithin(path, file));
    const governsOthers = discovery.locations.some(({ path }) => path !== folder && isWithin(folder, path));
    if (project.configsInSkills.includes(file) && governsOthers) {
      outcome.failures.push(
        `${what} is not read, because a SKILL.md beside or above it puts it in a skill. Move that SKILL.md to a folder of its own, or name the config with --config.`,
      );
    } else {
      const why = isInSkill ? 'it lies in a skill, which may not set its own policy' : 'run from its folder to use it';
      outcome.skipped.push({ what, why });
    }
  }
  return outcome;
}

export function missingFilesOf(context: Context): MissingFiles {
  const gaps = new Set(context.discovery.gaps.map(({ path, skill }) => skill ?? path));
  const aboveGaps = new Set([...gaps].flatMap((path) => selfAndAncestors(path)));
  const parts = [missingFromCheckout(context), unusedPolicy(context)];
  return {
    failures: parts.flatMap(({ failures }) => failures),
    skipped: parts.flatMap(({ skipped }) => skipped),
    hides: (path) => aboveGaps.has(path) || selfAndAncestors(path).some((above) => gaps.has(above)),
  };
}
