import { forJson } from '../util/escape.ts';
import type { Formatter } from './format.ts';

export const formatJson: Formatter = (
  { version, passed, skills, packages, findings, skipped, summary, used },
  { quiet },
) =>
  forJson({
    version,
    passed,
    skills: skills.map(({ name, path, file, hosts, aliases, judgedFor, approval, review }) => ({
      name,
      path,
      file,
      hosts,
      judgedFor,
      aliases,
      approval,
      review,
    })),
    packages: packages.map(({ name, path, approval, review }) => ({ name, path, approval, review })),
    findings: findings
      .filter(({ severity }) => !quiet || severity === 'error')
      .map(({ excerpt: _, fingerprint: __, fix, suggestion, ...finding }) => ({
        ...finding,
        fix: fix?.title,
        suggestion: suggestion?.title,
      })),
    skipped,
    summary,
    used,
  });
