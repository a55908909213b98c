import type { Finding, LintResult, PackageReport } from '../engine/result.ts';
import { forJson, jsonInChunks } from '../util/escape.ts';
import { crowdsAmong } from './crowds.ts';
import { listedFindings } from './findings.ts';
import type { FormatOptions, Formatter } from './format.ts';
import { statisticsOf } from './statistics.ts';

const inspected = ({ entry, capabilitiesAt }: Partial<PackageReport>): object => ({
  digest: entry?.digest,
  capabilities: entry?.capabilities,
  capabilitiesAt,
});

function findingRecordsOf(findings: readonly Finding[]): object[] {
  const crowds = crowdsAmong(findings);
  return findings.map((each) => {
    const { excerpt: _, fingerprint: __, convention: ___, fix, suggestion, ...finding } = each;
    const [first = each] = crowds.get(each) ?? [];
    return Object.assign(finding, {
      fix: fix?.title,
      suggestion: suggestion?.title,
      sameCauseAs: first === each ? undefined : first.id,
    });
  });
}

function recordOf(result: LintResult, options: FormatOptions): object {
  const { version, passed, skills, packages, skipped, summary, used, source } = result;
  const findings = listedFindings(result, options);
  return {
    version,
    passed,
    source,
    skills: skills.map(({ name, path, file, hosts, aliases, judgedFor, approval, review, tokens, ...rest }) => ({
      name,
      path,
      file,
      hosts,
      judgedFor,
      aliases,
      approval,
      ...(source && { tokens, ...inspected(rest) }),
      review,
    })),
    packages: packages.map(({ name, path, approval, review, ...rest }) => ({
      name,
      path,
      approval,
      review,
      ...(source && inspected(rest)),
    })),
    findings: findingRecordsOf(findings),
    statistics: options.statistics ? statisticsOf(findings) : undefined,
    skipped,
    summary,
    used,
  };
}

export const formatJson: Formatter = (result, options) => forJson(recordOf(result, options));

export const formatJsonInChunks = (result: LintResult, options: FormatOptions): Iterable<string> =>
  jsonInChunks(recordOf(result, options));
