import {
  budgetUse,
  DEFAULT_CONTEXT_WINDOW,
  defineRule,
  formatNumber,
  hasListing,
  type Library,
  type LibraryReport,
  type LibrarySkill,
  listingOf,
  listOf,
  locateInManifest,
  nameOf,
  otherManifestsIn,
  parentOf,
  pluginFiles,
  plural,
  quote,
  searchOf,
  skillFile,
} from '../../src/rule-api.ts';
import { type SkillGroup, skillGroupsOf } from './utils/skill-groups.ts';

/** Chooses where to report: in the package's manifest, or else at the longest description. */
function placeOf(
  library: Library,
  { bundle, kind, folder }: SkillGroup,
  longest: LibrarySkill,
): Partial<LibraryReport> {
  const { boundary } = longest.location;
  const isInPackage = kind === 'folder' && folder !== boundary;
  const forCodex = isInPackage && otherManifestsIn(library.tree, parentOf(folder)).find(({ host }) => host === 'Codex');
  if (forCodex) return { file: forCodex.file };
  const { packages } = library;
  const manifests = isInPackage ? packages.in(parentOf(folder)) : [];
  const own = bundle?.manifest.kind === 'marketplace' && bundle.scansHome ? packages.in(bundle.root) : manifests;
  const manifest = own.find((each) => each.kind === (bundle ? 'plugin' : 'npm'));
  if (manifest) return locateInManifest(manifest, ['skills']);
  if (bundle) return locateInManifest(bundle.manifest, [...bundle.at, 'skills']);
  return { skill: longest, span: longest.open().frontmatter.locate(['description']) };
}

const lengthOf = ({ description, whenToUse }: LibrarySkill): number => description.length + whenToUse.length;

export default defineRule<{ contextWindow: number }>({
  id: 'library/listing-budget',
  summary: "The descriptions of a package or folder together exceed a host's budget.",
  why: `Claude Code gives the listing of all skills 1% of the context window, and Codex 2%. Past that they cut or drop descriptions, and skills stop triggering although each is sound. The budget is shared with every other skill that the user has.

It is a warning for a package, for a host's own folder, and for a host that you name. For a plain collection, from which people install a few skills each, it is a note. \`skill-lint prompt\` shows the listing.`,
  severity: 'warning',
  options: {
    contextWindow: {
      description: "The model's context window, in tokens.",
      type: 'integer',
      minimum: 1000,
      default: DEFAULT_CONTEXT_WINDOW,
    },
  },
  examples: () => {
    const files = { ...pluginFiles(), '/skills/roses/SKILL.md': skillFile('roses') };
    const config = { rules: { 'library/listing-budget': ['warning', { contextWindow: 4_000 }] } };
    return {
      bad: [{ title: 'Two skills and a very small window', files, config }],
      good: [{ title: 'The same two and a common window', files }],
    };
  },
  checkLibrary(library, { report, options: { contextWindow }, wantsNotes }) {
    const reported = new Set<string>();
    // A plugin comes first, so that Claude Code's finding stands in the manifest that it reads.
    const isPlugin = ({ bundle }: SkillGroup): number => Number(bundle?.host === 'claude-code');
    for (const group of skillGroupsOf(library).toSorted((a, b) => isPlugin(b) - isPlugin(a))) {
      const isAdvice = group.kind === 'folder' && group.skills[0]?.placement.hosts.basis !== 'named';
      if (isAdvice && !wantsNotes) continue;
      const over = group.hosts.filter(hasListing).flatMap((host) => {
        const { budget } = listingOf(host);
        if (typeof budget !== 'object') return [];
        const {
          size,
          limit = 0,
          unit,
          isOver,
          listed,
        } = budgetUse(host, group.skills, ({ location }) => nameOf(location.path), contextWindow);
        const key = `${host} ${size} ${listed[0]?.location.path}`;
        if (!isOver || reported.has(key)) return [];
        reported.add(key);
        const sentence = `${searchOf(host).label} needs ${formatNumber(size)} ${unit} to list ${plural(listed.length, 'skill')} and allows ${formatNumber(limit)}, so it ${budget.consequence}.`;
        return [{ host, listed, sentence }];
      });
      const longest = over[0]?.listed.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 3);
      if (!longest?.[0]) continue;
      report({
        ...placeOf(library, group, longest[0]),
        message: `${over.map(({ sentence }) => sentence).join(' ')} That is with a context window of ${formatNumber(contextWindow)} tokens.`,
        help: `Shorten the descriptions (the longest are in ${listOf(longest.map(({ name }) => quote(name)))}), make rarely needed skills command-only, or split the ${group.bundle ? 'package' : 'library'}.`,
        severity: isAdvice ? 'note' : undefined,
        hosts: over.map(({ host }) => host),
        related: group.skills,
      });
    }
  },
});
