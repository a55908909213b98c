import { diffWordsWithSpace } from 'diff';
import { identityOf } from '../../approval/entry-lists.ts';
import type { Capabilities, ManifestEntry, SkillChange, WaivedError } from '../../approval/types.ts';
import type { Finding, LintResult, SkillReport } from '../../engine/result.ts';
import { DEFAULT_CONTEXT_WINDOW, LISTING_HOSTS, listingCost, listingOf } from '../../hosts/listing.ts';
import { groupBy } from '../../util/memo.ts';
import { redact } from '../../util/secrets.ts';
import type { FormatOptions } from '../format.ts';
import { answerOf } from './answer.ts';
import type { Counts, ListingUse, PageChange, PageData, SkillContents, WordChange } from './types.ts';

/** Past this many edits a description was rewritten, and is easier to read whole. */
const MOST_WORD_EDITS = 60;

const oneLine = (text: string): string => text.replace(/\r?\n/g, ' ').trim();

// A manifest keeps a skill's words as they are. A report is passed around, so it masks the secrets among them.
const maskCapabilities = (capabilities: Partial<Capabilities>): Partial<Capabilities> =>
  Object.fromEntries(
    Object.entries(capabilities)
      .filter(([, items]) => items.length > 0)
      .map(([kind, items]) => [kind, items.map((item) => redact(item))]),
  );

const maskWaiver = (waiver: WaivedError): WaivedError => ({
  ...waiver,
  reason: waiver.reason && redact(waiver.reason),
});

function contentsOf({ digest, files, capabilities, waived }: ManifestEntry): SkillContents {
  return {
    digest,
    files: files.map(({ sha256: _, ...file }) => file),
    capabilities: maskCapabilities(capabilities),
    waived: waived.map(maskWaiver),
  };
}

function wordChanges(before: string, after: string): WordChange[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_WORD_EDITS });
  if (!parts) return [{ text: before, change: 'removed' }, { text: ' ' }, { text: after, change: 'added' }];
  return parts.map(({ value, added, removed }) => ({
    text: value,
    change: added ? 'added' : removed ? 'removed' : undefined,
  }));
}

function pageChange({ description, ...change }: SkillChange): PageChange {
  return {
    ...change,
    name: redact(change.name),
    headline: redact(change.headline),
    gained: maskCapabilities(change.gained),
    lost: maskCapabilities(change.lost),
    newlyWaived: change.newlyWaived.map(maskWaiver),
    description:
      description && change.change !== 'added'
        ? wordChanges(oneLine(redact(description.before)), oneLine(redact(description.after)))
        : undefined,
  };
}

function countsOf(findings: readonly Finding[] = []): Counts {
  const counts = { error: 0, warning: 0, note: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

/** For each host with a known budget, the cost of the skills that are meant for it. */
function listingsOf(skills: readonly SkillReport[]): ListingUse[] {
  return LISTING_HOSTS.flatMap((host) => {
    const { budget } = listingOf(host);
    const meant = skills.filter(({ judgedFor }) => judgedFor.includes(host));
    if (typeof budget !== 'object' || meant.length === 0) return [];
    const { size, limit = 0, unit } = listingCost(host, meant);
    return { host, used: size, budget: limit, unit, consequence: budget.consequence };
  });
}

export function pageDataOf(result: LintResult, options: FormatOptions): PageData {
  const { changes = [], skipped, used } = result;
  const bySkill = groupBy(result.findings, ({ skill }) => skill);
  const changeAt = new Map(changes.map((change, index) => [identityOf(change), index]));
  const shown = result.findings.filter(({ severity }) => !options.quiet || severity === 'error');
  const reported = new Set(shown.map(({ rule }) => rule));
  return {
    version: VERSION,
    answer: answerOf(result, options),
    skills: result.skills.map(
      ({ name, path, description, commandOnly, hosts, judgedFor, aliases, approval, tokens, entry }) => ({
        name,
        path,
        description: oneLine(description),
        commandOnly,
        hosts,
        judgedFor,
        aliases,
        approval,
        tokens,
        counts: countsOf(bySkill.get(path)),
        contents: entry && contentsOf(entry),
        change: entry && changeAt.get(entry.path),
      }),
    ),
    findings: shown.map(({ endLine: _, endColumn: __, suggestion: ___, fix, hosts, ...finding }) => ({
      ...finding,
      hosts: hosts?.length ? hosts : undefined,
      fix: fix?.title,
    })),
    rules: result.rules.filter(({ id }) => reported.has(id)).map(({ id, summary, why }) => ({ id, summary, why })),
    changes: changes.map(pageChange),
    listings: listingsOf(result.skills),
    contextWindow: DEFAULT_CONTEXT_WINDOW,
    skipped,
    used,
  };
}
