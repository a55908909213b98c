import { groupBy } from '../../../util/memo.ts';
import { formatNumber, plural } from '../../../util/wording.ts';
import type { PageFinding } from '../types.ts';
import { type Child, h } from './dom.ts';
import type { Matches } from './filter.ts';
import { bySeverity, findingView } from './finding.ts';
import { card, empty, heading, pagedList, prose, skillLink, statusMark } from './parts.ts';
import { report, ruleOf, skillAt } from './report.ts';
import { isFiltered, type Route } from './route.ts';

const placeOf = ({ skill, file }: PageFinding): string => skill ?? file;

function groupView([place, findings]: [string, PageFinding[]]): Child {
  const skill = skillAt(findings[0]?.skill);
  return h(
    'section',
    'card',
    h('header', {}, h('h2', {}, skill ? skillLink(skill) : place), skill && h('span', 'path', place)),
    pagedList('rows', findings, 5, findingView),
  );
}

export function findingsView({ skills, findings }: Matches, route: Route): Child {
  const rule = ruleOf(route.rule ?? '');
  const groups = [...groupBy(findings.toSorted(bySeverity), placeOf)];
  const total = plural(report.findings.length, 'finding');
  const count = isFiltered(route) ? `${formatNumber(findings.length)} of ${total}` : total;
  return [
    heading('Findings', `${count}, errors first.`),
    rule &&
      h(
        'aside',
        'about',
        h('strong', {}, prose(rule.summary)),
        rule.why.split(/\n+/).map((paragraph) => h('p', 'muted', prose(paragraph))),
      ),
    route.q !== undefined &&
      skills.length > 0 &&
      card(
        'Matching skills',
        h('span', 'muted', formatNumber(skills.length)),
        pagedList('inline padded', skills, 12, (skill) => [statusMark(skill), skillLink(skill)]),
      ),
    findings.length === 0 && empty(report.findings.length > 0 ? 'No finding matches.' : 'Nothing to fix.'),
    pagedList('groups', groups, 12, groupView),
  ];
}
