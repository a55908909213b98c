import { formatNumber, plural } from '../../../util/wording.ts';
import type { PageSkill } from '../types.ts';
import { type Child, h, svg } from './dom.ts';
import { nameOf } from './parts.ts';
import { linkWithFilters } from './route.ts';

export const BODY_BUDGET = 5_000;

const isOverBudget = ({ tokens }: PageSkill): boolean => tokens.body > BODY_BUDGET;

/** A skill that only a person can invoke is not listed to the model. */
export const alwaysLoaded = ({ commandOnly, tokens }: PageSkill): number => (commandOnly ? 0 : tokens.listing);

interface Axis {
  ticks: number[];
  /** A value's place, from 0 to 1. */
  at(value: number): number;
}

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
const shortNumber = (value: number): string => (value < 1000 ? String(value) : `${formatNumber(value / 1000)}k`);

/** Bodies run from tens of tokens to tens of thousands, so their axis is logarithmic. */
function bodyAxis(values: number[]): Axis {
  const low = values.some((value) => value < 100) ? 1 : 2;
  const high = Math.log10(values.reduce((a, b) => Math.max(a, b), BODY_BUDGET * 2) * 1.5);
  return {
    ticks: Array.from({ length: Math.floor(high) - low + 1 }, (_, index) => 10 ** (low + index)),
    at: (value) => Math.max(0, Math.log10(value) - low) / (high - low),
  };
}

function listingAxis(values: number[]): Axis {
  const most = values.reduce((a, b) => Math.max(a, b), 40) * 1.05;
  const magnitude = 10 ** Math.floor(Math.log10(most / 6));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 6 >= most) ?? 10);
  const steps = Math.ceil(most / step);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => index * step),
    at: (value) => 1 - value / (steps * step),
  };
}

/** Positions are percentages, so the chart fits any width without scaling its text. */
export function scatterOf(skills: readonly PageSkill[]): Child {
  const x = bodyAxis(skills.map(({ tokens }) => tokens.body));
  const y = listingAxis(skills.map(alwaysLoaded));
  const budget = x.at(BODY_BUDGET);
  const over = skills.filter(isOverBudget).length;
  const radius = skills.length > 200 ? 2.5 : 5;
  const dotOf = (skill: PageSkill): Child => {
    const [always, onUse] = [alwaysLoaded(skill), skill.tokens.body];
    const dot = svg(
      'circle',
      { class: isOverBudget(skill) && 'warning', cx: percent(x.at(onUse)), cy: percent(y.at(always)), r: radius },
      svg('title', {}, `${nameOf(skill)}: ${formatNumber(always)} always, ${formatNumber(onUse)} on use`),
    );
    dot.addEventListener('click', () => location.assign(linkWithFilters({ skill: skill.path })));
    return dot;
  };
  const summary = `${over > 0 ? plural(over, 'skill is', 'skills are') : 'No skill is'} over the body budget. Tokens are estimates.`;
  const plot = svg(
    'svg',
    { role: 'img', 'aria-label': `Tokens always loaded against tokens loaded on use. ${summary}` },
    svg('rect', { class: 'beyond', x: percent(budget), width: percent(1 - budget), height: '100%' }),
    y.ticks.map((tick) => [
      svg('line', { x2: '100%', y1: percent(y.at(tick)), y2: percent(y.at(tick)) }),
      svg('text', { x: -8, y: percent(y.at(tick)), dy: 4, 'text-anchor': 'end' }, shortNumber(tick)),
    ]),
    x.ticks.map((tick) =>
      svg('text', { x: percent(x.at(tick)), y: '100%', dy: 18, 'text-anchor': 'middle' }, shortNumber(tick)),
    ),
    svg('line', { class: 'budget', x1: percent(budget), x2: percent(budget), y2: '100%' }),
    svg(
      'text',
      { class: 'budget', x: percent(budget), y: -8, 'text-anchor': 'middle' },
      `budget ${formatNumber(BODY_BUDGET)}`,
    ),
    skills.map(dotOf),
  );
  return h(
    'figure',
    'scatter padded',
    h('p', 'axis', '↑ Always loaded'),
    h('div', 'plot', plot),
    h('p', 'axis across', 'Loaded on use (log scale) →'),
    h('figcaption', 'muted', summary),
  );
}
