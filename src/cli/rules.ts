import { groupOf } from '../config/policy.ts';
import { allRules } from '../engine/rule-set.ts';
import { paintSeverity } from '../report/style.ts';
import { forJson } from '../util/escape.ts';
import { groupBy } from '../util/memo.ts';
import { assertAtMost, defineCommand, oneOf } from './arguments.ts';
import { lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { print, stdoutColors } from './terminal.ts';

export default defineCommand({
  usage: 'rules',
  summary: 'Lists the rules',
  examples: ['rules', 'rules --format json'],
  flags: { format: { value: 'FORMAT', help: 'text or json' }, plugin: POLICY_FLAGS.plugin },
  async run(positionals, { format = 'text', plugin }) {
    assertAtMost(0, positionals, 'rules');
    const rules = allRules((await lintOptionsOf([], { plugin })).rules);
    if (oneOf(format, ['text', 'json'], '--format') === 'json') {
      print(
        forJson(
          rules.map(({ id, severity, summary, fixable = false, options }) => ({
            id,
            severity,
            summary,
            fixable,
            options,
          })),
        ),
      );
      return 0;
    }
    const colors = stdoutColors();
    const width = Math.max(...rules.map(({ id }) => id.length));
    const groups = [...groupBy(rules, ({ id }) => groupOf(id)).values()].map((group) =>
      group
        .map(
          ({ id, severity, fixable, summary }) =>
            `${id.padEnd(width)}  ${paintSeverity(colors, severity, severity.padEnd(7))}  ${fixable ? 'fix' : '   '}  ${summary}\n`,
        )
        .join(''),
    );
    print(`${groups.join('\n')}\nRun \`skill-lint explain RULE\` for a rule's page.\n`);
    return 0;
  },
});
