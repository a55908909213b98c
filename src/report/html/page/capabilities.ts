import type { Capabilities, WaivedError } from '../../../approval/types.ts';
import { type Child, h } from './dom.ts';
import { CAPABILITY_LABELS } from './labels.ts';
import { pagedList, prose } from './parts.ts';

export const term = (name: string, ...value: Child[]): Child => h('div', {}, h('dt', {}, name), h('dd', {}, value));

/** Rows for a `dl`, one for each kind that has anything. */
export function capabilityRows(itemsOf: (kind: keyof Capabilities) => Child[]): Child {
  return CAPABILITY_LABELS.map(([kind, label]) => {
    const items = itemsOf(kind);
    return (
      items.length > 0 &&
      term(
        label,
        pagedList('chips', items, 40, (item) => item),
      )
    );
  });
}

export function waiverView({ rule, file, line, message, by, reason }: WaivedError): Child {
  return [
    h('p', {}, h('code', {}, rule), ' ', h('span', 'path', `${file}:${line}`)),
    h('p', {}, prose(message)),
    h('p', 'muted', `Waived by ${by === 'comment' ? 'a' : 'the'} ${by}`, reason ? `: ${reason}` : '.'),
  ];
}
