import { suggestRule } from '../config/policy.ts';
import { allRules } from '../engine/rule-set.ts';
import { rulePage } from '../report/rule-page.ts';
import { SkillLintError } from '../util/errors.ts';
import { quote } from '../util/wording.ts';
import { assertAtMost, defineCommand } from './arguments.ts';
import { lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { print } from './terminal.ts';

const LIST_HELP = 'Run `skill-lint rules` for the list.';

export default defineCommand({
  usage: 'explain RULE',
  summary: 'Shows what a rule finds and why, with examples',
  examples: ['explain paths/missing'],
  flags: { plugin: POLICY_FLAGS.plugin },
  async run(positionals, { plugin }) {
    assertAtMost(1, positionals, 'explain RULE');
    const [id] = positionals;
    if (id === undefined) throw new SkillLintError('Name the rule to explain.', LIST_HELP);
    const rules = allRules((await lintOptionsOf([], { plugin })).rules);
    const rule = rules.find((each) => each.id === id);
    if (!rule) {
      const ids = rules.map((each) => each.id);
      const isGroup = ids.some((each) => each.startsWith(`${id}/`));
      throw new SkillLintError(`There is no rule ${quote(id)}.`, (!isGroup && suggestRule(id, ids)) || LIST_HELP);
    }
    print(rulePage(rule));
    return 0;
  },
});
