import { groupBy } from '../../../util/memo.ts';
import { formatNumber, listOf } from '../../../util/wording.ts';
import { changesCard } from './approval.ts';
import { alwaysLoadedTotal, listingBudgets } from './cost-view.ts';
import { type Child, h } from './dom.ts';
import { hostTotals } from './hosts-view.ts';
import { card, mark, pagedList, type Status, stackedBar, statusOf } from './parts.ts';
import { fixFirst } from './priorities.ts';
import { report, skillChangedBy } from './report.ts';
import { linkTo } from './route.ts';
import { scatterOf } from './scatter.ts';
import { skillView } from './skill-view.ts';

const SHARES: [Status, string][] = [
  ['clean', 'clean'],
  ['warning', 'with warnings'],
  ['error', 'failing'],
];

function shares(): Child {
  const byStatus = groupBy(report.skills, statusOf);
  const count = (status: Status): number => byStatus.get(status)?.length ?? 0;
  const approved = report.skills.filter(({ approval }) => approval === 'approved').length;
  const figure = (value: number, label: string): Child => [h('b', {}, formatNumber(value)), ` ${label}`];
  return [
    stackedBar(SHARES.map(([status]) => [status, count(status)])),
    h(
      'ul',
      'inline',
      SHARES.map(([status, label]) => h('li', {}, mark(status), h('span', {}, figure(count(status), label)))),
      report.skills.some(({ approval }) => approval) && h('li', 'last', h('span', {}, figure(approved, 'approved'))),
    ),
  ];
}

function answer(): Child {
  const { passed, headline, detail } = report.answer;
  const tone = passed ? 'clean' : 'error';
  return h(
    'header',
    'answer',
    h('p', `verdict ${tone}`, mark(tone), passed ? 'Passed' : 'Failed'),
    h('h1', {}, headline),
    h('p', 'muted', detail),
    report.skills.length > 1 && shares(),
  );
}

function skipped(): Child {
  return (
    report.skipped.length > 0 &&
    card(
      'Not checked',
      h('span', 'muted', formatNumber(report.skipped.length)),
      pagedList('rows', report.skipped, 5, ({ what, why }) => [h('p', {}, what), h('p', 'muted', why)]),
    )
  );
}

function library(): Child {
  const more = (view: string, label: string): Child => h('a', { href: linkTo({ view }) }, label);
  return h(
    'div',
    'columns',
    h('div', {}, changesCard(report.changes), fixFirst(), skipped()),
    report.skills.length > 0 &&
      h(
        'div',
        {},
        card('Loads on', more('hosts', 'Matrix'), hostTotals()),
        card(
          'Context cost',
          more('cost', 'By skill'),
          h('p', 'padded total', alwaysLoadedTotal(report.skills)),
          scatterOf(report.skills),
          listingBudgets(),
        ),
      ),
  );
}

export function overview(): Child {
  const [first, second] = report.skills;
  const used = Object.values(report.used);
  const isAllItsOwn = report.findings.every(({ skill }) => skill) && report.changes.every(skillChangedBy);
  const only = first && !second && isAllItsOwn ? first : undefined;
  return [
    answer(),
    only ? [skillView(only, report.findings, 'h2'), skipped()] : library(),
    h('footer', 'muted', `skill-lint ${report.version}`, used.length > 0 && `, using ${listOf(used)}`),
  ];
}
