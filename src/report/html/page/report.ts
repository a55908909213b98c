import { HOSTS } from '../../../hosts/names.ts';
import { groupBy } from '../../../util/memo.ts';
import type { PageChange, PageData, PageFinding, PageSkill } from '../types.ts';

export const report: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

const skills = new Map(report.skills.map((skill) => [skill.path, skill]));
const findings = groupBy(report.findings, ({ skill }) => skill);
const rules = new Map(report.rules.map((rule) => [rule.id, rule]));
const changed = new Map(report.skills.map((skill) => [report.changes[skill.change ?? -1], skill]));

export const skillChangedBy = (change: PageChange): PageSkill | undefined => changed.get(change);
export const skillAt = (path = ''): PageSkill | undefined => skills.get(path);
export const findingsOf = ({ path }: PageSkill): PageFinding[] => findings.get(path) ?? [];
export const ruleOf = (id: string): PageData['rules'][number] | undefined => rules.get(id);

/** The hosts that at least one skill was judged for. */
export const judgedHosts = HOSTS.filter((host) => report.skills.some(({ judgedFor }) => judgedFor.includes(host)));
