import type { Excerpt } from '../../../engine/result.ts';
import { listOf } from '../../../util/wording.ts';
import type { PageFinding } from '../types.ts';
import { type Child, h } from './dom.ts';
import { HOST_LABELS, WORST_FIRST } from './labels.ts';
import { pill, prose } from './parts.ts';
import { ruleOf } from './report.ts';
import { linkWithFilters } from './route.ts';

export const bySeverity = (a: Pick<PageFinding, 'severity'>, b: Pick<PageFinding, 'severity'>): number =>
  WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity);

export const ruleLink = (rule: string): HTMLElement =>
  h('a', { class: 'rule', href: linkWithFilters({ view: 'findings', rule }), title: ruleOf(rule)?.summary }, rule);

/** A place in a file, above the line that is there. */
export const sourceView = (place: string, line: number, text: Child, tone = ''): Child =>
  h(
    'figure',
    `source ${tone}`,
    h('figcaption', {}, place),
    text && h('pre', {}, h('span', { class: 'line', 'aria-hidden': 'true' }, String(line)), h('code', {}, text)),
  );

const marked = ({ text, start, end }: Excerpt): Child => [
  text.slice(0, start),
  h('mark', {}, text.slice(start, end)),
  text.slice(end),
];

export const sourceOf = ({ file, line, column, excerpt, severity }: PageFinding): Child =>
  sourceView(`${file}:${line}:${column}`, line, excerpt && marked(excerpt), severity);

export function findingView(finding: PageFinding): Child {
  const { severity, rule, message, help, hosts, fix } = finding;
  return h(
    'article',
    'finding',
    h(
      'header',
      {},
      pill(severity),
      ruleLink(rule),
      hosts && h('span', 'muted', `on ${listOf(hosts.map((host) => HOST_LABELS[host]))}`),
    ),
    h('p', 'message', prose(message)),
    sourceOf(finding),
    help &&
      h('p', 'help', prose(help), fix && [' ', h('span', { class: 'pill clean', title: fix }, '--fix does this')]),
  );
}
