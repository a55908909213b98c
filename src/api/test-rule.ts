import fs from 'node:fs';
import path from 'node:path';
import { RULES } from '../../rules/index.ts';
import { entriesIn } from '../approval/entry-lists.ts';
import { serializeLock } from '../approval/lock.ts';
import { applyEdits } from '../engine/edits.ts';
import { exampleFiles, examplePath } from '../engine/example.ts';
import type { LintOptions } from '../engine/options.ts';
import type { Finding, LintResult } from '../engine/result.ts';
import { findProgram } from '../fs/programs.ts';
import { type Example, examplesOf, type Rule } from '../rule.ts';
import { LOCK_NAME } from '../util/file-names.ts';
import { lint } from './lint.ts';

export interface ExampleRun {
  result: LintResult;
  /** The rule's own findings. */
  findings: Finding[];
}

function writeExample(root: string, example: Omit<Example, 'title'>): void {
  const place = (file: string): string => {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    return path.join(root, file);
  };
  const executable = example.executable?.map(examplePath) ?? [];
  for (const [file, content] of exampleFiles(example))
    fs.writeFileSync(place(file), content, { mode: executable.includes(file) ? 0o755 : 0o644 });
  for (const [link, target] of Object.entries(example.symlinks ?? {})) fs.symlinkSync(target, place(examplePath(link)));
}

async function inExample<Value>(
  rule: Rule,
  example: Example,
  use: (root: string, lintIt: (options?: LintOptions) => Promise<ExampleRun>) => Promise<Value>,
): Promise<Value> {
  const root = fs.mkdtempSync(path.join(process.getBuiltinModule('node:os').tmpdir(), 'skill-lint-example-'));
  const base: LintOptions = {
    cwd: root,
    cache: false,
    notes: true,
    rules: RULES.some(({ id }) => id === rule.id) ? [] : [rule],
  };
  try {
    if (example.approved) {
      writeExample(root, example.approved);
      const { manifest } = await lint({ ...base, manifest: true, shellcheck: 'off' });
      for (const name of fs.readdirSync(root)) fs.rmSync(path.join(root, name), { recursive: true });
      fs.writeFileSync(
        path.join(root, LOCK_NAME),
        serializeLock({ roots: ['.'], ignore: [] }, manifest ? entriesIn(manifest) : []),
      );
    }
    writeExample(root, example);
    const git = findProgram('git', []);
    if (git)
      process
        .getBuiltinModule('node:child_process')
        .execFileSync(git, ['init', '--quiet', '--template='], { cwd: root, env: {} });
    return await use(root, async (options) => {
      const result = await lint({
        ...base,
        shellcheck: rule.id === 'scripts/shellcheck' ? 'required' : 'off',
        ...options,
      });
      return { result, findings: result.findings.filter((finding) => finding.rule === rule.id) };
    });
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}

/** Lints one example in a temporary repository, with every built-in rule beside this one. */
export function runExample(rule: Rule, example: Example, options?: LintOptions): Promise<ExampleRun> {
  return inExample(rule, example, (_root, lintIt) => lintIt(options));
}

/**
 * Throws unless every bad example triggers the rule and no good one does, the prefilter changes nothing, and each fix
 * removes its finding without bringing a new one.
 */
export async function testRule(rule: Rule): Promise<void> {
  const { bad, good } = examplesOf(rule);
  if (bad.length === 0 || good.length === 0) throw new Error(`${rule.id} needs a bad and a good example.`);
  let fixed = false;
  for (const example of [...bad, ...good]) {
    await inExample(rule, example, async (root, lintIt) => {
      const ensure = (holds: boolean, what: string): void => {
        if (!holds) throw new Error(`${rule.id}, "${example.title}": ${what}`);
      };
      const { result, findings } = await lintIt();
      if (bad.includes(example)) ensure(findings.length > 0, 'the bad example gave no finding.');
      else ensure(findings.length === 0, `the good example gave: ${findings[0]?.message}`);
      const whole = await lintIt({ prefilter: false });
      ensure(
        JSON.stringify(whole.findings) === JSON.stringify(findings),
        'the whole tree gives other findings than the prefilter. A visitor must check each node, and its prefilter must match all that it reports.',
      );
      const { fix, file } = findings.find((finding) => finding.fix) ?? {};
      if (!fix || !file) return;
      fixed = true;
      const target = path.join(root, file);
      fs.writeFileSync(target, applyEdits(fs.readFileSync(target, 'utf8'), fix.edits ?? []));
      if (fix.makeExecutable) fs.chmodSync(target, 0o755);
      const after = await lintIt();
      ensure(after.findings.length < findings.length, 'the fix did not remove the finding.');
      const fresh = after.result.findings.find(
        (finding) => finding.severity !== 'note' && !result.findings.some((old) => old.rule === finding.rule),
      );
      ensure(!fresh, `the fix brought a new finding: ${fresh?.message}`);
    });
  }
  if (fixed !== Boolean(rule.fixable))
    throw new Error(`${rule.id}: \`fixable\` does not match what its examples show.`);
}
