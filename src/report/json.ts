import type { LintResult, PackageReport } from '../engine/result.ts';
import { forJson, jsonInChunks } from '../util/escape.ts';
import { type ShownFinding, withCrowdsTogether } from './crowds.ts';
import { listedFindings } from './findings.ts';
import type { FormatOptions, Formatter } from './format.ts';
import { statisticsOf } from './statistics.ts';

const inspected = ({ entry, capabilitiesAt }: Partial<PackageReport>): object => ({
  digest: entry?.digest,
  capabilities: entry?.capabilities,
  capabilitiesAt,
});

function findingRecordOf(shown: ShownFinding): object {
  const { excerpt: _, fingerprint: __, convention: ___, fix, suggestion, repeats, ...finding } = shown;
  return { ...finding, fix: fix?.title, suggestion: suggestion?.title, repeats: repeats?.map(findingRecordOf) };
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
    // A program may judge each skill by its errors, so those all stay in the list.
    findings: withCrowdsTogether(findings, ({ severity }) => severity !== 'error').map(findingRecordOf),
    statistics: options.statistics ? statisticsOf(findings) : undefined,
    skipped,
    summary,
    used,
  };
}

export const formatJson: Formatter = (result, options) => forJson(recordOf(result, options));

export const formatJsonInChunks = (result: LintResult, options: FormatOptions): Iterable<string> =>
  jsonInChunks(recordOf(result, options));
