import { Policy } from '../config/policy.ts';
import type { LintOptions } from '../engine/options.ts';
import { allRules, selectRules } from '../engine/rule-set.ts';
import { openWorkspace, type Workspace } from '../engine/workspace.ts';
import { entriesOf, skillFileIn } from '../fs/tree.ts';
import { SkillLintError } from '../util/errors.ts';
import { forJson } from '../util/escape.ts';
import { absolute, childOf, relative, selfAndAncestors } from '../util/paths.ts';
import { quote } from '../util/wording.ts';
import { assertAtMost } from './arguments.ts';
import { print } from './terminal.ts';

/** The file that was asked about, and its skill's SKILL.md, by which a rule's options are chosen. */
function subjectOf({ targets: [target], disk, cwd }: Workspace): { file: string; entry: string } | undefined {
  if (!target) return undefined;
  const [entry] = selfAndAncestors(target.path, target.boundary).flatMap((folder) => {
    const found = skillFileIn(entriesOf(disk, folder));
    return found ? childOf(folder, found.name) : [];
  });
  if (disk.kindOf(target.path) !== 'folder') return { file: target.path, entry: entry ?? target.path };
  if (entry !== undefined && skillFileIn(entriesOf(disk, target.path))) return { file: entry, entry };
  throw new SkillLintError(
    `${quote(relative(cwd, target.path), 200)} is a folder, and its files may have different settings.`,
    'Give --print-config a file, a skill or no path.',
  );
}

/** Prints the config that a run with these options would use, with every default filled in. */
export function printConfig(options: LintOptions): void {
  const { paths = [] } = options;
  assertAtMost(1, paths, '--print-config [FILE]');
  const rules = allRules(options.rules);
  const workspace = openWorkspace(
    options,
    rules.map(({ id }) => id),
  );
  const { config, configFiles, cwd, root } = workspace;
  const policy = new Policy(config, root);
  const subject = paths.length > 0 ? subjectOf(workspace) : undefined;
  const isNarrowed = options.only?.length || options.skip?.length;
  const shown = isNarrowed ? selectRules(rules, policy, { ...options, notes: true }).shown : rules;
  const settings = shown.map((rule) => {
    const level = policy.levelOf(rule, rule.severity, subject?.file);
    return [rule.id, rule.options ? [level, policy.optionsOf(rule, subject?.entry)] : level];
  });
  const { layers, waivers = [], ...keys } = config;
  print(
    forJson({
      configFiles: configFiles.map((file) => relative(cwd, file)),
      root: relative(cwd, root),
      ...(subject && { file: relative(root, subject.file), ignored: workspace.excludes(subject.file) }),
      ...keys,
      rules: Object.fromEntries(settings),
      overrides: subject ? undefined : layers.filter(({ files }) => files),
      waivers: waivers.filter(({ file }) => !subject || absolute(root, file) === subject.file),
    }),
  );
}
