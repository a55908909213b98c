import type { Run } from '../engine/pipeline.ts';
import { planInventory } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import { DEFAULT_CONTEXT_WINDOW, LISTING_HOSTS } from '../hosts/listing.ts';
import { formatPrompt } from '../report/prompt.ts';
import { likeliestHost, promptOf } from '../review/prompt.ts';
import { SkillLintError } from '../util/errors.ts';
import { forJson } from '../util/escape.ts';
import { defineCommand, oneOf, wholeNumber } from './arguments.ts';
import { CONFIG_FLAGS, lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { runWithProgress } from './run-project.ts';
import { print, stdoutColors } from './terminal.ts';

/** The window that the lint judges budgets by. */
function configuredWindow({ project: { policy, rules } }: Run): number {
  const rule = rules.find(({ id }) => id === 'library/listing-budget');
  return (rule && (policy.optionsOf(rule) as { contextWindow?: number }).contextWindow) || DEFAULT_CONTEXT_WINDOW;
}

export default defineCommand({
  usage: 'prompt [PATH...]',
  summary: 'Prints what a host tells the model of the skills, and its cost',
  examples: ['prompt', 'prompt --host claude-code --context-window 1000000'],
  flags: {
    host: { value: 'NAME', help: `One of ${LISTING_HOSTS.join(', ')}. Default: the one that most skills are for` },
    'context-window': { value: 'TOKENS', help: "The model's context window, which budgets are a share of" },
    format: { value: 'FORMAT', help: 'text or json' },
    ...CONFIG_FLAGS,
    plugin: POLICY_FLAGS.plugin,
  },
  async run(paths, { host, format = 'text', 'context-window': tokens, ...values }) {
    const asJson = oneOf(format, ['text', 'json'], '--format') === 'json';
    const named = host === undefined ? undefined : oneOf(host, LISTING_HOSTS, '--host');
    const window = tokens === undefined ? undefined : wholeNumber(tokens, '--context-window');
    if (window !== undefined && window < 1_000)
      throw new SkillLintError('--context-window is in tokens, and must be at least 1000.');
    const options = await lintOptionsOf(paths, values);
    const run = await runWithProgress(loadProject(options), planInventory, options);
    const prompt = promptOf(run, named ?? likeliestHost(run), window ?? configuredWindow(run));
    print(asJson ? forJson(prompt) : formatPrompt(prompt, stdoutColors()));
    return 0;
  },
});
