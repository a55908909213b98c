import fs from 'node:fs';
import { FEEDBACK_EVENTS, GUARD_EVENTS } from '../delivery/claude-code/hook.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { createFile, toJson } from '../fs/write.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { CONFIG_NAMES } from '../util/file-names.ts';
import { LIMITS } from '../util/limits.ts';
import { absolute, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { assertAtMost, defineCommand, oneOf } from './arguments.ts';
import { initHooks } from './init-hooks.ts';
import { configTemplate, HOME_REPOSITORY, hookTemplate, INSTALLED_SCHEMA, workflowTemplate } from './init-templates.ts';
import { print } from './terminal.ts';

const HOOK_CONFIG = '.pre-commit-config.yaml';

interface Starter {
  /** The file to write, then other names under which the project may have it already. */
  names: readonly [string, ...string[]];
  text: string;
}

function startersFor(root: string): Starter[] {
  return [
    { names: CONFIG_NAMES, text: toJson(configTemplate(fs.existsSync(absolute(root, INSTALLED_SCHEMA)))) },
    { names: ['.github/workflows/skill-lint.yml', '.github/workflows/skill-lint.yaml'], text: workflowTemplate() },
    { names: [HOOK_CONFIG], text: `repos:\n${hookTemplate()}` },
  ];
}

function hasHook(disk: Disk, file: string): boolean {
  return (
    disk.kindOf(file) === 'file' && /\bid: *["']?skill-lint/.test(String(disk.read(file, LIMITS.configBytes).bytes))
  );
}

function writeStarters(): number {
  const cwd = realPath('.');
  const disk = new Disk();
  // GitHub and pre-commit look only at the top of the repository.
  const root = disk.gitRootOf(cwd) ?? cwd;
  const label = (file: string): string => forLog(relative(cwd, file));
  const hookConfig = absolute(root, HOOK_CONFIG);
  const lacksHook = disk.kindOf(hookConfig) !== undefined && !hasHook(disk, hookConfig);
  let usesPlaceholder = lacksHook;
  for (const { names, text } of startersFor(root)) {
    const file = absolute(root, names[0]);
    const link = selfAndAncestors(parentOf(file), root).find((folder) => disk.kindOf(folder) === 'link');
    const existing = names.map((name) => absolute(root, name)).find((each) => disk.kindOf(each));
    if (link) {
      print(`Did not write ${label(file)}, because ${label(link)} is a symbolic link.\n`);
    } else if (existing) {
      print(`Kept ${label(existing)}, which already exists.\n`);
    } else {
      createFile(file, text, label(file));
      usesPlaceholder ||= text.includes(HOME_REPOSITORY);
      print(`Wrote ${label(file)}\n`);
    }
  }
  if (lacksHook) print(`\nAdd this under "repos:" in ${label(hookConfig)}:\n\n${hookTemplate()}`);
  const steps = [
    ...(usesPlaceholder
      ? [`${HOME_REPOSITORY} is a placeholder: replace it with the repository that you take skill-lint from.`]
      : []),
    'Run `skill-lint`. To accept what it finds today, run `skill-lint --update-baseline`.',
    'Run `pre-commit install` to turn the hook on.',
  ];
  print(`\nNext:\n${steps.map((step, at) => `  ${at + 1}. ${step}\n`).join('')}`);
  return 0;
}

export default defineCommand({
  usage: 'init',
  summary: 'Writes a starting config, workflow and pre-commit hook, and overwrites nothing',
  examples: ['init', 'init --guard claude-code --global', 'init --feedback claude-code'],
  flags: {
    guard: { value: 'HOST', help: "Instead, add the guard to claude-code's settings in the project" },
    feedback: { value: 'HOST', help: 'Instead, have claude-code hear the findings of each skill that it edits' },
    global: { help: "Use your own settings, and not the project's" },
  },
  run(positionals, { guard, feedback, global: isGlobal = false }) {
    assertAtMost(0, positionals, 'init');
    if (guard === undefined && feedback === undefined) {
      if (isGlobal) throw new SkillLintError('--global needs --guard or --feedback.');
      return writeStarters();
    }
    oneOf(guard ?? 'claude-code', ['claude-code'], '--guard');
    oneOf(feedback ?? 'claude-code', ['claude-code'], '--feedback');
    if (feedback) initHooks('feedback on edits', FEEDBACK_EVENTS, isGlobal);
    if (!guard) return 0;
    initHooks('the guard', GUARD_EVENTS, isGlobal);
    print('To see what it would refuse, run `skill-lint verify --installed`.\n');
    return 0;
  },
});
