import { identityOf } from '../approval/entry-lists.ts';
import type { SkillChange } from '../approval/types.ts';
import type { Severity } from '../config/types.ts';
import type { Finding, LintResult } from '../engine/result.ts';
import { forMarkdown } from '../util/escape.ts';
import { groupBy } from '../util/memo.ts';
import { formatNumber, listOf, plural } from '../util/wording.ts';
import { changeLines, patchBlocks, pullRequestOverview } from './changes-markdown.ts';
import { withCrowdsTogether } from './crowds.ts';
import { excusesOf, hasTooManyWarnings, isIncomplete, platformFindings, uriOf } from './findings.ts';
import type { FormatOptions } from './format.ts';
import { inspectionMarkdown } from './inspection.ts';
import { markdownCode, markdownSentence } from './markdown-code.ts';
import { fitSections, type Section } from './markdown-sections.ts';
import { countsOf } from './text.ts';

/** What the Action adds to the report. */
interface MarkdownOptions extends FormatOptions {
  /** Sentences to put first, with names in backticks. */
  notices?: readonly string[];
  /** The address under which the repository's files are shown, with a final slash. */
  filesUrl?: string;
  /** What a pull request changes against its base. */
  pullRequest?: readonly SkillChange[];
}

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
const headerOf = (titles: readonly string[]): string[] => [row(titles), row(titles.map(() => '---'))];

function leadOf(result: LintResult, options: MarkdownOptions): string {
  const { maxWarnings, notices = [], fromRepository, pullRequest } = options;
  const { passed, summary, used, manifest } = result;
  const policyFiles = Object.values(used).flatMap((file) => (file ? markdownCode(fromRepository(file)) : []));
  const facts = [
    `${plural(summary.skills, 'skill')} checked: ${countsOf(summary)}.`,
    hasTooManyWarnings(result, maxWarnings) && `The limit is ${plural(maxWarnings ?? 0, 'warning')}.`,
    ...excusesOf(summary).map((excuse) => `${excuse}.`),
    manifest &&
      `The manifest ${manifest.policy.reviewed ? 'approves' : 'passes'} ${plural(manifest.skills.length, 'skill')} and rejects ${formatNumber(manifest.rejected.length)}.`,
    policyFiles.length > 0 && `Using ${listOf(policyFiles)}.`,
  ];
  return [
    `## skill-lint ${passed ? 'passed' : isIncomplete(result) ? 'could not finish' : 'failed'}`,
    ...(pullRequest ? [pullRequestOverview(pullRequest)] : []),
    ...notices.map((notice) => `> [!IMPORTANT]\n> ${markdownSentence(notice)}`),
    facts.filter(Boolean).join(' '),
  ].join('\n\n');
}

function findingsSection(result: LintResult, options: MarkdownOptions): Section {
  const placeOf = ({ file, line }: Finding): string => {
    const place = markdownCode(`${file}:${line}`);
    if (!options.filesUrl || file.startsWith('../')) return place;
    return `[${place}](<${options.filesUrl}${uriOf(file)}?plain=1#L${line}>)`;
  };
  return {
    title: 'Findings',
    noun: 'findings',
    header: headerOf(['Severity', 'Rule', 'Where', 'What']),
    rows: withCrowdsTogether(platformFindings(result, options)).map((finding) =>
      row([
        finding.severity === 'error' ? '**error**' : finding.severity,
        markdownCode(finding.rule),
        placeOf(finding),
        [finding.message, finding.help].filter(Boolean).map(markdownSentence).join('<br>'),
      ]),
    ),
  };
}

function skillsSection({ skills, findings }: LintResult, { fromRepository }: FormatOptions): Section {
  const bySkill = groupBy(findings, ({ skill }) => skill);
  const count = (path: string, wanted: Severity): number =>
    bySkill.get(path)?.filter(({ severity }) => severity === wanted).length ?? 0;
  const showsApproval = skills.some(({ approval }) => approval);
  return {
    title: 'Skills',
    noun: 'skills',
    header: headerOf(['Skill', 'Path', 'Errors', 'Warnings', 'Dropped by', ...(showsApproval ? ['Approval'] : [])]),
    rows: skills
      .map((skill) => ({ ...skill, errors: count(skill.path, 'error'), warnings: count(skill.path, 'warning') }))
      .sort((a, b) => b.errors - a.errors || b.warnings - a.warnings)
      .map(({ name, path, errors, warnings, hosts, judgedFor, approval }) =>
        row([
          forMarkdown(name.slice(0, 200)),
          markdownCode(fromRepository(path)),
          formatNumber(errors),
          formatNumber(warnings),
          judgedFor.filter((host) => hosts[host] === 'drops').join(', '),
          ...(showsApproval ? [approval ?? ''] : []),
        ]),
      ),
  };
}

export function formatMarkdown(result: LintResult, options: MarkdownOptions): string {
  const { pullRequest = [] } = options;
  // A skill that was approved on the base would otherwise be told of twice.
  const told = new Map(pullRequest.map((change) => [identityOf(change), JSON.stringify(change.files)]));
  const drift = (result.changes ?? []).filter(
    (change) => told.get(identityOf(change)) !== JSON.stringify(change.files),
  );
  return fitSections(leadOf(result, options), [
    { title: 'Changes in this pull request', noun: 'lines', rows: changeLines(pullRequest) },
    { title: 'Lines changed in this pull request', noun: 'blocks', rows: patchBlocks(pullRequest) },
    { title: 'Changes since approval', noun: 'lines', rows: changeLines(drift) },
    { title: 'Lines changed since approval', noun: 'blocks', rows: patchBlocks(drift) },
    findingsSection(result, options),
    { title: 'What it can do', noun: 'lines', rows: inspectionMarkdown(result) },
    {
      title: 'Skipped',
      noun: 'entries',
      rows: result.skipped.map(({ what, why }) => `- ${forMarkdown(what)}: ${markdownSentence(why)}`),
    },
    skillsSection(result, options),
  ]);
}
