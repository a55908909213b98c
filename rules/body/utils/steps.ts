import { intendedBlocksOf, type SourceFile, type Span } from '../../../src/rule-api.ts';

export interface Step {
  /** "Step" or the like, or nothing where there is only a number. */
  label: string;
  number: number;
  /** What follows the number. */
  title: string;
  span: Span;
}

/** A number that stands alone, unlike those of "Step 2b", "Step 2.1", "Step 1-B" and "Step 4 output". */
const NUMBER = String.raw`(?:(step|phase|stage) (\d{1,2})(?=\*{0,2}(?:[:.)](?!\d)| [-–—(](?!>)|[–—](?!\d)|\s{0,9}$))|(\d{1,2})[.)](?= ))`;
const NUMBERED_TITLE = new RegExp(String.raw`^\W{0,6}${NUMBER}(.{0,200})`, 'i');
const NUMBERED_LINE = new RegExp(String.raw`^(?:\*\*)?${NUMBER}(.{0,200})`, 'i');
/** A heading with its title, or any other line at the margin that may have a number. */
const TELLING_LINE =
  /^(?:(#{1,6})[ \t]{1,9}(.{0,220})|(?![ \t])[^\w\r\n]{0,6}(?:(?:step|phase|stage)s? )?\d.{0,220})/gim;
const UNINDENTED_LINE = /[\r\n]\S/;
/** "Step 3a" or "Steps 3 to 5" takes up numbers, so the count begins again after it. */
const OTHERWISE_NUMBERED = /^\W{0,6}(?:(?:step|phase|stage)s? )?\d/i;

function stepOf(match: RegExpExecArray | null, span: Span): Step | undefined {
  if (!match) return undefined;
  const [, label = '', labelled, bare, title = ''] = match;
  return { label, number: Number(labelled ?? bare), title, span };
}

/** Adds a step to its run, or begins another where the label changes or the count goes back. */
function extend(runs: Step[][], run: Step[] | undefined, step: Step): Step[] {
  const last = run?.at(-1);
  const next = run && last?.label === step.label && step.number >= last.number ? run : [];
  if (next !== run) runs.push(next);
  next.push(step);
  return next;
}

/**
 * The runs of steps in a page: numbered headings under one heading, each list at the margin, and each section's lines that
 * begin with "Step" or a bold number. The page is not parsed, so some may lie in code.
 */
export function stepsOf(file: SourceFile): Step[][] {
  const { text } = file;
  const fenced = intendedBlocksOf(file).toReversed();
  const [inHeadings, inLines]: [Step[][], Step[][]] = [[], []];
  const byDepth: (Step[] | undefined)[] = [];
  let list: Step[] | undefined;
  let labelled: Step[] | undefined;
  TELLING_LINE.lastIndex = file.markdown.bodyStart;
  for (let match = TELLING_LINE.exec(text); match; match = TELLING_LINE.exec(text)) {
    const { 0: line, 1: marks, 2: title = '', index: start } = match;
    while ((fenced.at(-1)?.end ?? start) < start) fenced.pop();
    if ((fenced.at(-1)?.start ?? start) < start) continue;
    const span = { start, end: start + line.trimEnd().length };
    const step = stepOf(marks ? NUMBERED_TITLE.exec(title) : NUMBERED_LINE.exec(line), span);
    if (marks) {
      const depth = marks.length;
      byDepth.length = depth + 1;
      if (step) byDepth[depth] = extend(inHeadings, byDepth[depth], step);
      else if (byDepth[depth]?.length === 1 || OTHERWISE_NUMBERED.test(title)) byDepth[depth] = undefined;
      labelled = undefined;
    } else if (line[0] !== '*' && step?.label === '') {
      const goesOn = list && !UNINDENTED_LINE.test(text.slice(list.at(-1)?.span.end, start));
      list = extend(inLines, goesOn ? list : undefined, step);
    } else if (!/^\d/.test(line)) {
      // A line that begins with a phase usually speaks of one that is set out elsewhere.
      const isStep = step && /^(?:step)?$/i.test(step.label);
      labelled = isStep ? extend(inLines, step.number > 1 ? labelled : undefined, step) : undefined;
    }
  }
  // Markdown lets every item of a list have the same number.
  return [...inHeadings, ...inLines.filter((run) => run.some(({ number }) => number !== run[0]?.number))];
}
