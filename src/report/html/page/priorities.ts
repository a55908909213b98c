import { groupBy } from '../../../util/memo.ts';
import { formatNumber, plural } from '../../../util/wording.ts';
import type { PageFinding } from '../types.ts';
import { type Child, h } from './dom.ts';
import { bySeverity, ruleLink, sourceOf } from './finding.ts';
import { card, nameOf, pagedList, pill, prose } from './parts.ts';
import { report, skillAt } from './report.ts';
import { linkTo } from './route.ts';

interface Priority {
  example: PageFinding;
  findings: number;
  skills: number;
}

/** What is unsafe comes first. Approval comes last, because any fix changes what there is to approve. */
const urgencyOf = ({ rule }: PageFinding): number =>
  rule.startsWith('security/') ? 0 : rule.startsWith('approval/') ? 2 : 1;

function priorities(): Priority[] {
  const faults = report.findings.filter(({ severity }) => severity !== 'note');
  return [...groupBy(faults, ({ rule, severity }) => `${rule} ${severity}`).values()]
    .map((group) => ({
      example: group[0] as PageFinding,
      findings: group.length,
      skills: new Set(group.flatMap(({ skill }) => skill ?? [])).size,
    }))
    .sort(
      (a, b) => bySeverity(a.example, b.example) || urgencyOf(a.example) - urgencyOf(b.example) || b.skills - a.skills,
    );
}

function reachOf({ example: { rule, severity, skill: path }, findings, skills }: Priority): Child {
  const skill = skillAt(path);
  const place = skills > 1 ? plural(skills, 'skill') : skill && nameOf(skill);
  const words = [findings > Math.max(skills, 1) && `${formatNumber(findings)} times`, place && `in ${place}`];
  const href = linkTo(skills === 1 && skill ? { skill: path } : { view: 'findings', rule, severity });
  return words.some(Boolean) && h('a', { class: 'reach', href }, words.filter(Boolean).join(' '));
}

function priorityView(priority: Priority): Child {
  const { example } = priority;
  const { rule, severity, message } = example;
  return h(
    'article',
    'finding',
    h('header', {}, pill(severity), ruleLink(rule), reachOf(priority)),
    h('p', 'message', prose(message)),
    sourceOf(example),
  );
}

export function fixFirst(): Child {
  const ranked = priorities();
  return (
    ranked.length > 0 &&
    card(
      'Fix first',
      h('a', { href: linkTo({ view: 'findings' }) }, 'All findings'),
      pagedList('rows ranked', ranked, 4, priorityView),
    )
  );
}
