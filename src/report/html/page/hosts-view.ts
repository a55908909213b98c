import { HOSTS, type Host } from '../../../hosts/names.ts';
import { groupBy } from '../../../util/memo.ts';
import { formatNumber, listOf } from '../../../util/wording.ts';
import type { PageSkill } from '../types.ts';
import { type Child, h } from './dom.ts';
import type { Matches } from './filter.ts';
import { HOST_LABELS, VERDICT_MEANINGS, VERDICTS } from './labels.ts';
import { empty, heading, mark, pagedTable, prose, skillCell, stackedBar } from './parts.ts';
import { judgedHosts, report } from './report.ts';
import { linkTo, type Route } from './route.ts';

export const targetAside = ({ judgedFor }: PageSkill, host: Host): string =>
  judgedFor.includes(host) ? '' : ', not a target';

export function verdictMark(skill: PageSkill, host: Host): HTMLElement {
  const verdict = skill.hosts[host];
  const aside = targetAside(skill, host);
  return mark(aside ? `${verdict} hollow` : verdict, `${VERDICT_MEANINGS[verdict]}${aside}`);
}

const meantFor = (skills: readonly PageSkill[], host: Host): PageSkill[] =>
  skills.filter(({ judgedFor }) => judgedFor.includes(host));

/** Every view counts only the skills that are meant for the host. */
function loadShare(skills: readonly PageSkill[], host: Host): string | undefined {
  const meant = meantFor(skills, host);
  const loading = meant.filter(({ hosts }) => hosts[host] !== 'drops' && hosts[host] !== 'unknown');
  return meant.length > 0 ? `${formatNumber(loading.length)} of ${formatNumber(meant.length)}` : undefined;
}

/** Why these hosts do not simply load a skill. It needs no finding, which the policy may have silenced. */
export function reasonsOf({ causes }: PageSkill, hosts: readonly Host[], inFull = false): Child {
  const reasons = causes.flatMap(({ message, help, effects }) => {
    const outcomes = VERDICTS.toReversed().flatMap((verdict) => {
      const names = hosts.filter((host) => effects[host] === verdict).map((host) => HOST_LABELS[host]);
      return names.length > 0
        ? h('p', `outcome ${verdict}`, `It ${VERDICT_MEANINGS[verdict]} on ${listOf(names, HOSTS.length)}.`)
        : [];
    });
    return outcomes.length > 0
      ? h('li', {}, prose(message), inFull ? [outcomes, h('p', 'muted', prose(help))] : outcomes[0])
      : [];
  });
  return reasons.length > 0 && h('ul', 'reasons', reasons);
}

/** For each host, what becomes of the skills that are meant for it. */
export function hostTotals(): Child {
  const rows = judgedHosts.map((host) => {
    const byVerdict = groupBy(meantFor(report.skills, host), ({ hosts }) => hosts[host]);
    return h(
      'li',
      {},
      h('a', { href: linkTo({ view: 'hosts', host }) }, HOST_LABELS[host]),
      stackedBar(VERDICTS.map((verdict) => [verdict, byVerdict.get(verdict)?.length ?? 0])),
      h('span', 'muted number', loadShare(report.skills, host)),
    );
  });
  return h('ul', 'totals', rows);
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
    h('th', { scope: 'col' }, h('span', {}, HOST_LABELS[host]), h('small', {}, loadShare(skills, host) ?? 'no skills')),
  );
  return [
    heading(
      'Hosts',
      'What each host does with each skill, the worst first. Under each host is how many of the skills that are meant for it load.',
    ),
    h(
      'ul',
      'inline muted',
      VERDICTS.map((verdict) => h('li', {}, mark(verdict), VERDICT_MEANINGS[verdict])),
      h('li', {}, mark('loads hollow'), 'not a target of that skill'),
    ),
    skills.length === 0
      ? empty('No skill matches.')
      : h(
          'div',
          'card matrix',
          pagedTable('Skills by host', [h('th', { scope: 'col' }, 'Skill'), head], worstFirst, ({ skill }) => [
            skillCell(skill, reasonsOf(skill, route.host ? columns : skill.judgedFor)),
            columns.map((host) =>
              h(
                'td',
                { class: !route.host && !skill.judgedFor.includes(host) && 'untargeted' },
                verdictMark(skill, host),
                h('span', { class: 'host', 'aria-hidden': 'true' }, HOST_LABELS[host]),
              ),
            ),
          ]),
        ),
  ];
}
