import {
  codeMentionsOf,
  defineRule,
  isSearchedFor,
  lineBefore,
  quote,
  type Reference,
  type Report,
  referencesOf,
  type Skill,
  writesSkills,
} from '../../src/rule-api.ts';
import { diagnosesOf } from './utils/diagnose.ts';
import { entersFolder, isReliedOn, offerRelativePath, spellingOf } from './utils/relative-fix.ts';
import { withCounts } from './utils/repeats.ts';

/** The path is a whole string or a command's script. One that is joined to a folder starts from that folder. */
const OPENS_PATH = /(?:[=:([] ?["']|^\s{0,40}(?:bash|sh|python3?|node) "?)$/;

const OWN_REPOSITORY = /\bthis (?:repo|repository|marketplace|monorepo)\b/i;

/** A skill that works on skills, or on "this repository", and names that repository's tools is meant to run in it. */
const servesItsRepository = (skill: Skill): boolean =>
  writesSkills(skill) || OWN_REPOSITORY.test(skill.entry.text.slice(0, skill.frontmatter.bodyStart));

/** SKILL.md is read on every use. In other pages, a path that is only cited is mostly a note by those who keep the skill. */
function isActedOn(skill: Skill, reference: Reference): boolean {
  const { place, isOrdered } = reference.usage() ?? {};
  const isInCommand = place === 'program' || place === 'argument';
  return reference.page === skill.entry || isInCommand || place === 'link' || isOrdered === true;
}

export default defineRule({
  id: 'paths/repository-relative',
  summary: "A path starts from the top of the author's repository.",
  why: "It works in a checkout of that repository and nowhere else: an installed skill is its folder alone, and the agent runs in the user's project. Paths to other skills count, in pages and in scripts. Sections on how to install or maintain the skill do not. A skill in a host's own folder serves its repository, so it may name that repository's files. A skill gets one finding for its own pages, one for its other files and one for those outside it, besides the links that `--fix` mends. A path that the agent is told to search for is a note, as is one that a page other than SKILL.md only cites, and so is a tool of the repository in a skill for work on that repository.",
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
      const isAside = isSearchedFor(reference) || target.split('/').some((part) => ['test', 'tests'].includes(part));
      const severity = !isAside && isActedOn(skill, reference) ? 'warning' : 'note';
      reports.push({
        // Only a finding that is shown gets its fix applied.
        group: offered.fix ? undefined : `bundled ${severity} ${target.endsWith('.md')}`,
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

      if (!isRunFromTop || !OPENS_PATH.test(lineBefore(file.text, start))) continue;
      reports.push({
        file,
        span: mention,
        group: file.path,
        message: `${quote(written)} starts from the repository, so the script works only when it is run from there.`,
        help: "Find the file from the script's own location.",
      });
    }
    for (const { reference, usage, fault, severity, owner, path } of diagnosesOf(skill)) {
      if (fault !== 'in-repository') continue;
      const isEntry = reference.page === skill.entry;
      const isUsed = usage.place === 'link' || (isEntry && (usage.role === 'run' || !path.startsWith('scripts/')));
      // The repository's own tools matter only to a skill that is to run them somewhere else.
      const isAside = !path.includes('skills/') && (servesItsRepository(skill) || !isUsed);
      const level = !isAside && usage.evidence !== 'named' && isActedOn(skill, reference) ? severity : 'note';
      reports.push({
        group: `left behind ${level}`,
        file: reference.page,
        span: reference.mention,
        severity: level,
        message: `${quote(reference.mention.written)} is in the repository but not in the skill, so it is not found once the skill is installed.`,
        help: `From the skill's folder, it is at ${quote(owner?.elsewhere ?? '', 200)}. Move it into the skill, or say where the agent can find it.`,
      });
    }
    for (const each of withCounts(reports, 'skill')) report(each);
  },
});
