import { defineRule, type Fix, offer, type SourceFile } from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { isForWindows } from './utils/file-roles.ts';
import { directRunOf, runsOf } from './utils/invocations.ts';
import { isWorking } from './utils/working-scripts.ts';

const MOST_EDITS = 20_000;

function removeReturns(text: string): Fix | undefined {
  const edits = [];
  for (const { index } of text.matchAll(/\r\n/g)) {
    if (edits.push({ start: index, end: index + 1, text: '' }) > MOST_EDITS) return undefined;
  }
  return { title: 'Change the line ends to LF', edits };
}

/** Where only some lines have one, a carriage return may be data: in a here-document, or in text over several lines. */
function mayBeData(file: SourceFile): boolean {
  // Python and JavaScript read both line ends alike, even in a string.
  if (!/(?<!\r)\n|\r\r/.test(file.text) || file.language === 'python' || file.language === 'javascript') return false;
  if (file.language !== 'shell') return true;
  const { nodes, errors, source } = file.shell;
  return (
    nodes.length === 0 ||
    errors.length > 0 ||
    nodes.some(
      ({ type, pos, end }) =>
        type === 'HereDoc' || (/Word|Assignment/.test(type) && source.slice(pos, end).includes('\n')),
    )
  );
}

export default defineRule({
  id: 'scripts/crlf',
  summary: 'A script has Windows line ends.',
  why: `A shell takes the carriage return as part of the last word on the line, and the system takes it as part of the interpreter's name in a shebang.

Python and Node accept CRLF, so their scripts are reported only when the shebang may be in use, and it is an error only if a command runs them by their path. It is a warning in a test or a template. Line ends that git converts on your own machine are not reported.`,
  severity: 'error',
  checksPackages: true,
  fixable: true,
  examples: () => ({
    bad: [running('A shell script with CRLF', `${STRICT}echo watered\n`.replaceAll('\n', '\r\n'))],
    good: [
      running('LF line ends', `${STRICT}echo watered`),
      {
        title: 'Python, run through its interpreter',
        body: 'Run `python3 scripts/water.py`.',
        files: { 'scripts/water.py': 'print("watered")\r\n' },
      },
    ],
  }),
  check(skill, { report }) {
    for (const file of skill.scripts) {
      const { text, forcedCrlf } = file;
      const at = forcedCrlf ? 0 : text.indexOf('\r\n');
      if (at < 0) continue;
      const inShebang = file.shebang !== undefined && at < text.indexOf('\n');
      const isShell = file.language === 'shell' || /\.[zk]sh$/.test(file.path);
      const run = !isShell && inShebang ? directRunOf(skill, file) : undefined;
      const mayStart = (): unknown =>
        (file.executable && !isForWindows(file)) || runsOf(skill, file).some(({ interpreter }) => !interpreter);
      // CRLF is the custom for PowerShell, which is started by its own name.
      if (!isShell && !run && !(inShebang && mayStart())) continue;
      const effect = inShebang ? "the interpreter's name, and the script cannot start" : 'the last word on the line';
      report({
        file,
        severity: isWorking(skill, file) && (isShell || run?.isSure) ? undefined : 'warning',
        span: file.lines.span(file.lines.lineAt(at)),
        message: `${forcedCrlf ? "Git's attributes give the script" : 'The script has'} CRLF line ends, so a carriage return becomes part of ${effect}.`,
        help: `${forcedCrlf ? 'Replace "eol=crlf"' : 'Save it with LF line ends, and keep them'} with "eol=lf" in .gitattributes.`,
        ...(forcedCrlf ? {} : offer(removeReturns(text), !mayBeData(file))),
      });
    }
  },
});
