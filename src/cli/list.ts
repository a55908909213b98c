import { findInstalled, type Installed } from '../delivery/installed.ts';
import { resultOf } from '../engine/lint-result.ts';
import type { LintOptions } from '../engine/options.ts';
import { planInventory } from '../engine/plan.ts';
import { loadProject, readProjectLock } from '../engine/project.ts';
import { allRules } from '../engine/rule-set.ts';
import { openWorkspace } from '../engine/workspace.ts';
import { homeFolder } from '../fs/home.ts';
import { LISTING_HOSTS } from '../hosts/listing.ts';
import { formatInstalled, formatList } from '../report/list.ts';
import { forJson } from '../util/escape.ts';
import { assertAtMost, defineCommand, oneOf } from './arguments.ts';
import { CONFIG_FLAGS, lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { runWithProgress } from './run-project.ts';
import { print, stdoutColors } from './terminal.ts';

function installedHere(options: LintOptions): Installed {
  const named = options.hosts?.map((host) => oneOf(host, LISTING_HOSTS, 'With --installed, --host')) ?? [];
  const ruleIds = allRules(options.rules).map(({ id }) => id);
  const project = openWorkspace({ ...options, paths: ['.'] }, ruleIds);
  const hosts = LISTING_HOSTS.filter((host) => named.length === 0 || named.includes(host));
  return findInstalled(project, hosts, homeFolder(), readProjectLock(project));
}

export default defineCommand({
  usage: 'list [PATH...]',
  summary: 'Draws the library as a tree, with verdicts, tokens and approvals',
  examples: ['list', 'list skills --host pi', 'list --installed'],
  flags: {
    installed: { help: 'Show what each host would find on this machine, in its user and project roots' },
    format: { value: 'FORMAT', help: 'text or json' },
    host: POLICY_FLAGS.host,
    ...CONFIG_FLAGS,
    plugin: POLICY_FLAGS.plugin,
  },
  async run(paths, { installed, format = 'text', ...values }) {
    const asJson = oneOf(format, ['text', 'json'], '--format') === 'json';
    const options = await lintOptionsOf(paths, values);
    if (installed) {
      assertAtMost(0, paths, 'list --installed');
      const found = installedHere(options);
      print(asJson ? forJson(found) : formatInstalled(found, stdoutColors()));
      return 0;
    }
    const result = resultOf(await runWithProgress(loadProject(options), planInventory, options));
    const { version, skills, skipped, used } = result;
    print(asJson ? forJson({ version, skills, skipped, used }) : formatList(result, stdoutColors()));
    return 0;
  },
});
