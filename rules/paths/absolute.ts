import {
  audienceAt,
  type CodeMention,
  codeMentionsOf,
  defineRule,
  hasAlternative,
  holdsInClone,
  isCopiedPage,
  isInWorkedExample,
  isOpenedByScript,
  isStockUser,
  isTest,
  type Mention,
  machineOf,
  partsOfHome,
  quote,
  type Reference,
  type Report,
  referencesOf,
  type Severity,
  type Skill,
  type SourceFile,
  stanceToward,
} from '../../src/rule-api.ts';
import { neededUsageOf } from './utils/diagnose.ts';
import { entersFolder, isActedOn, isReliedOn, spellingOf } from './utils/relative-fix.ts';

/** A folder with such a name stands for any project. */
const STAND_IN = /\/(?:(?:some|my|your|example|sample)[_-]?(?:repo|project|app)|project|repo)(?:\/|$)/i;

/** Whether SKILL.md has the same path, so that a page which repeats it gives no mere record or sample. */
const isReliedOnByEntry = ({ entry }: Skill, { mention, usage }: Reference): boolean =>
  !usage()?.isCited && entry.text.includes(mention.path);

/** How grave it is that a path in a page leads into a home folder, if the agent is to use it at all. */
function severityInPage(skill: Skill, reference: Reference): Severity | undefined {
  const { address, page, mention } = reference;
  const usage = reference.usage();
  if (!usage || usage.role === 'specimen' || usage.place === 'sample' || mention.path.endsWith('...')) return undefined;
  const isTold = usage.place === 'program' || usage.isOrdered;
  if (address.kind === 'personal')
    return isTold && !usage.isCited && neededUsageOf(reference) && usage.saidOwner !== 'project'
      ? 'warning'
      : undefined;
  if (isStockUser(mention.path) && (usage.place === 'code' || !isTold)) return undefined;
  const machine = machineOf(skill, page, mention);
  if (machine === 'remote') return undefined;
  if (audienceAt(page, mention) === 'maintainer' || isCopiedPage(skill, page) || usage.mayBeAbsent) return 'note';
  if (stanceToward(page, mention) === 'against') return 'note';
  if (machine === 'author') {
    const isDoubted = isStockUser(mention.path) || hasAlternative(skill, reference) || isInWorkedExample(page, mention);
    return (isTold || usage.place === 'link') && !isDoubted ? 'error' : 'warning';
  }
  // Outside SKILL.md, a path that the agent is not sent to records where something came from, or stands in a sample.
  const isCited =
    page !== skill.entry &&
    (!isTold || usage.isCited) &&
    usage.place !== 'link' &&
    usage.place !== 'code' &&
    usage.role !== 'write' &&
    !entersFolder(reference) &&
    !isReliedOnByEntry(skill, reference);
  return isCited || STAND_IN.test(mention.path) || isInWorkedExample(page, mention) ? 'note' : 'warning';
}

function severityInScript(skill: Skill, found: CodeMention): Severity | undefined {
  const machine = machineOf(skill, found.file, found.mention);
  if (machine === 'remote') return undefined;
  if (isStockUser(found.mention.path) || isTest(found.file) || !isOpenedByScript(found)) return 'note';
  return machine === 'author' ? 'error' : 'warning';
}

/** A path with a leading slash that a sentence only names may be an address on a site, or the end of a longer path. */
function isOpened(skill: Skill, reference: Reference): boolean {
  // An ellipsis stands for the start of the path.
  if (reference.page.text[reference.mention.start - 1] === '…') return false;
  const { place, evidence } = reference.usage() ?? {};
  if (place !== 'span' && place !== 'prose') return isReliedOn(skill, reference);
  return evidence !== 'named' && isActedOn(skill, reference) && isReliedOn(skill, reference);
}

const homeReport = (file: SourceFile, span: Mention, severity: Severity): Report => ({
  file,
  span,
  severity,
  convention: partsOfHome(span.path).account,
  group: `${file.path}\n${partsOfHome(span.path).account}`,
  message: `${quote(span.written)} is in one person's home folder, so it does not exist on any other machine.`,
  help: "Put the file in the skill and name it from the skill's folder, or ask the user where it is.",
});

export default defineRule({
  id: 'paths/absolute',
  summary: "A path leads into one person's home folder, or names a bundled file from the top of the disk.",
  why: `It works on the author's machine and on no other. Paths in scripts count too, and each file gets one finding for a home folder.

It is an error where the agent or a script uses a home path that ends in a file of this skill or of one beside it, which proves that the machine is the author's. So is a link to a bundled file with a leading slash. Other likely leaks are warnings. A path in a worked example or a counter-example, one that only a page other than SKILL.md has and does not send the agent to, and data that a script only tries or does not open are notes. So is a path into the clone that the library's README or \`install.sh\` makes.

Stand-ins such as \`/Users/you/\`, homes on a server or in a container, a platform's folder such as \`/workspace\`, and samples of output are left alone. So is \`~/\`, but for a warning where the agent is told to read or run a file in a folder such as \`~/Documents\`.`,
  severity: 'error',
  examples: {
    bad: [
      { title: 'A home folder', body: 'Take the layout from `/Users/gardener/Documents/sheet.md`.' },
      {
        title: 'A bundled file with a leading slash',
        body: 'Read the [guide](/references/care.md).',
        files: { 'references/care.md': '# Care\n' },
      },
    ],
    good: [
      {
        title: "A stand-in, and the user's own home",
        body: 'Photos are in `~/Pictures`, such as `/Users/you/Pictures/fern.jpg`.',
      },
    ],
  },
  check(skill, { report }) {
    const { all } = referencesOf(skill);
    // What the agent has put among the user's documents is there to be opened.
    const made = all.filter((each) => each.address.kind === 'personal' && each.usage()?.role === 'write');
    const madePaths = new Set(made.map(({ mention }) => mention.path));
    for (const reference of all) {
      const { address, mention, page } = reference;
      if (address.kind === 'home' || address.kind === 'personal') {
        const severity = madePaths.has(mention.path) ? undefined : severityInPage(skill, reference);
        if (severity) report(homeReport(page, mention, severity));
      } else if (address.kind === 'absolute' && isOpened(skill, reference)) {
        const isStraySlash = mention.path === `/${address.rest}` && reference.usage()?.place === 'link';
        report({
          file: page,
          span: mention,
          convention: mention.path.slice(0, -address.rest.length),
          // A longer path holds wherever the skill is installed as its author says. A stray slash holds nowhere.
          severity: isStraySlash ? 'error' : holdsInClone(skill, mention.path) ? 'note' : 'warning',
          message: `${quote(mention.written)} is an absolute path, so it misses the bundled file wherever the skill is installed.`,
          help: `Write ${quote(spellingOf(reference, address.rest), 200)}.`,
        });
      }
    }
    for (const found of codeMentionsOf(skill)) {
      const severity = found.address.kind === 'home' ? severityInScript(skill, found) : undefined;
      if (severity) report(homeReport(found.file, found.mention, severity));
    }
  },
});
