import { describeFileChangeInFull } from '../../../approval/compare.ts';
import type { PageFileChange } from '../types.ts';
import { type Child, h } from './dom.ts';
import { paged, pill, prose } from './parts.ts';

interface PatchLine {
  kind: string;
  /** Its number in the file as it now is. */
  number?: number;
  sign: string;
  text: string;
}

const LINES_PER_PAGE = 200;
const KINDS: Record<string, string> = { '+': 'added', '-': 'removed', ' ': 'same' };

function linesOf(patch: string): PatchLine[] {
  let next = 1;
  return patch
    .split('\n')
    .slice(0, -1)
    .map((line) => {
      const sign = line.charAt(0);
      const kind = KINDS[sign];
      if (kind) return { kind, sign, text: line.slice(1), number: kind === 'removed' ? undefined : next++ };
      next = Number(/^@@ \S+ \+(\d+)/.exec(line)?.[1] ?? next);
      return { kind: 'hunk', sign: '', text: line };
    });
}

const lineView = ({ kind, number, sign, text }: PatchLine): HTMLElement =>
  h(
    'div',
    kind,
    h('span', { class: 'line', 'aria-hidden': 'true' }, String(number ?? '')),
    h('span', 'sign', sign),
    h('code', {}, text),
  );

export function patchView(file: PageFileChange): Child {
  const { path, change, patch, patchNote, leftOut } = file;
  const lines = h('div', 'patch-lines');
  return h(
    'figure',
    'patch',
    h(
      'figcaption',
      'titled',
      h('code', {}, path),
      pill(change === 'mode' ? 'changed' : change, describeFileChangeInFull(file)),
    ),
    patchNote && h('p', 'remark warning', patchNote),
    leftOut &&
      h('p', 'remark warning', prose('Its lines were left out to keep this page small. `skill-lint diff` shows them.')),
    patch && [lines, paged(lines, linesOf(patch), LINES_PER_PAGE, lineView)],
  );
}
