import { HOSTS, type Host } from '../../../hosts/names.ts';
import { groupBy } from '../../../util/memo.ts';
import { formatNumber } from '../../../util/wording.ts';
import type { PageSkill } from '../types.ts';
import { type Child, h } from './dom.ts';
import type { Matches } from './filter.ts';
import { HOST_LABELS, VERDICT_MEANINGS, VERDICTS } from './labels.ts';
import { empty, heading, mark, pagedTable, prose, skillCell, stackedBar } from './parts.ts';
import { findingsOf, judgedHosts, report } from './report.ts';
import { linkTo, type Route } from './route.ts';

export const targetAside = ({ judgedFor }: PageSkill, host: Host): string =>
  judgedFor.includes(host) ? '' : ', not a target';

export function verdictMark(skill: PageSkill, host: Host): HTMLElement {
  const verdict = skill.hosts[host];
  const aside = targetAside(skill, host);
  return mark(aside ? `${verdict} hollow` : verdict, `${VERDICT_MEANINGS[verdict]}${aside}`);
}

const loadCount = (skills: readonly PageSkill[], host: Host): number =>
  skills.filter(({ hosts }) => hosts[host] !== 'drops' && hosts[host] !== 'unknown').length;

/** A red mark beside a skill that passes needs a reason. */
export function unexplainedDrops(skills: readonly PageSkill[]): Child {
  const isUnexplained = (skill: PageSkill, host: Host): boolean =>
    skill.hosts[host] === 'drops' && !findingsOf(skill).some(({ hosts }) => hosts?.includes(host));
  const reason =
    'A host can miss a sound skill because of where it lies, such as in too deep a folder. Installers move skills, so that is only a note: `--notes` lists them.';
  return (
    skills.some((skill) => skill.judgedFor.some((host) => isUnexplained(skill, host))) &&
    h('p', 'aside muted', prose(reason))
  );
}

/** For each host, what becomes of the skills that are meant for it. */
export function hostTotals(): Child {
  const rows = judgedHosts.map((host) => {
    const meant = report.skills.filter(({ judgedFor }) => judgedFor.includes(host));
    const byVerdict = groupBy(meant, ({ hosts }) => hosts[host]);
    return h(
      'li',
      {},
      h('a', { href: linkTo({ view: 'hosts', host }) }, HOST_LABELS[host]),
      stackedBar(VERDICTS.map((verdict) => [verdict, byVerdict.get(verdict)?.length ?? 0])),
      h('span', 'muted number', `${formatNumber(loadCount(meant, host))} of ${formatNumber(meant.length)}`),
    );
  });
  return [h('ul', 'totals', rows), unexplainedDrops(report.skills)];
}

/** Trouble on a host that the skill is meant for outweighs any amount on the others. */
function troubleOf({ hosts, judgedFor }: PageSkill, columns: readonly Host[]): number {
  return columns.reduce((sum, host) => sum + VERDICTS.indexOf(hosts[host]) * (judgedFor.includes(host) ? 100 : 1), 0);
}

export function hostsView({ skills }: Matches, route: Route): Child {
  const columns = [...new Set([...judgedHosts, ...HOSTS])].filter((host) => !route.host || host === route.host);
  const worstFirst = skills
    .map((skill) => ({ skill, trouble: troubleOf(skill, columns) }))
    .sort((a, b) => b.trouble - a.trouble);
  const head = columns.map((host) =>
    h(
      'th',
      { scope: 'col' },
      h('span', {}, HOST_LABELS[host]),
      h('small', {}, `${formatNumber(loadCount(skills, host))} load`),
    ),
  );
  return [
    heading('Hosts', 'What each host does with each skill, the worst first.'),
    h(
      'ul',
      'inline muted',
      VERDICTS.map((verdict) => h('li', {}, mark(verdict), VERDICT_MEANINGS[verdict])),
      h('li', {}, mark('loads hollow'), 'not a target of that skill'),
    ),
    unexplainedDrops(skills),
    skills.length === 0
      ? empty('No skill matches.')
      : h(
          'div',
          'card matrix',
          pagedTable('Skills by host', [h('th', { scope: 'col' }, 'Skill'), head], worstFirst, ({ skill }) => [
            skillCell(skill),
            columns.map((host) => h('td', {}, verdictMark(skill, host))),
          ]),
        ),
  ];
}
