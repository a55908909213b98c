import { isOnlyCovered, type Report, type Rule } from '../../../src/rule-api.ts';

/** The same rule, with its findings a step lower in a file that a package covers and is not seen to use. */
export function milderWhereUnused(rule: Rule): Rule {
  const check: Rule['check'] = (skill, context) => {
    const lowered = (report: Report): Report => {
      const { file, group, severity = rule.severity } = report;
      if (!file || severity === 'note' || !isOnlyCovered(skill, file)) return report;
      // With a group of its own, it never stands in for a fault in a file that is used.
      return { ...report, severity: severity === 'error' ? 'warning' : 'note', group: group && `${group} unused` };
    };
    return rule.check?.(
      skill,
      skill.isPackage ? { ...context, report: (each) => context.report(lowered(each)) } : context,
    );
  };
  return rule.checksPackages ? { ...rule, check } : rule;
}
