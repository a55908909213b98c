import { countOf } from '../../../approval/entry-lists.ts';
import type { SourceLine } from '../../../approval/types.ts';
import { formatNumber, plural } from '../../../util/wording.ts';
import type { Gains } from '../../gains.ts';
import type { PageChange, WordChange } from '../types.ts';
import { capabilityRows, term, waiverView } from './capabilities.ts';
import { type Child, h } from './dom.ts';
import type { Matches } from './filter.ts';
import { sourceView } from './finding.ts';
import { card, empty, heading, pagedList, pill, prose, skillLink } from './parts.ts';
import { patchView } from './patch.ts';
import { report, skillChangedBy } from './report.ts';
import { isFiltered, linkTo, type Route } from './route.ts';

const statePill = ({ change }: PageChange): Child => pill(change === 'added' ? 'unapproved' : change);

const wordView = ({ text, change }: WordChange): Child =>
  change ? h(change === 'added' ? 'ins' : 'del', {}, text) : text;

const headlineOf = ({ change, path, headline }: PageChange): Child =>
  change === 'removed' ? `was at ${path}` : prose(headline);

/** A package or a removed skill has no page of its own, so its link is a search of the changes. */
function subjectLink(change: PageChange): Child {
  const skill = skillChangedBy(change);
  return skill ? skillLink(skill) : h('a', { href: linkTo({ view: 'changes', q: change.name }) }, change.name);
}

export const reviewClaim = (review: string, isCurrent: boolean): Child =>
  h(
    'p',
    'claim',
    `The lock says: ${isCurrent ? '' : 'last '}approved ${review}`,
    h(
      'small',
      'muted',
      'This is a claim, which anyone who can edit the lock can write. The reviewed commit is the proof.',
    ),
  );

function leftOutNote(changes: readonly PageChange[]): Child {
  const count = changes.flatMap(({ files }) => files).filter(({ leftOut }) => leftOut).length;
  const text = `The lines of ${plural(count, 'file')} were left out to keep this page small. \`skill-lint diff\` shows them all.`;
  return count > 0 && h('p', 'remark warning', prose(text));
}

/** Every skill that differs from the lock, the riskiest first. */
export function changesCard(changes: readonly PageChange[]): Child {
  return (
    changes.length > 0 &&
    card(
      'Since approval',
      h('a', { href: linkTo({ view: 'changes' }) }, `Changed lines of ${countOf(changes)}`),
      pagedList('rows', changes, 4, (change) => [
        h('p', 'titled', statePill(change), h('b', {}, subjectLink(change))),
        h('p', 'muted', headlineOf(change)),
      ]),
    )
  );
}

const quoted = ({ file, line, text }: SourceLine): Child => sourceView(`${file}:${line}`, line, text !== '' && text);

const gainsRow = ({ label, groups }: Gains): Child =>
  term(
    label,
    pagedList('evidence', groups, 10, ({ values, at }) => [
      pagedList('chips', values, 40, (value) => h('ins', 'changed', `+ ${value}`)),
      at && quoted(at),
    ]),
  );

const securityView = ({ severity, rule, message, ...at }: PageChange['security'][number]): Child => [
  h('p', 'titled', pill(severity), h('code', {}, rule)),
  h('p', {}, prose(message)),
  quoted(at),
];

/** In the order that a reviewer needs: what it can newly do, what looks unsafe, and then every changed line. */
function changeBody(change: PageChange): Child {
  const { gains, security, lost, description, files, newlyWaived, review } = change;
  const isRemoved = change.change === 'removed';
  const rows = [
    gains.map(gainsRow),
    security.length > 0 && term('Security', pagedList('evidence', security, 10, securityView)),
    newlyWaived.length > 0 && term('Newly waived', pagedList('lines', newlyWaived, 5, waiverView)),
    capabilityRows((kind) => (lost[kind] ?? []).map((item) => h('del', 'neutral', `− ${item}`))),
    description && term('Description', description.map(wordView)),
  ];
  return [
    h('p', 'padded message', headlineOf(change)),
    !isRemoved && h('dl', 'gains', rows),
    review && reviewClaim(review, false),
    !isRemoved && pagedList('patches', files, 10, patchView),
  ];
}

export const approvalDiff = (change: PageChange): Child =>
  card('Since approval', statePill(change), changeBody(change));

export function changesView({ changes }: Matches, route: Route): Child {
  const share = isFiltered(route) ? `${formatNumber(changes.length)} of ` : '';
  return [
    heading('Since approval', `${share}${countOf(report.changes)}, the riskiest first.`),
    leftOutNote(changes),
    changes.length === 0 && empty('No change matches.'),
    pagedList('groups', changes, 10, (change) =>
      h(
        'section',
        'card',
        h(
          'header',
          {},
          h('div', 'titled', h('h2', {}, subjectLink(change)), statePill(change)),
          h('span', 'path', change.package && 'package in ', change.path),
        ),
        changeBody(change),
      ),
    ),
  ];
}
