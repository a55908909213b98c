import { defineRule, extensionOf, type Fix, offer, quote, type Skill, type SourceFile } from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { isForWindows, isTemplate } from './utils/file-roles.ts';
import { describePlace, directRunOf, isRunByInterpreter, isSourced } from './utils/invocations.ts';

const INTERPRETERS: Record<string, string> = {
  sh: 'bash',
  bash: 'bash',
  zsh: 'zsh',
  py: 'python3',
  js: 'node',
  mjs: 'node',
  cjs: 'node',
  rb: 'ruby',
  pl: 'perl',
};
const MISTYPED = /^(?:#[ \t]{1,9}!|! ?#|!|#|##!)[ \t]{0,9}(\/(?:usr|bin)\/[^\r\n]{1,200})/;
const MISPLACED = /^(?:[ \t]{0,80}(?:(?:#|\/\/)(?!!)[^\r\n]{0,300})?\r?\n){0,30}[ \t]{0,80}(#! ?\/[^\r\n]{1,200})/;
const EVERYWHERE =
  /^\/(?:bin\/(?:sh|bash|zsh|dash|ksh)|usr\/bin\/(?:env|perl|python3|awk|ruby|osascript|swift|expect|make))$/;

/** A line that can be nothing but a shebang, as against a comment that starts with a path. */
const NAMES_INTERPRETER =
  /^(?:#! ?)?\/(?:usr\/(?:local\/)?)?bin\/(?:env +\S.*|(?:(?:ba|z|da|k)?sh|python[\d.]*|node|ruby|perl)(?: +-\w+)* *)$/;
/** Python and Ruby heed this on the first two lines only, so a line put above it would turn it off. */
const ENCODING_ON_LINE_2 = /^[^\n]{0,300}\n[ \t]{0,80}#[^\n]{0,300}coding[:=]/;

interface Fault {
  problem: string;
  help: string;
  fix?: Fix;
  suggestion?: Fix;
  severity?: 'warning';
}

function faultInLine(line: string, { shebang }: SourceFile): Fault | undefined {
  const [program = '', ...args] = line.slice(2).trim().split(/\s+/);
  const help = `Write "#!/usr/bin/env ${shebang?.interpreter || 'bash'}".`;
  if (program === '/usr/bin/env') {
    if (args.length === 0) return { problem: 'The shebang names no interpreter after env', help };
    if (args.length === 1 || /^(?:-\w*S|--split)/.test(args[0] as string)) return undefined;
    return {
      problem: `Linux hands ${quote(args.join(' '))} to env as one name, and finds no such program`,
      help: `Write "#!/usr/bin/env -S ${args.join(' ')}".`,
    };
  }
  if (!program.startsWith('/')) return { problem: `The shebang's ${quote(program)} is not an absolute path`, help };
  // A path in someone's home folder is reported with the other paths.
  if (EVERYWHERE.test(program) || /^\/(?:Users|home)\//.test(program)) return undefined;
  return { problem: `The shebang names ${quote(program)}, which many machines do not have`, help, severity: 'warning' };
}

function faultInAttempt({ text }: SourceFile): Fault | undefined {
  const mistyped = MISTYPED.exec(text);
  if (mistyped) {
    const span = { start: 0, end: mistyped[0].length - (mistyped[1] as string).length };
    return {
      problem: 'The first line does not begin with "#!", so it is no shebang',
      help: 'Make "#!" the first two characters of the file.',
      ...offer(
        { title: 'Begin the line with #!', edits: [{ ...span, text: '#!' }] },
        NAMES_INTERPRETER.test(mistyped[1] as string),
      ),
    };
  }
  const [all, line] = MISPLACED.exec(text) ?? [];
  if (!all || !line) return undefined;
  const above = all.slice(0, -line.length).trim();
  return {
    problem: 'The shebang is not at the very start of the file, so it is only a comment',
    help: 'Move it to the first line, with nothing before it.',
    ...offer(
      {
        title: 'Move it to the first line',
        edits: [{ start: 0, end: all.length, text: above ? `${line}\n${above}` : line }],
      },
      NAMES_INTERPRETER.test(line) && !ENCODING_ON_LINE_2.test(text),
    ),
  };
}

function missing({ path, text }: SourceFile): Fault {
  const extension = extensionOf(path);
  const line = Object.hasOwn(INTERPRETERS, extension) ? `#!/usr/bin/env ${INTERPRETERS[extension]}` : undefined;
  const edits = [{ start: 0, end: 0, text: `${line}\n` }];
  // JavaScript has several runtimes, and a script with inline metadata needs a runner that reads it.
  const isSure = extension !== 'js' && !text.includes('# /// script') && !ENCODING_ON_LINE_2.test(text);
  return {
    problem: 'The script has no shebang, so nothing says what should interpret it',
    help: `Add ${line ? `"${line}"` : 'a shebang'} as the first line, or name the interpreter in the command.`,
    ...offer(line && !text.startsWith('\uFEFF') ? { title: `Add ${line}`, edits } : undefined, isSure),
  };
}

/** Without a shebang or an extension, only its folder shows that a file is meant to be a script. */
const candidates = (skill: Skill): SourceFile[] =>
  skill.texts.filter((file) => (file.isScript ? !isForWindows(file) : /^(?:scripts|bin)\/[^.]+$/.test(file.path)));

export default defineRule({
  id: 'scripts/shebang',
  summary: 'A script that is run directly has no shebang, or one that does not work.',
  why: `When a command is only a script's path, the first line chooses the interpreter. Without it the script fails, or runs under whichever shell called it.

Modules, sourced files and scripts that the skill hands to an interpreter need none. An interpreter at a path that only some machines have is a warning. So is a missing or broken shebang in an executable script that the skill does not show how to run, or that only a sentence runs. It is a note in a template that nothing runs, and in a Python or Node script that is not executable and that only a sentence runs.`,
  severity: 'error',
  checksPackages: true,
  fixable: true,
  examples: () => ({
    bad: [
      running('Run directly, with no shebang', 'set -euo pipefail\n\necho watered'),
      running('A mistyped shebang', '#/usr/bin/env python3\nprint("watered")', 'scripts/water.py'),
      running('A comment above the shebang', `# Waters the fern.\n${STRICT}echo watered`),
      running('Arguments after env', '#!/usr/bin/env python3 -u\nprint("watered")', 'scripts/water.py'),
    ],
    good: [
      running('A portable shebang', `${STRICT}echo watered`),
      {
        title: 'The command names the interpreter',
        body: 'Run `python3 scripts/water.py`.',
        files: { 'scripts/water.py': 'print("watered")\n' },
      },
    ],
  }),
  check(skill, { report }) {
    for (const file of candidates(skill)) {
      const written = file.shebang && /#![^\r\n]{0,255}/.exec(file.text)?.[0];
      const broken = written ? faultInLine(written, file) : faultInAttempt(file);
      if (written && !broken) continue;
      const run = directRunOf(skill, file);
      const isShell = file.language === 'shell';
      if (!run && !(file.executable && (broken || isShell))) continue;
      if (!run && (isRunByInterpreter(skill, file) || (isShell && isSourced(skill, file)))) continue;
      const { problem, ...rest } = broken ?? missing(file);
      const message = `${problem}. ${run ? `${describePlace(run)} runs it directly.` : 'It is marked as executable.'}`;
      report({
        file,
        message,
        subject: written || (broken ? 'malformed' : 'missing'),
        severity: run?.isSure ? 'error' : 'warning',
        ...rest,
        // With neither a shebang nor the bit, the sentence only leaves out the interpreter.
        ...((run ? !run.isSure && !broken && !file.executable : isTemplate(file)) && { severity: 'note' }),
      });
    }
  },
});
