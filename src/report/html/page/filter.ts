import { memoize } from '../../../util/memo.ts';
import type { PageChange, PageFinding, PageSkill } from '../types.ts';
import { report, skillAt, skillChangedBy } from './report.ts';
import type { Route } from './route.ts';

export interface Matches {
  skills: PageSkill[];
  findings: PageFinding[];
  changes: PageChange[];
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
export function matchesOf({ q = '', severity, rule, host, folder = '' }: Route): Matches {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const concernsHost = (hosts?: readonly string[]): boolean => !host || !hosts || hosts.includes(host);
  const isInFolder = (path: string): boolean => `${path}/`.startsWith(folder);
  const findings = report.findings.filter((finding) => {
    const skill = skillAt(finding.skill);
    return (
      (!severity || finding.severity === severity) &&
      (!rule || finding.rule === rule) &&
      isInFolder(finding.skill ?? finding.file) &&
      concernsHost(finding.hosts ?? skill?.judgedFor) &&
      words.every((word) => textOfFinding(finding).includes(word) || (skill && textOfSkill(skill).includes(word)))
    );
  });
  const withFindings = new Set(findings.map(({ skill }) => skill));
  const matchesAlone = (skill: PageSkill): boolean =>
    !severity &&
    !rule &&
    isInFolder(skill.path) &&
    concernsHost(skill.judgedFor) &&
    words.every((word) => textOfSkill(skill).includes(word));
  const skills = new Set(report.skills.filter((skill) => withFindings.has(skill.path) || matchesAlone(skill)));
  const changes = report.changes.filter((change) => {
    const skill = skillChangedBy(change);
    if (skill) return skills.has(skill);
    const text = `${change.name} ${change.path} ${change.headline}`.toLowerCase();
    return !severity && !rule && isInFolder(change.path) && words.every((word) => text.includes(word));
  });
  return { findings, skills: [...skills], changes };
}
