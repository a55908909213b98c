import type { PackageReport } from '../engine/result.ts';
import { forJson } from '../util/escape.ts';
import type { Formatter } from './format.ts';
import { statisticsOf } from './statistics.ts';

const inspected = ({ entry, capabilitiesAt }: Partial<PackageReport>): object => ({
  digest: entry?.digest,
  capabilities: entry?.capabilities,
  capabilitiesAt,
});

export const formatJson: Formatter = (
  { version, passed, skills, packages, findings, skipped, summary, used, source },
  { quiet, statistics },
) =>
  forJson({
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
    findings: findings
      .filter(({ severity }) => !quiet || severity === 'error')
      .map(({ excerpt: _, fingerprint: __, fix, suggestion, ...finding }) => ({
        ...finding,
        fix: fix?.title,
        suggestion: suggestion?.title,
      })),
    statistics: statistics
      ? statisticsOf(findings.filter(({ severity }) => !quiet || severity === 'error'))
      : undefined,
    skipped,
    summary,
    used,
  });
