import {
  audienceAt,
  codeMentionsOf,
  defineRule,
  isStockUser,
  quote,
  type Reference,
  type Report,
  referencesOf,
  type Severity,
} from '../../src/rule-api.ts';
import { neededUsageOf } from './utils/diagnose.ts';
import { isReliedOn, spellingOf } from './utils/relative-fix.ts';

/** How grave it is that a path leads into a home folder, if the agent is to use it at all. */
function severityInHome(reference: Reference): Severity | undefined {
  const { address, page, mention } = reference;
  const usage = reference.usage();
  if (!usage || usage.role === 'specimen' || usage.place === 'sample') return undefined;
  const isTold = usage.place === 'program' || usage.isOrdered;
  if (address.kind === 'personal')
    return isTold && neededUsageOf(reference) && usage.saidOwner !== 'project' ? 'warning' : undefined;
  if (isStockUser(mention.path)) return usage.place !== 'code' && isTold ? 'warning' : undefined;
  if (audienceAt(page, mention) === 'maintainer') return 'note';
  if (usage.place === 'span' || usage.place === 'prose') return usage.evidence === 'order' ? 'error' : 'warning';
  return 'error';
}

/** A path such as `/assets/logo.png` that is only named in a sentence may be an address on a site. */
const isUrlPath = ({ mention, address, usage }: Reference): boolean =>
  mention.path === `/${address.rest}` && mention.path.startsWith('/assets/') && usage()?.evidence === 'named';

const homeReport = (written: string): Pick<Report, 'message' | 'help'> => ({
  message: `${quote(written)} is in one person's home folder, so it does not exist on any other machine.`,
  help: "Put the file in the skill and name it from the skill's folder, or ask the user where it is.",
});

export default defineRule({
  id: 'paths/absolute',
  summary: "A path leads into one person's home folder, or names a bundled file from the top of the disk.",
  why: "It works on the author's machine and on no other. Paths in scripts count too. Stand-ins such as `/Users/you/`, accounts that an image provides such as `/home/runner/`, and samples of output are left alone. So is `~/`, but for a warning where the agent is told to read or run a file in a folder such as `~/Documents`.",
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
        const severity = madePaths.has(mention.path) ? undefined : severityInHome(reference);
        if (severity) report({ file: page, span: mention, severity, ...homeReport(mention.written) });
      } else if (address.kind === 'absolute' && isReliedOn(skill, reference) && !isUrlPath(reference)) {
        report({
          file: page,
          span: mention,
          // A path from the user's own home holds wherever the skill is installed as its author says.
          severity: reference.usage()?.evidence === 'structure' && mention.path[0] !== '~' ? 'error' : 'warning',
          message: `${quote(mention.written)} is an absolute path, so it misses the bundled file wherever the skill is installed.`,
          help: `Write ${quote(spellingOf(reference, address.rest), 200)}.`,
        });
      }
    }
    for (const { file, mention, address } of codeMentionsOf(skill)) {
      const severity = isStockUser(mention.path) ? 'note' : 'error';
      if (address.kind === 'home') report({ file, span: mention, severity, ...homeReport(mention.written) });
    }
  },
});
