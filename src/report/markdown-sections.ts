import { formatBytes, LIMITS } from '../util/limits.ts';
import { formatNumber } from '../util/wording.ts';

export interface Section {
  title: string;
  /** A table's two first lines. */
  header?: string[];
  /** It can be cut after any of these. A section without one is left out. */
  rows: string[];
  /** What the rows are, in the plural. */
  noun: string;
}

/** Enough for a section's title and header, and for the line that says that it was cut. */
const FRAME_BYTES = 512;

const bytesOf = (line: string): number => Buffer.byteLength(line) + 1;

function rowsWithin(rows: readonly string[], room: number): { count: number; bytes: number } {
  let [count, bytes] = [0, 0];
  for (const row of rows) {
    if (bytes + bytesOf(row) > room) break;
    bytes += bytesOf(row);
    count++;
  }
  return { count, bytes };
}

function render({ title, header = [], rows, noun }: Section, count: number): string {
  const cut =
    `**Cut to fit ${formatBytes(LIMITS.summaryBytes)}:** ` +
    `${formatNumber(rows.length - count)} of ${formatNumber(rows.length)} ${noun} are not shown.`;
  return [`### ${title}`, ...(count < rows.length ? [cut] : []), [...header, ...rows.slice(0, count)].join('\n')].join(
    '\n\n',
  );
}

/**
 * Joins a lead and its sections within the size of a job summary, past which GitHub drops it whole. The sections share
 * the room equally, and what a short one leaves goes to the longer, so that a flood of findings cannot hide the diff.
 */
export function fitSections(lead: string, all: readonly Section[]): string {
  const sections = all.filter(({ rows }) => rows.length > 0);
  const shortestFirst = sections
    .map((section) => ({ section, size: rowsWithin(section.rows, Number.POSITIVE_INFINITY).bytes }))
    .sort((a, b) => a.size - b.size);
  let room = LIMITS.summaryBytes - bytesOf(lead) - sections.length * FRAME_BYTES;
  const texts = new Map<Section, string>();
  for (const { section } of shortestFirst) {
    const { count, bytes } = rowsWithin(section.rows, room / (sections.length - texts.size));
    room -= bytes;
    texts.set(section, render(section, count));
  }
  return `${[lead, ...sections.map((section) => texts.get(section))].join('\n\n')}\n`;
}
