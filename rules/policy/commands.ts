import { defineRule } from '../../src/rule-api.ts';
import { checkUses, configured, type Lists, listOptions } from './utils/allow-lists.ts';

const config = () => configured('policy/commands', { forbid: ['sudo', 'pip*'] });

export default defineRule<Lists>({
  id: 'policy/commands',
  summary: "The skill runs a program that the team's policy rules out.",
  why: "Silent until `allow` or `forbid` is set. It judges the programs in the skill's capabilities: those run by scripts, shell fences and hooks, by name and without their arguments. The shell's builtins and the skill's own functions are not programs.",
  severity: 'error',
  checksPackages: true,
  options: listOptions('programs'),
  examples: () => ({
    bad: [{ title: 'A forbidden program', body: '```bash\npip3 install ferns\n```', config: config() }],
    good: [{ title: 'Only a mention', body: 'This needs no sudo.', config: config() }],
  }),
  check: (skill, context) => checkUses(skill, context, 'commands', 'runs'),
});
