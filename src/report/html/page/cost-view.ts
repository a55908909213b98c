import { formatNumber, plural } from '../../../util/wording.ts';
import type { PageSkill } from '../types.ts';
import { button, type Child, h, withVariable } from './dom.ts';
import type { Matches } from './filter.ts';
import { HOST_LABELS } from './labels.ts';
import { card, empty, heading, pagedTable, skillCell } from './parts.ts';
import { report } from './report.ts';
import { amendRoute, type Route } from './route.ts';
import { alwaysLoaded, BODY_BUDGET, scatterOf } from './scatter.ts';

const onUse = ({ tokens }: PageSkill): number => tokens.body;

const largest = (skills: readonly PageSkill[], cost: (skill: PageSkill) => number): number =>
  skills.reduce((most, skill) => Math.max(most, cost(skill)), 1);

/** A bar on a scale that ends at `most`, with a tick at the budget. */
function meter(value: number, most: number, budget?: number): Child {
  const end = Math.max(most, (budget ?? 0) * 1.25);
  return h(
    'div',
    { class: 'meter', 'aria-hidden': 'true' },
    withVariable(h('span', budget !== undefined && value > budget ? 'bar warning' : 'bar'), 'share', value / end),
    budget !== undefined && withVariable(h('span', 'tick'), 'share', budget / end),
  );
}

function gauge(label: string, value: number, budget: number, unit: string, whenOver?: string): Child {
  const figures = `${formatNumber(value)} of ${formatNumber(budget)} ${unit}`;
  return h(
    'li',
    {},
    h('p', 'spread', h('span', {}, label), h('span', 'muted number', figures)),
    meter(value, value, budget),
    whenOver && value > budget && h('p', 'over warning', whenOver),
  );
}

/** Each host's listing of the whole library, against the room that it has. */
export function listingBudgets(): Child {
  const gauges = report.listings.map(({ host, skills, used, budget, unit, consequence }) =>
    gauge(`${HOST_LABELS[host]} lists ${plural(skills, 'skill')}`, used, budget, unit, `It ${consequence}.`),
  );
  const basis = `Each host counts its own listing of the whole library, in its own unit, for a ${formatNumber(report.contextWindow)}-token window.`;
  return gauges.length > 0 && h('div', 'gauges', h('ul', {}, gauges), h('p', 'muted', basis));
}

export function skillCost(skill: PageSkill): Child {
  const always = h('span', 'muted number', `${formatNumber(alwaysLoaded(skill))} tokens`);
  return card(
    'Context cost',
    h('span', 'muted', 'estimated'),
    h(
      'div',
      'gauges',
      h(
        'ul',
        {},
        h('li', 'spread', h('span', {}, 'Always loaded'), always),
        gauge('On use', onUse(skill), BODY_BUDGET, 'tokens'),
      ),
    ),
  );
}

function costTable(skills: readonly PageSkill[], sort: Route['sort']): Child {
  const columns = [
    { id: 'always', label: 'Always loaded', cost: alwaysLoaded, most: largest(skills, alwaysLoaded) },
    { id: undefined, label: 'On use', cost: onUse, most: largest(skills, onUse), budget: BODY_BUDGET },
  ];
  const order = columns.find(({ id }) => id === sort)?.cost ?? onUse;
  const head = columns.map(({ id, label, cost }) =>
    h(
      'th',
      { scope: 'col', 'aria-sort': cost === order && 'descending' },
      button({}, label, () => {
        amendRoute({ sort: id });
        document.querySelector<HTMLElement>('[aria-sort] button')?.focus();
      }),
    ),
  );
  const sorted = skills.toSorted((a, b) => order(b) - order(a));
  const cellsOf = (skill: PageSkill): Child => [
    skillCell(skill),
    columns.map(({ cost, most, budget }) =>
      h('td', {}, h('span', 'number', formatNumber(cost(skill))), meter(cost(skill), most, budget)),
    ),
  ];
  return h(
    'div',
    'card costs',
    pagedTable('Tokens by skill', [h('th', { scope: 'col' }, 'Skill'), head], sorted, cellsOf),
  );
}

export function alwaysLoadedTotal(skills: readonly PageSkill[]): string {
  const tokens = skills.reduce((sum, skill) => sum + alwaysLoaded(skill), 0);
  return `Names and descriptions are always loaded: about ${plural(tokens, 'token')} for ${plural(skills.length, 'skill')}.`;
}

export function costView({ skills }: Matches, { sort }: Route): Child {
  return [
    heading('Context cost', `${alwaysLoadedTotal(skills)} A body is loaded when its skill is used.`),
    skills.length === 0
      ? empty('No skill matches.')
      : [
          h(
            'div',
            'columns tall',
            h('div', {}, card('Tokens for each skill', undefined, scatterOf(skills))),
            report.listings.length > 0 && h('div', {}, card('Listing budgets', undefined, listingBudgets())),
          ),
          costTable(skills, sort),
        ],
  ];
}
