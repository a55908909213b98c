import { defineRule, type SourceFile } from '../../src/rule-api.ts';
import { pagesOf } from './utils/pages.ts';
import { type Step, stepsOf } from './utils/steps.ts';

/** A step that shares its number on purpose says so. */
const VARIANT =
  /^ ?\(|^\.[a-z]|\b(?:cont(?:inued|'d)|alternat\w{1,4}|option(?:al)?|variant|revisited)\b|\b(?:path|branch):|\bmode\s?$|^\W{1,6}(?:or|if)\b/i;

const REACH = 3_000;

/** Whether a step repeats the number before it, or skips one that is nowhere on the page. */
function isMiscounted(file: SourceFile, before: Step, step: Step): boolean {
  const { label, number } = step;
  const isRepeat = number === before.number && !VARIANT.test(step.title) && !VARIANT.test(before.title);
  if (!isRepeat && number !== before.number + 2) return false;
  if ([before, step].some(({ span }) => (file.markdown.nodesAt(span.start).at(-1)?.type ?? 'code') === 'code'))
    return false;
  const skipped = new RegExp(String.raw`^[#*>[\] -]{0,12}${label ? `${label} ` : ''}${number - 1}(?!\d)`, 'im');
  const isHeading = file.text[step.span.start] === '#';
  // Paragraphs may remark on only some steps of a list above them.
  const mayBeRemark = label !== '' && !isHeading;
  const from = mayBeRemark ? Math.max(0, before.span.start - REACH) : before.span.end;
  // A section that was put in out of turn is still there.
  const nextHeading = isHeading ? /\n#.{0,40}/.exec(file.text.slice(step.span.end, step.span.end + REACH)) : null;
  return isRepeat || !skipped.test(file.text.slice(from, step.span.start) + (nextHeading ?? ''));
}

/** Whether the numbers are names that the page goes by, and not just the marks of a list. */
const isCited = ({ text }: SourceFile, before: Step, { label, number }: Step): boolean =>
  label !== '' || (number === before.number && text.includes(`tep ${number}`));

export default defineRule({
  id: 'body/step-number',
  summary: 'The steps of a procedure repeat or skip a number.',
  why: `An order to go back to a step has two meanings if two steps have its number. After a gap, the model looks for a step that is not there. Both are left behind when a step is added or taken out. A rendered list hides them, but the model reads the numbers as they are written.

Counting may start at any number, and start again. Lettered steps, alternatives that say so, a run that leaps over several numbers, a table of contents, and a list whose items all have one number are left alone. A reference page may cover only some of the skill's steps, so there it is a note. So it is for bare numbers, in a list or in headings, unless the page refers to a number that comes twice.`,
  severity: 'warning',
  examples: {
    bad: [
      { title: 'Repeated', body: '## Step 1: Look\n\n## Step 2: Water\n\n## Step 2: Feed\n\n## Step 3: Wait' },
      { title: 'Skipped', body: '## Step 1: Look\n\n## Step 2: Water\n\n## Step 4: Wait' },
    ],
    good: [
      { title: 'A lettered step', body: '## Step 1: Look\n\n## Step 2a: Water\n\n## Step 2b: Mist\n\n## Step 3: Wait' },
      { title: 'Out of turn', body: '## Step 1: Look\n\n## Step 3: Wait\n\n## Step 2: Water' },
      {
        title: 'Remarks on some steps of a list',
        body: '- Step 1: Look\n- Step 2: Water\n- Step 3: Wait\n\n**Step 1**: Use a lamp.\n\n**Step 3**: A week will do.',
      },
    ],
  },
  check(skill, { report, wantsNotes }) {
    for (const file of pagesOf(skill)) {
      if (file !== skill.entry && !wantsNotes) continue;
      for (const run of stepsOf(file)) {
        // A run that leaps over several numbers picks out some steps of a procedure that is given elsewhere.
        if (run.some(({ number }, index) => number > (run[index - 1]?.number ?? number) + 2)) continue;
        // A table of contents only lists the sections.
        if (run.every(({ title }) => title.includes('](#'))) continue;
        // One renumbering mends the whole run, so only its first fault is reported.
        const at = run.findIndex((step, index) => index > 0 && isMiscounted(file, run[index - 1] as Step, step));
        const [before, step] = [run[at - 1], run[at]];
        if (!before || !step) continue;
        const name = (number: number): string => `${step.label || 'Number'} ${number}`;
        report({
          file,
          span: step.span,
          severity: file === skill.entry && isCited(file, before, step) ? undefined : 'note',
          message:
            step.number === before.number
              ? `${name(step.number)} comes twice, so a reference to it has two meanings.`
              : `${name(step.number)} follows ${before.number}, so the model may look in vain for ${name(step.number - 1).toLowerCase()}.`,
          help: 'Renumber the steps, and the references to them.',
        });
      }
    }
  },
});
