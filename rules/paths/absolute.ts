import { defineRule, quote, type Report } from '../../src/rule-api.ts';
import { codeMentionsOf, referencesOf } from './utils/references.ts';
import { isFollowed, spellingOf } from './utils/relative-fix.ts';

/** These user names are placeholders, as in textbook code. */
const STOCK_NAME = /\/(?:alice|bob|carol|john|jane|joe|jdoe|johndoe|janedoe|dev|developer)\//i;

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
    for (const reference of referencesOf(skill).all) {
      const { address, mention, page } = reference;
      if (address.kind === 'home') {
        const context = reference.context();
        if (
          !context ||
          (context.place === 'sample' && (!context.isLive || STOCK_NAME.test(mention.path))) ||
          context.place === 'label' ||
          (context.illustrative && context.place !== 'program')
        )
          continue;
        report({ file: page, span: mention, ...homeReport(mention.written) });
      } else if (address.kind === 'personal') {
        const { place, read, output, hypothetical, project } = reference.context() ?? {};
        const isTold = place === 'program' || (read && place !== 'argument' && place !== 'sample');
        if (isTold && !output && !hypothetical && !project)
          report({ file: page, span: mention, severity: 'warning', ...homeReport(mention.written) });
      } else if (address.kind === 'absolute' && isFollowed(reference)) {
        report({
          file: page,
          span: mention,
          message: `${quote(mention.written)} is an absolute path, so it misses the bundled file wherever the skill is installed.`,
          help: `Write ${quote(spellingOf(reference, address.rest), 200)}.`,
        });
      }
    }
    for (const { file, mention, address } of codeMentionsOf(skill)) {
      if (address.kind === 'home') report({ file, span: mention, ...homeReport(mention.written) });
    }
  },
});
