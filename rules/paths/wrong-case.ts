import {
  defineRule,
  fileIndexOf,
  isBackgroundPage,
  isInSkillFolder,
  offer,
  posix,
  quote,
  type Skill,
  spanOf,
} from '../../src/rule-api.ts';
import { type Diagnosis, diagnosesOf } from './utils/diagnose.ts';

/** The path as written, with the case of each of its last segments taken from the real one. */
function recase(written: string, real: string): string {
  const [segments, wanted] = [written.split('/'), real.split('/')];
  const last = segments.at(-1) === '' ? segments.length - 1 : segments.length;
  return segments
    .map((segment, index) => {
      const right = wanted[wanted.length - (last - index)];
      return right?.toLowerCase() === segment.toLowerCase() ? right : segment;
    })
    .join('/');
}

/** The first folder or file whose case is wrong. All paths through one that was renamed have one cause. */
function renamedPartOf(written: string, corrected: string): string | undefined {
  const parts = written.split('/');
  return corrected.split('/').find((part, index) => part !== parts[index]);
}

/** Whether the path can only be meant as the way to this one bundled file. */
function canOnlyMean(skill: Skill, { reference, usage, path }: Diagnosis, corrected: string): boolean {
  const { page, mention, address } = reference;
  const { place, role, saidOwner = 'skill', mayBeAbsent } = usage;
  const namesakes = fileIndexOf(skill).named(posix.basename(path));
  if (namesakes.some((other) => other !== path && other.toLowerCase() === path.toLowerCase())) return false;
  if (place === 'link') return true;
  // Any other path may be of the user's project, or of a file that is about to be written.
  const isInSkill = address.kind === 'skill-root' || isInSkillFolder(posix.normalize(mention.path));
  if (
    !isInSkill ||
    place === 'argument' ||
    role === 'write' ||
    role === 'specimen' ||
    saidOwner !== 'skill' ||
    mayBeAbsent
  )
    return false;
  // If the right spelling stands nearby, the wrong one is probably shown as a contrast.
  const block = page.markdown.nodesAt(mention.start).find(({ type }) => type !== 'root');
  return block !== undefined && !page.text.slice(spanOf(block).start, spanOf(block).end).includes(corrected);
}

export default defineRule({
  id: 'paths/wrong-case',
  summary: 'A path differs from the bundled file in letter case.',
  why: 'macOS and Windows open the file all the same, so the author sees nothing wrong. On Linux it is not found. A name in plain prose counts too, and is a note if the skill spells that file rightly elsewhere. In a dated record or a page for maintainers it is a warning at most.',
  severity: 'error',
  fixable: true,
  examples: {
    bad: [
      {
        title: 'In a link',
        body: 'Follow the [guide](references/WATERING.md).',
        files: { 'references/watering.md': '# Watering\n' },
      },
      { title: 'In prose', body: 'For rare species, see SPECIES.md.', files: { 'species.md': '# Species\n' } },
    ],
    good: [
      {
        title: 'An output that shares its name with a template',
        body: 'Fill in `plan.md` and save it as `PLAN.md`.',
        files: { 'plan.md': '# Plan\n' },
      },
    ],
  },
  check(skill, { report }) {
    for (const diagnosis of diagnosesOf(skill)) {
      const { reference, fault, path, severity } = diagnosis;
      if (fault !== 'wrong-case') continue;
      const { start, end, written } = reference.mention;
      const text = recase(written, path);
      report({
        file: reference.page,
        span: reference.mention,
        // A record of the past may give a file's former name.
        severity: severity === 'error' && isBackgroundPage(reference.page.path) ? 'warning' : severity,
        convention: renamedPartOf(written, text),
        message: `${quote(written)} differs in letter case from the file ${quote(path)}, so it is not found on Linux.`,
        help: `Write ${quote(text === written ? path : text, 200)}.`,
        ...(text === written
          ? {}
          : offer({ title: `Write ${text}`, edits: [{ start, end, text }] }, canOnlyMean(skill, diagnosis, text))),
      });
    }
  },
});
