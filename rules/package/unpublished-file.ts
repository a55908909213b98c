import {
  type Claim,
  childOf,
  claimsOf,
  defineRule,
  type Examples,
  groupBy,
  hasBuiltSkills,
  hostFolderOf,
  isAuxiliaryPath,
  isWithin,
  jsonFile,
  type Library,
  type LibrarySkill,
  listOf,
  locateInManifest,
  MAY_NEVER_BE_PACKED,
  manifestsOf,
  nameOf,
  type Omission,
  once,
  type PackageFile,
  type Packing,
  packingOf,
  parentOf,
  plural,
  quote,
  relative,
} from '../../src/rule-api.ts';
import { piPackage } from './utils/examples.ts';

interface Loss {
  skill: LibrarySkill;
  /** A file, or the skill itself if its SKILL.md is lost. */
  path: string;
  omission: Omission | { by: 'link' };
  /** The manifest or SKILL.md asks for it. Otherwise the need is inferred. */
  isCertain: boolean;
}

/** What a skill needs even if SKILL.md does not name it, since its scripts and pages may. */
const CONTENT = /^(?:scripts|references?|assets|templates|resources)\//;
const FOR_DEVELOPMENT =
  /(?:^|\/)(?:\.|(?:__)?(?:tests?|evals?|pycache|fixtures|node_modules)(?:__)?\/|test_|readme\.)|[._](?:test|spec)\.\w{1,5}$|\.(?:pyc|map|log|orig|bak)$/i;

const entryOf = ({ location }: LibrarySkill): string => childOf(location.folder, location.entry.path);

const hasIgnoreFile = ({ location }: LibrarySkill): boolean =>
  location.files.some(({ path }) => path.endsWith('ignore'));

/** Whether the package says that it offers skills, and has no build step that may copy them elsewhere. */
function advertisesSkills({ data = {} }: PackageFile): boolean {
  const { name, description, keywords, scripts } = data;
  const { prepack, prepublishOnly, prepare, build } = Object(scripts);
  const mention = (...values: unknown[]): boolean =>
    values.flat().some((value) => typeof value === 'string' && /skill/i.test(value));
  return mention(name, description, keywords) && !mention(prepack, prepublishOnly, prepare, build);
}

/** The files that a skill needs, and that npm leaves out although it packs the SKILL.md. */
function lostFilesOf(skill: LibrarySkill, packing: Packing, isRoot: boolean): Loss[] {
  const { folder, files, entry } = skill.location;
  const text = once(() => skill.open().entry.text);
  const isClear = files.length === 1 || (!hasIgnoreFile(skill) && packing.isClear(folder));
  return files
    .filter(({ path }) => !isClear || MAY_NEVER_BE_PACKED.test(path))
    .flatMap(({ kind, path }) => {
      const omission = kind === 'file' && path !== entry.path && packing.omissionOf(childOf(folder, path));
      if (!omission) return [];
      // A bare name such as .gitignore more often means the user's own file.
      const isNamed = !path.startsWith('.') && !FOR_DEVELOPMENT.test(`${parentOf(path)}/`) && text().includes(path);
      const isContent = !isRoot && omission.by !== 'name' && CONTENT.test(path) && !FOR_DEVELOPMENT.test(path);
      return isNamed || isContent ? [{ skill, path: childOf(folder, path), omission, isCertain: isNamed }] : [];
    });
}

/** Whether a skill that no Pi manifest claims could be one of the things that this package publishes. */
function mayBeOffered(
  { packages }: Library,
  manifest: PackageFile,
  { path, boundary }: LibrarySkill['location'],
): boolean {
  const isRoot = path === manifest.root;
  if (hostFolderOf(path) || (!isRoot && isAuxiliaryPath(relative(manifest.root, parentOf(path))))) return false;
  // A package.json in a skill that lies in a package is for the skill's scripts, and is not published itself.
  const owner =
    path === boundary ? undefined : packages.above(parentOf(path), boundary).find(({ kind }) => kind === 'npm');
  return isRoot ? owner === undefined && advertisesSkills(manifest) : owner === manifest;
}

function lossesOf(library: Library, manifest: PackageFile, skills: readonly LibrarySkill[], packing: Packing): Loss[] {
  const { root } = manifest;
  const shipped = once(() => skills.filter((skill) => !packing.omissionOf(entryOf(skill))));
  const shippedNames = once(() => new Set(shipped().map(({ name }) => name)));
  const shippedParents = once(() => new Set(shipped().map(({ location }) => parentOf(location.path))));
  const isOwn = ({ bundle, excluded }: Claim): boolean => bundle.manifest === manifest && !excluded;
  const isOfShippedPlugin = ({ bundle: { host, manifest: plugin } }: Claim): boolean =>
    host !== 'pi' && isWithin(root, plugin.root) && !packing.omissionOf(plugin.file.absolute);

  return skills.flatMap((skill): Loss[] => {
    const { path, folder, form, outer, boundary, aliases } = skill.location;
    if (form === 'link' || form === 'unreadable' || outer !== undefined) return [];
    const claims = claimsOf(library, skill);
    const forPi = claims.some(isOwn);
    if (!forPi && !mayBeOffered(library, manifest, skill.location)) return [];
    if (forPi && !library.packages.claimsOn(path, boundary).some(isOwn))
      return [{ skill, path: aliases[0] ?? path, omission: { by: 'link' }, isCertain: true }];

    if (form === 'folder' && !hasIgnoreFile(skill)) packing.noteNoIgnoreFileIn(folder);
    const omission = packing.omissionOf(entryOf(skill));
    if (!omission) return lostFilesOf(skill, packing, path === root);
    if (forPi) return [{ skill, path, omission, isCertain: true }];
    const isDeliberate =
      claims.some(({ excluded }) => excluded) || ('pattern' in omission && omission.pattern?.includes(nameOf(path)));
    const isConventional = path === root || isWithin(childOf(root, 'skills'), path);
    // A plugin whose manifest is not packed is installed from the repository, and brings the skills that are advertised.
    const isAdvertised = claims.length === 0 && advertisesSkills(manifest);
    const isMeant =
      claims.some(isOfShippedPlugin) || (isConventional && (isAdvertised || shippedParents().has(parentOf(path))));
    if (isDeliberate || !isMeant) return [];
    const mayHaveCopy = shippedNames().has(skill.name) || hasBuiltSkills(library, root);
    return mayHaveCopy ? [] : [{ skill, path, omission, isCertain: false }];
  });
}

