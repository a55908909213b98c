import { defineRule, quote } from '../../src/rule-api.ts';
import { diagnosesOf } from './utils/diagnose.ts';
import { withRepeats } from './utils/repeats.ts';

export default defineRule({
  id: 'paths/outside',
  summary: 'A path leads out of the skill.',
  why: "Installers, uploads and `export` copy the skill's folder alone, so the file is left behind. It is not hashed either, so it can change after the skill was approved. It is a step less grave for a pointer to a sibling's SKILL.md, and another for a skill in a host's own folder or package, which is installed whole. There, a link that the agent is not told to follow is a note.",
  severity: 'error',
  examples: {
    bad: [
      {
        title: 'A page shared across the repository',
        body: 'Follow the [house style](../../handbook/style.md).',
        files: { '/handbook/style.md': '# Style\n' },
      },
    ],
    good: [
      {
        title: 'Up from a page, but still in the skill',
        body: 'Read `references/care.md`.',
        files: { 'references/care.md': 'Use the [sheet](../assets/sheet.txt).\n', 'assets/sheet.txt': 'Water\n' },
      },
    ],
  },
  check(skill, { report }) {
    const travelsTogether = skill.placement.installedWhole;
    const outside = diagnosesOf(skill).filter(({ fault }) => fault === 'outside');
    for (const [{ reference, path }, again, group] of withRepeats(outside)) {
      const context = reference.context();
      const isPointer = context?.place === 'link' && !context.read;
      const folder = /^\.\.\/([^/.][^/]*)(?:\/SKILL\.md)?$/.exec(path)?.[1];
      const sibling =
        folder && (path.endsWith('/SKILL.md') || skill.probe(`${path}/SKILL.md`) === 'file') ? folder : undefined;
      report({
        file: reference.page,
        span: reference.mention,
        group,
        severity: travelsTogether ? (sibling || isPointer ? 'note' : 'warning') : sibling ? 'warning' : 'error',
        message: `${quote(reference.mention.written)} is outside the skill, so it is left behind when the skill is installed alone, and no approval covers it.${again}`,
        help: sibling
          ? `Name the skill instead, as in "the ${sibling} skill".`
          : 'Copy the file into the skill, or link to it by a full address.',
      });
    }
  },
});
