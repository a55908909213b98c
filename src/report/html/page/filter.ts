import { memoize } from '../../../util/memo.ts';
import type { PageFinding, PageSkill } from '../types.ts';
import { report, skillAt } from './report.ts';
import type { Route } from './route.ts';

export interface Matches {
  skills: PageSkill[];
  findings: PageFinding[];
}

const textOfSkill = memoize(({ name, path, description, approval, contents }: PageSkill) =>
  [name, path, description, approval, Object.values(contents?.capabilities ?? {}), contents?.files.map((f) => f.path)]
    .flat(2)
    .join(' ')
    .toLowerCase(),
);

const textOfFinding = memoize(({ rule, file, message, excerpt }: PageFinding) =>
  [rule, file, message, excerpt?.text].join(' ').toLowerCase(),
);

/** A skill matches through one of its findings or, when no severity or rule is asked for, by its own text. */
export function matchesOf({ q = '', severity, rule, host }: Route): Matches {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const concernsHost = (hosts?: readonly string[]): boolean => !host || !hosts || hosts.includes(host);
  const findings = report.findings.filter((finding) => {
    const skill = skillAt(finding.skill);
    return (
      (!severity || finding.severity === severity) &&
      (!rule || finding.rule === rule) &&
      concernsHost(finding.hosts ?? skill?.judgedFor) &&
      words.every((word) => textOfFinding(finding).includes(word) || (skill && textOfSkill(skill).includes(word)))
    );
  });
  const withFindings = new Set(findings.map(({ skill }) => skill));
  const matchesAlone = (skill: PageSkill): boolean =>
    !severity && !rule && concernsHost(skill.judgedFor) && words.every((word) => textOfSkill(skill).includes(word));
  return { findings, skills: report.skills.filter((skill) => withFindings.has(skill.path) || matchesAlone(skill)) };
}