function explain(manifest: PackageFile, omission: Loss['omission']) {
  if (omission.by === 'ignore-file') {
    const { file, line, pattern } = omission;
    const help = `Narrow the pattern${file.path === '.gitignore' ? ', or list what to publish in "files"' : ''}.`;
    return { file, span: file.lines.span(line), because: `${quote(pattern)} in ${file.path} matches`, help };
  }
  if (omission.by === 'files') {
    const because = omission.pattern ? `${quote(omission.pattern)} in "files" matches` : 'nothing in "files" matches';
    const help = omission.pattern
      ? 'Narrow the pattern.'
      : 'Add what is missing to "files". A folder brings all that is in it.';
    return { ...locateInManifest(manifest, omission.at), because, help };
  }
  return omission.by === 'link'
    ? {
        ...locateInManifest(manifest, ['pi', 'skills']),
        because: 'it packs no symbolic link',
        help: 'List the real folder in "pi.skills".',
      }
    : { ...locateInManifest(manifest, ['files']), because: 'it never packs such a name', help: 'Use another name.' };
}

export default defineRule({
  id: 'package/unpublished-file',
  summary: 'npm would publish the package without a skill, or without a file of one.',
  why: `The skill works from a checkout and is missing or broken for everyone who installs it from npm. The rule follows \`files\`, \`.npmignore\` and \`.gitignore\` at every level, and the names that npm never packs. It does not run npm. npm 11 and 12 read \`files\` differently, and a file that either leaves out is reported.

A whole skill counts if the package plainly means to ship it: its Pi manifest or a plugin manifest that it ships loads the skill, the skills beside it are shipped, or its name, description or keywords mention skills that no plugin delivers. A single file counts if SKILL.md names it or it lies in \`scripts\`, \`references\` or \`assets\`. It is an error where the Pi manifest or SKILL.md asks for what is lost, and otherwise a warning. Private packages, tests, and a repository's own \`.claude/skills\` and the like are left alone.`,
  severity: 'error',
  examples: (): Examples => {
    const guide = { body: 'Read references/light.md first.' };
    const page = { 'references/light.md': 'Ferns like shade.\n' };
    return {
      bad: [
        { title: 'The skills are not in "files"', files: piPackage({ skills: ['./skills'] }, { files: ['index.js'] }) },
        { title: 'A page is ignored', ...guide, files: { ...page, ...piPackage({}), '/.npmignore': 'references/\n' } },
      ],
      good: [
        { title: 'All is packed', ...guide, files: { ...page, ...piPackage({}, { files: ['skills'] }) } },
        {
          title: 'A library whose skills are installed from its repository',
          files: { '/package.json': jsonFile({ name: 'soil', version: '1.0.0', files: ['dist'] }) },
        },
      ],
    };
  },
  checkLibrary(library, { report, skip }) {
    for (const [manifest, skills] of manifestsOf(library)) {
      const { kind, data, root } = manifest;
      if (kind !== 'npm' || !data?.name || data.private || skills.length === 0) continue;
      // The package is then published from a folder that a build makes.
      if (Object(data.publishConfig).directory) continue;
      const packing = packingOf(library, manifest);
      const losses = lossesOf(library, manifest, skills, packing);
      if (packing.isUncertain) {
        skip(`what npm would pack for ${quote(String(data.name))}`, 'its patterns are too many or too intricate');
        continue;
      }
      const causeOf = ({ omission }: Loss): unknown => ('pattern' in omission ? omission : omission.by);
      for (const group of groupBy(losses, causeOf).values()) {
        const { because, ...place } = explain(manifest, (group[0] as Loss).omission);
        const related = [...new Set(group.map(({ skill }) => skill))];
        const paths = group.map(({ skill, path }) => quote(relative(root, path === root ? entryOf(skill) : path), 200));
        const version = packing.soleVersionOmitting(
          group.map(({ skill, path }) => (path === skill.location.path ? entryOf(skill) : path)),
        );
        report({
          ...place,
          message: `npm${version ? ` ${version}` : ''} leaves out ${listOf(paths, 4)}, because ${because}, so ${plural(related.length, 'skill is', 'skills are')} missing or incomplete once the package is installed.`,
          severity: group.some(({ isCertain }) => isCertain) ? 'error' : 'warning',
          related,
          members: paths,
        });
      }
    }
  },
});
