import { type SourceFile, type Span, spanOf, textOf } from '../../../src/rule-api.ts';

export interface Step {
  /** "Step" or the like, or nothing where there is only a number. */
  label: string;
  number: number;
  /** What follows the number. */
  title: string;
  span: Span;
}

/** A number that stands alone, unlike those of "Step 2b", "Step 2.1", "Step 1-B" and "Step 4 output". */
const NUMBER = String.raw`(?:(step|phase|stage) (\d{1,2})(?=\*{0,2}(?:[:.)](?!\d)| [-–—(]|[–—](?!\d)|\s{0,9}$))|(\d{1,2})[.)](?= ))`;
const NUMBERED_TITLE = new RegExp(String.raw`^\W{0,6}${NUMBER}(.{0,200})`, 'i');
const NUMBERED_HEADING = new RegExp(String.raw`^(#{1,6}) [^\w\n]{0,6}${NUMBER}`, 'gim');
const NUMBERED_LINE = new RegExp(String.raw`^(?:\*\*)?${NUMBER}(.{0,200})`, 'i');
/** The start of each line that is not indented. */
const MARGIN = /^\S[^\r\n]{0,220}/gm;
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

/** This is a prefilter: where each number follows the last of its depth or starts afresh, no heading is parsed. */
function mayMiscount(text: string): boolean {
  const last = new Map<string, number>();
  for (const [, depth, label, labelled, bare] of text.matchAll(NUMBERED_HEADING)) {
    const number = Number(labelled ?? bare);
    const before = last.get(`${depth}${label}`);
    if (before !== undefined && (number === before || number > before + 1)) return true;
    last.set(`${depth}${label}`, number);
  }
  return false;
}

/** Each run of numbered headings that stand under one heading. */
function inHeadings(file: SourceFile): Step[][] {
  const runs: Step[][] = [];
  const open: (Step[] | undefined)[] = [];
  for (const heading of mayMiscount(file.text) ? file.markdown.headings() : []) {
    const { depth } = heading;
    open.length = depth + 1;
    const step = stepOf(NUMBERED_TITLE.exec(textOf(heading)), spanOf(heading));
    if (step) open[depth] = extend(runs, open[depth], step);
    else if (open[depth]?.length === 1 || OTHERWISE_NUMBERED.test(textOf(heading))) open[depth] = undefined;
  }
  return runs;
}

/** Each list at the margin, and each section's lines that begin with "Step" or a bold number. Some may lie in code. */
function inLines({ text }: SourceFile): Step[][] {
  const runs: Step[][] = [];
  let list: Step[] | undefined;
  let labelled: Step[] | undefined;
  for (const { 0: line, index: start } of text.matchAll(MARGIN)) {
    const step = stepOf(NUMBERED_LINE.exec(line), { start, end: start + line.length });
    const isItem = /^\d/.test(line);
    list = step && isItem ? extend(runs, list, step) : undefined;
    // A line that begins with a phase usually speaks of one that is set out elsewhere.
    if (step && !isItem && /^(?:step)?$/i.test(step.label)) labelled = extend(runs, labelled, step);
    else if (line.startsWith('#') || (!isItem && OTHERWISE_NUMBERED.test(line))) labelled = undefined;
  }
  // Markdown lets every item of a list have the same number.
  return runs.filter((run) => run.some(({ number }) => number !== run[0]?.number));
}

/** The runs of steps in a page whose numbers may be amiss. */
export const stepsOf = (file: SourceFile): Step[][] => [...inHeadings(file), ...inLines(file)];
