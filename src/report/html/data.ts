import { identityOf } from '../../approval/entry-lists.ts';
import { describeReview } from '../../approval/review.ts';
import type { ManifestEntry } from '../../approval/types.ts';
import type { Finding, LintResult, SkillReport } from '../../engine/result.ts';
import { budgetUse, DEFAULT_CONTEXT_WINDOW, LISTING_HOSTS, listingOf } from '../../hosts/listing.ts';
import { groupBy } from '../../util/memo.ts';
import { nameOf } from '../../util/paths.ts';
import { listedFindings } from '../findings.ts';
import type { FormatOptions } from '../format.ts';
import { answerOf } from './answer.ts';
import { pageChangesOf } from './changes.ts';
import { maskCapabilities, maskWaiver, oneLine } from './masks.ts';
import type { Counts, ListingUse, PageData, SkillContents } from './types.ts';

function contentsOf({ digest, files, capabilities, waived }: ManifestEntry): SkillContents {
  return {
    digest,
    files: files.map(({ sha256: _, ...file }) => file),
    capabilities: maskCapabilities(capabilities),
    waived: waived.map(maskWaiver),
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
    const { size, limit = 0, unit, listed } = budgetUse(host, meant, ({ path }) => nameOf(path));
    return { host, skills: listed.length, used: size, budget: limit, unit, consequence: budget.consequence };
  });
}

export function pageDataOf(result: LintResult, options: FormatOptions): PageData {
  const { changes = [], skipped, used } = result;
  const bySkill = groupBy(result.findings, ({ skill }) => skill);
  const changeAt = new Map(changes.map((change, index) => [identityOf(change), index]));
  const shown = listedFindings(result, options);
  const reported = new Set(shown.map(({ rule }) => rule));
  return {
    version: VERSION,
    answer: answerOf(result, options),
    skills: result.skills.map(
      ({
        name,
        path,
        description,
        commandOnly,
        hosts,
        judgedFor,
        aliases,
        approval,
        tokens,
        entry,
        causes,
        review,
      }) => ({
        name,
        path,
        description: oneLine(description),
        commandOnly,
        hosts,
        judgedFor,
        aliases,
        approval,
        review: review && describeReview(review),
        causes,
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
    changes: pageChangesOf(changes),
    listings: listingsOf(result.skills),
    contextWindow: DEFAULT_CONTEXT_WINDOW,
    skipped,
    used,
  };
}
