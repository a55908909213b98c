import {
  codeMentionsOf,
  defineRule,
  isSearchedFor,
  isWithin,
  lineBefore,
  memoize,
  quote,
  type Reference,
  type Report,
  referencesOf,
  type Severity,
  type Skill,
  type SourceFile,
  within,
  writesSkills,
} from '../../src/rule-api.ts';
import { type Diagnosis, diagnosesOf } from './utils/diagnose.ts';
import { maintainsItsRepository } from './utils/own-repository.ts';
import { entersFolder, hasOtherPath, isReliedOn, offerRelativePath, spellingOf } from './utils/relative-fix.ts';
import { withCounts } from './utils/repeats.ts';

/** The path is a whole string or a command's script. One that is joined to a folder starts from that folder. */
const OPENS_PATH = /(?:[=:([] ?["']|^\s{0,40}(?:bash|sh|python3?|node) "?)$/;

/** A skill that works on skills, or on its own repository, and names that repository's tools is meant to run in it. */
const servesItsRepository = (skill: Skill): boolean => writesSkills(skill) || maintainsItsRepository(skill);

/** SKILL.md is read on every use. In other pages, a path that is only cited is mostly a note by those who keep the skill. */
function isActedOn(skill: Skill, reference: Reference): boolean {
  const { place, isOrdered, isDescribed } = reference.usage() ?? {};
  const isInCommand = place === 'program' || place === 'argument';
  return reference.page === skill.entry || isInCommand || place === 'link' || (isOrdered === true && !isDescribed);
}

const FROM_PLUGIN = /\b(?:relative to|(?:resolved?|run) (?:from|against)) (?:the |this )?\S{0,40}plugin/i;
const startsFromPlugin = memoize(({ text }: SourceFile) => FROM_PLUGIN.test(text));

/** The paths, from the skill's folder, that each page gives in full from the plugin's root. */
const rootedPathsOf = memoize(
  (skill: Skill) =>
    new Set(
      referencesOf(skill).all.flatMap(({ page, address }) =>
        address.kind === 'package' ? `${page.path}\n${address.rest}` : [],
      ),
    ),
);

/** The level of a path that holds from a folder above the skill. */
function levelOfOuterPath(skill: Skill, { reference, usage, severity, owner, path }: Diagnosis): Severity {
  const { page } = reference;
  const { place, role, evidence, isOrdered, isDescribed } = usage;
  if (evidence === 'named' || !isActedOn(skill, reference)) return 'note';
  if (place === 'link') return path.includes('skills/') || !servesItsRepository(skill) ? severity : 'note';
  const found = owner?.elsewhere ?? '';
  const [plugin] = skill.placement.packageRoots;
  const isShipped = plugin !== undefined && isWithin(plugin, within(skill.location.folder, found));
  // A chapter is installed with the skill that holds it.
  const { outer, folder } = skill.location;
  if (role !== 'run' && outer !== undefined && isWithin(outer, within(folder, found))) return 'note';
  // The agent finds a file of the plugin if the page says where it starts. A command is run as it stands.
  const isExplained =
    startsFromPlugin(page) || (place !== 'program' && rootedPathsOf(skill).has(`${page.path}\n${found}`));
  if (isDescribed || (isShipped && isExplained)) return 'note';
  // A script matters only to an agent that is to run it. Outside a plugin, "use" may speak of the project's own.
  const isScript = path.split('/').includes('scripts');
  const isStep = isOrdered && page === skill.entry && !lineBefore(page.text, reference.mention.start).startsWith('|');
  if (isScript && role !== 'run' && !(isStep && (isShipped || path.includes('skills/')))) return 'note';
  // The repository's own tools matter only to a skill that is to run them somewhere else.
  return path.includes('skills/') || (page === skill.entry && !servesItsRepository(skill)) ? severity : 'note';
}

export default defineRule({
  id: 'paths/repository-relative',
  summary: "A path starts from the top of the author's repository.",
  why: "It works in a checkout of that repository and nowhere else: an installed skill is its folder alone, and the agent runs in the user's project. Paths to other skills count, in pages and in scripts. Sections on how to install or maintain the skill do not. A skill in a host's own folder serves its repository, so it may name that repository's files. A page gets one finding for the skill's pages and one for its other files, besides the links that `--fix` mends. Paths outside the skill are one finding, and one more for each reference page that runs them. A path that the agent is told to search for is a note, as is one that is only cited where the page has another way to the file, one that a page other than SKILL.md only cites, one outside the skill that a sentence only describes, a file of the plugin whose page says where it starts, and so is a tool of the repository in a skill for work on that repository.",
  severity: 'warning',
  fixable: true,
  examples: {
    bad: [
      {
        title: 'A bundled file, from the repository',
        body: 'Read `skills/fern-care/references/care.md`.',
        files: { 'references/care.md': '# Care\n' },
      },
      {
        title: 'A script that stays behind in the repository',
        body: 'Run `node scripts/measure.js`.',
        files: { '/scripts/measure.js': 'console.log(1);\n' },
      },
      {
        title: 'A link, which can be fixed',
        body: 'Read the [guide](skills/fern-care/references/care.md).',
        files: { 'references/care.md': '# Care\n' },
      },
    ],
    good: [
      {
        title: "From the skill's folder",
        body: 'Read `references/care.md`.',
        files: { 'references/care.md': '# Care\n' },
      },
    ],
  },
  check(skill, { report }) {
    const reports: Report[] = [];
    for (const reference of referencesOf(skill).all) {
      const { address, mention, page, target } = reference;
      if (address.kind !== 'repository' || target === undefined || target === skill.entry.path) continue;
      if ((!skill.file(target) && !entersFolder(reference)) || !isReliedOn(skill, reference)) continue;
      const offered = offerRelativePath(skill, reference);
      // Tests are run by those who work on the skill, in a checkout.
      const isTest = target.split('/').some((part) => ['test', 'tests'].includes(part));
      const isInClone = page.text.slice(Math.max(0, mention.start - 200), mention.start).includes('git clone ');
      const isCitedAgain =
        reference.usage()?.evidence === 'named' &&
        reference.usage()?.place === 'span' &&
        hasOtherPath(skill, reference);
      const isAside = isTest || isInClone || isCitedAgain || isSearchedFor(reference);
      const severity = !isAside && isActedOn(skill, reference) ? 'warning' : 'note';
      reports.push({
        // Only a finding that is shown gets its fix applied.
        group: offered.fix ? undefined : `bundled ${severity} ${page.path} ${target.endsWith('.md')}`,
        convention: 'bundled',
        severity,
        file: page,
        span: mention,
        message: `${quote(mention.written)} starts from the repository, so it is not found once the skill is installed.`,
        help: `Write ${quote(spellingOf(reference, target), 200)}, from the skill's folder.`,
        ...offered,
      });
    }
    for (const { file, mention, role } of skill.placement.hostFolder ? [] : codeMentionsOf(skill)) {
      const { path, start, written } = mention;
      const isRunFromTop =
        file.isScript && role === 'read' && path.startsWith('skills/') && skill.probe(`../../${path}`) === 'file';
      // A script gives its own path only to say how it is run, and a path with words after it is in a message.
      const isItself = path.endsWith(`/${skill.folderName}/${file.path}`);
      const isTold = isItself || (file.language !== 'shell' && file.text[mention.end] === ' ');
      if (!isRunFromTop || isTold || !OPENS_PATH.test(lineBefore(file.text, start))) continue;
      reports.push({
        file,
        span: mention,
        group: file.path,
        message: `${quote(written)} starts from the repository, so the script works only when it is run from there.`,
        help: "Find the file from the script's own location.",
      });
    }
    for (const diagnosis of diagnosesOf(skill)) {
      const { reference, fault, owner } = diagnosis;
      if (fault !== 'in-repository') continue;
      const level = levelOfOuterPath(skill, diagnosis);
      const isCommandInPage = diagnosis.usage.place === 'program' && reference.page !== skill.entry;
      reports.push({
        group: `left behind ${level} ${isCommandInPage ? reference.page.path : ''}`,
        convention: diagnosis.path,
        file: reference.page,
        span: reference.mention,
        severity: level,
        message: `${quote(reference.mention.written)} is in the repository but not in the skill, so it is not found once the skill is installed.`,
        help: `From the skill's folder, it is at ${quote(owner?.elsewhere ?? '', 200)}. Move it into the skill, or say where the agent can find it.`,
      });
    }
    for (const each of withCounts(reports)) report(each);
  },
});
