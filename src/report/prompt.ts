import { listingOf } from '../hosts/listing.ts';
import { searchOf } from '../hosts/roots.ts';
import type { Prompt, Silence } from '../review/prompt.ts';
import { forLog } from '../util/escape.ts';
import { formatNumber, listOf, plural } from '../util/wording.ts';
import type { Colors } from './style.ts';

const SILENCES: Record<Silence, string> = {
  commandOnly: 'command-only',
  dropped: 'that it cannot load',
  shadowed: 'shadowed by another of the same name',
  notInPackage: "outside what the package's manifest loads",
  otherHostsFolder: "in another host's folder",
};

function budgetLine({ host, cost }: Prompt, colors: Colors): string {
  const { label } = searchOf(host);
  const { budget } = listingOf(host);
  const { size, limit, unit, isOver, contextWindow } = cost;
  if (budget === 'none') return `${label} has no budget: it lists them all, in full.`;
  if (budget === 'unknown' || !limit) return `The budget of ${label} is not known.`;
  const share = `That is ${formatNumber(Math.ceil((100 * size) / limit))}% of its budget of ${formatNumber(limit)} ${unit}, with a context window of ${formatNumber(contextWindow)} tokens.`;
  return isOver ? colors.red(`${share} Past it, ${label} ${budget.consequence}.`) : colors.green(share);
}

export function formatPrompt(prompt: Prompt, colors: Colors): string {
  const { host, entries, cost, omitted } = prompt;
  const { frame, caveat } = listingOf(host);
  const body = entries.flatMap(({ lines }) => lines.map(forLog));
  const listing = frame && body.length > 0 ? [frame[0], ...body, frame[1]] : body;
  const silences = Object.entries(omitted).map(([why, count]) => `${formatNumber(count)} ${SILENCES[why as Silence]}`);
  const lines = [
    ...(listing.length > 0 ? [...listing, ''] : []),
    colors.bold(
      `${searchOf(host).label} lists ${plural(entries.length, 'skill')} in ${formatNumber(cost.size)} ${cost.unit}, an estimated ${plural(cost.tokens, 'token')} in every request.`,
    ),
    budgetLine(prompt, colors),
    ...(silences.length > 0 ? [`Not listed: ${listOf(silences)}.`] : []),
    ...(caveat ? [colors.dim(caveat)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
