import { defineRule, matchesWildcard } from '../../src/rule-api.ts';
import { checkUses, configured, type Lists, listOptions, violationOf } from './utils/allow-lists.ts';

const example = (title: string, tools: string) => ({
  title,
  frontmatter: `name: fern-care\ndescription: Diagnoses wilting ferns. Use when a houseplant is unwell.\nallowed-tools: ${tools}`,
  config: configured('policy/tools', { allow: ['Read', 'Bash(git *)'] }),
});

/** `Bash(git:*)` and `Bash(git *)` are two spellings of one grant. */
const spelt = (grant: string): string => grant.replace(/:\*\)$/, ' *)');

export default defineRule<Lists>({
  id: 'policy/tools',
  summary: "`allowed-tools` grants a tool that the team's policy rules out.",
  why: `Silent until \`allow\` or \`forbid\` is set. A bare name, such as \`Bash\`, covers every grant of that tool. A grant is also forbidden when it is wide enough to include a forbidden one: \`Bash\` includes \`Bash(rm *)\`.`,
  severity: 'error',
  checksPackages: true,
  options: listOptions('tools'),
  examples: () => ({
    bad: [example('A tool that is not listed', 'Read WebFetch')],
    good: [example('A narrower grant', 'Read Bash(git log:*)')],
  }),
  check(skill, context) {
    checkUses(skill, context, 'tools', 'is granted', (value) => {
      const grant = spelt(value);
      const tool = grant.split('(', 1)[0] as string;
      const isCoveredBy = (entry: string): boolean =>
        matchesWildcard(spelt(entry), grant) || matchesWildcard(entry, tool);
      const includes = (entry: string): boolean => matchesWildcard(grant === tool ? `${tool}(*)` : grant, spelt(entry));
      return violationOf(context.options, isCoveredBy, (entry) => isCoveredBy(entry) || includes(entry));
    });
  },
});
