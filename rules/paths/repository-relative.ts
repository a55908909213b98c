import {
  codeMentionsOf,
  defineRule,
  introductionAt,
  isInSkillFolder,
  isSearchedFor,
  isWithin,
  lineAfter,
  lineBefore,
  memoize,
  nameOf,
  posix,
  quote,
  type Reference,
  type Report,
  referencesOf,
  type Skill,
  type SourceFile,
  within,
  writesSkills,
} from '../../src/rule-api.ts';
import { type Diagnosis, diagnosesOf } from './utils/diagnose.ts';
import { maintainsItsRepository, staysInRepository } from './utils/own-repository.ts';
import { isPicture } from './utils/pictures.ts';
import { entersFolder, isActedOn, isReliedOn, offerRelativePath, spellingOf } from './utils/relative-fix.ts';
import { withCounts } from './utils/repeats.ts';
import { skillHolding } from './utils/siblings.ts';

/** The path is a whole string or a command's script. One that is joined to a folder starts from that folder. */
const OPENS_PATH = /(?:[=:([] ?["']|^\s{0,40}(?:bash|sh|python3?|node) "?)$/;

/** Whether the path goes on from a variable or is joined to a folder, so that it starts from there. */
function isJoined({ page, mention }: Reference): boolean {
  const before = lineBefore(page.text, mention.start);
  return (
    ['}"', '/ "'].some((end) => before.endsWith(end)) || ['Join-Path ', 'join('].some((call) => before.includes(call))
  );
}

/** A skill that works on skills, or on its own repository, and names that repository's tools is meant to run in it. */
const servesItsRepository = (skill: Skill): boolean => writesSkills(skill) || maintainsItsRepository(skill);

/** Tests are run by those who work on the skill, in a checkout. */
const isInTests = (path: string): boolean => path.split('/').some((part) => part === 'test' || part === 'tests');

const IN_CLONE = ['repo checkout', 'repository checkout', 'source checkout', 'repo is checked out', 'maintainer'];

/** Whether the path is given for one who has a clone, by its line or by the line over its block. */
function isForClone({ page, mention }: Reference): boolean {
  const { text } = page;
  const said = `${introductionAt(page, mention.start)} ${lineBefore(text, mention.start)} ${lineAfter(text, mention.end)}`;
  return IN_CLONE.some((words) => said.toLowerCase().replaceAll('--maintainer', '').includes(words));
}

/** A script that names a SKILL.md, or a file beside the skills, works on a library and is told where that is. */
const isInSomeSkill = (path: string): boolean =>
  path.startsWith('skills/') && path.split('/').length > 2 && nameOf(path) !== 'SKILL.md';

const FROM_PLUGIN = /\b(?:relative to|from|against|at) (?:the |this )?\S{0,40}plugin(?:'s)?[ -](?:root|dir|folder)/i;
const startsFromPlugin = memoize(({ text }: SourceFile) => FROM_PLUGIN.test(text));

const isInPackage = ({ placement: { packageRoots }, location }: Skill, path: string): boolean =>
  packageRoots[0] !== undefined && isWithin(packageRoots[0], within(location.folder, path));

/** Whether the agent needs a file that the path finds only from a folder above the skill. */
function needsOuterPath(skill: Skill, { reference, usage, owner, path }: Diagnosis): boolean {
  const { page } = reference;
  const { place, role, evidence, isOrdered, isCited, isDescribed } = usage;
  const isInSkills = path.includes('skills/');
  // The repository's own tools matter only to a skill that is to run them somewhere else.
  const isUpkeep = path.includes('scripts/') && ['skill', 'plugin'].some((word) => nameOf(path).includes(word));
  if (staysInRepository(skill) || isInTests(path) || (!isInSkills && (isUpkeep || servesItsRepository(skill))))
    return false;
  if (place === 'link') return !isPicture(path);
  if (isForClone(reference)) return false;
  // The agent knows another skill by its name, whatever the path.
  if (nameOf(path) === 'SKILL.md' || isSearchedFor(reference)) return false;
  const { outer, folder } = skill.location;
  const elsewhere = owner?.elsewhere ?? '';
  const isInOuterSkill = outer !== undefined && isWithin(outer, within(folder, elsewhere));
  const isShipped = isInPackage(skill, elsewhere);
  if (isShipped && startsFromPlugin(page)) return false;
  const isGivenInFull =
    isShipped && ['}', ''].some((end) => page.text.includes(`PLUGIN_ROOT${end}/${posix.dirname(path)}/`));
  // The agent takes such a path for the skill's own, and the author meant it to be found.
  const looksBundled = isInSkillFolder(path) || usage.saidOwner === 'skill';
  const isSentTo = place === 'span' && (page === skill.entry || isOrdered === true) && !isInOuterSkill;
  if (isSentTo && !isGivenInFull && !(isShipped && isCited) && looksBundled) return true;
  if (evidence === 'named' || isDescribed) return false;
  // A command is run as it stands.
  if (place === 'program') return true;
  if (place === 'argument') return isInSkills || page === skill.entry;
  // The agent looks round for a file that a sentence names, so it must be an order.
  if (page !== skill.entry || place !== 'span' || isGivenInFull || !isOrdered) return false;
  if (role === 'run') return true;
  // A plugin's files are installed with it, so there the agent loses little by a citation, and knows where each skill is.
  return !isInOuterSkill && (isShipped ? !isCited && !skillHolding(skill, elsewhere) : !path.startsWith('scripts/'));
}

function helpForOuterPath(skill: Skill, elsewhere: string): string {
  const found = `From the skill's folder, it is at ${quote(elsewhere, 200)}.`;
  return isInPackage(skill, elsewhere)
    ? `${found} It is installed with the package, but the agent does not look there. Give that path, or move it into the skill.`
    : `${found} Move it into the skill, or say where the agent can find it.`;
}

export default defineRule({
  id: 'paths/repository-relative',
  summary: "A path starts from the top of the author's repository.",
  why: `It works in a checkout of that repository and nowhere else: an installed skill is its folder alone, and the agent runs in the user's project. Paths to other skills count, in pages and in scripts. Sections on how to install or maintain the skill do not. A skill in a host's own folder serves its repository, so it may name that repository's files. It is a note in any other skill that stays there, because \`metadata.internal\` hides it or its description names the library.

A page gets one finding for the skill's pages and one for its other files, besides the links that \`--fix\` mends. It is a note where the agent is told to search for the file, where the path is joined to some folder, where it is given for maintainers or for a checkout, where the page has another way to it, and where a page other than SKILL.md only cites it.

Paths outside the skill are one finding, and one more for each reference page that runs them. They are warnings in a link or a command, and where SKILL.md tells the agent to use the file or names it as bundled or as one of its own \`references/\`. A file of the plugin is a note if its page says where it starts, if it is only cited, or if it is a page of another of its skills. So are pictures, the repository's tests, its tools for checking skills, and any of its tools in a skill for work on that repository.`,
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
      const isInClone = page.text.slice(Math.max(0, mention.start - 200), mention.start).includes('git clone ');
      const isUpkeep = isInTests(target) || staysInRepository(skill);
      const isAside = isUpkeep || isInClone || isForClone(reference) || isSearchedFor(reference) || isJoined(reference);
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
        file.isScript && role === 'read' && isInSomeSkill(path) && skill.probe(`../../${path}`) === 'file';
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
      const level = needsOuterPath(skill, diagnosis) ? diagnosis.severity : 'note';
      const isCommandInPage = diagnosis.usage.place === 'program' && reference.page !== skill.entry;
      reports.push({
        group: `left behind ${level} ${isCommandInPage ? reference.page.path : ''}`,
        // One decision puts all that the skills share in one folder of the repository.
        convention: diagnosis.path.split('/', 1)[0],
        file: reference.page,
        span: reference.mention,
        severity: level,
        message: `${quote(reference.mention.written)} is in the repository but not in the skill, so it is not found once the skill is installed.`,
        help: helpForOuterPath(skill, owner?.elsewhere ?? ''),
      });
    }
    for (const each of withCounts(reports)) report(each);
  },
});
