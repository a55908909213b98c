import { memoize, nameOf, relative, type Skill } from '../../../src/rule-api.ts';

const OWN_REPOSITORY = /\bthis (?:repo|repository|marketplace|monorepo)\b|\b(?:marketplace|plugin)\.json\b/i;

/** Whether the description names the library itself. One that is named after a product shares that name with its subject. */
function namesItsLibrary(skill: Skill): boolean {
  const { folder, boundary } = skill.location;
  const names = (skill.description ?? '')
    .replaceAll('`', '')
    .replaceAll('.', ' ')
    .replaceAll(',', ' ')
    .split(' ')
    .filter((word) => word.includes('-') && ['skill', 'plugins', 'marketplace'].some((kind) => word.includes(kind)))
    .filter((word) => !relative(boundary, folder).includes(word));
  if (names.length === 0) return false;
  const lines = skill.fileOutside(relative(folder, `${boundary}/README.md`))?.text.split('\n') ?? [];
  const sources = lines.filter((line) => ['git clone ', ' add '].some((command) => line.includes(command)));
  return names.some((name) => name === nameOf(boundary) || sources.some((line) => line.includes(`/${name}`)));
}

/** Whether a skill is not meant to be installed anywhere: it is hidden from installers, or its subject is its library. */
export const staysInRepository = memoize((skill: Skill): boolean => {
  const metadata = skill.frontmatter.data?.metadata as { internal?: unknown } | null | undefined;
  // A plugin delivers a skill that installers pass over.
  const isHidden = metadata?.internal === true && skill.placement.packageRoots.length === 0;
  return isHidden || namesItsLibrary(skill);
});

/** Whether a skill says that it works on "this repository" or on its manifests, so that it is run in a checkout. */
export const maintainsItsRepository = ({ entry, frontmatter }: Skill): boolean =>
  OWN_REPOSITORY.test(entry.text.slice(0, frontmatter.bodyStart));
