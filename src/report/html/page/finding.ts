import type { Excerpt } from '../../../engine/result.ts';
import { listOf } from '../../../util/wording.ts';
import type { PageFinding } from '../types.ts';
import { type Child, h } from './dom.ts';
import { HOST_LABELS, WORST_FIRST } from './labels.ts';
import { pill, prose } from './parts.ts';
import { ruleOf } from './report.ts';
import { linkTo } from './route.ts';

export const bySeverity = (a: Pick<PageFinding, 'severity'>, b: Pick<PageFinding, 'severity'>): number =>
  WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity);

export const ruleLink = (rule: string): HTMLElement =>
  h('a', { class: 'rule', href: linkTo({ view: 'findings', rule }), title: ruleOf(rule)?.summary }, rule);

const sourceLine = (line: number, { text, start, end }: Excerpt): HTMLElement =>
  h(
    'pre',
    {},
    h('span', { class: 'line', 'aria-hidden': 'true' }, String(line)),
    h('code', {}, text.slice(0, start), h('mark', {}, text.slice(start, end)), text.slice(end)),
  );

export function sourceOf({ file, line, column, excerpt, severity }: PageFinding): Child {
  return h(
    'figure',
    `source ${severity}`,
    h('figcaption', {}, `${file}:${line}:${column}`),
    excerpt && sourceLine(line, excerpt),
  );
}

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
