import {
  defineRule,
  javascriptOf,
  keywordOf,
  memberNameOf,
  memoize,
  once,
  type PythonNode,
  type PythonTree,
  positionalsOf,
  pythonOf,
  quote,
  type Report,
  type Skill,
  type SourceFile,
  scriptFactsOf,
  stringOf,
} from '../../src/rule-api.ts';
import { PYTHON, running } from './utils/examples.ts';
import { isTest } from './utils/file-roles.ts';
import { isShownWith } from './utils/invocations.ts';
import { expectsWindows, isForMachine, windowsSupportOf } from './utils/requirements.ts';
import { dumpsAscii, OUTSIDE_1252, wideCharacterIn } from './utils/wide-text.ts';
import { workingScripts } from './utils/working-scripts.ts';

const UNIX_ONLY = new Set(['fcntl', 'pwd', 'grp', 'termios', 'tty', 'pty', 'resource', 'syslog', 'curses', 'readline']);
/** In Windows-1252 these bytes are curly quotes, which PowerShell takes for quotes. */
const QUOTE_BYTES = [0x82, 0x84, 0x91, 0x92, 0x93, 0x94];

/** Whether a call reads or writes text in the system's default encoding. */
function defaultAccessOf(tree: PythonTree, call: PythonNode): 'read' | 'write' | undefined {
  const [callee] = call.children;
  const method = callee?.type === 'attribute' ? tree.textOf(callee.children[1]) : undefined;
  if (tree.textOf(callee) !== 'open' && method !== 'read_text' && method !== 'write_text') return undefined;
  const args = positionalsOf(call);
  if (keywordOf(tree, call, 'encoding') || args.some(({ type }) => type.endsWith('splat'))) return undefined;
  if (method)
    return args.length > Number(method === 'write_text') ? undefined : method === 'read_text' ? 'read' : 'write';
  const given = args[1] ?? keywordOf(tree, call, 'mode');
  const mode = given ? stringOf(tree, given) : 'r';
  return mode === undefined || mode.includes('b') || args.length > 3
    ? undefined
    : mode.includes('r')
      ? 'read'
      : 'write';
}

/** The first text that a script prints and Windows cannot encode. Standard error escapes such characters, and so is safe. */
function widePrintIn(tree: PythonTree): PythonNode | undefined {
  const { text } = tree.code;
  if (!OUTSIDE_1252.test(text) || /reconfigure|TextIOWrapper|getwriter|PYTHON(?:UTF8|IOENC)|from rich/.test(text))
    return undefined;
  return tree.all('string_content').find((node) => {
    const call = OUTSIDE_1252.test(tree.textOf(node)) && tree.ancestorsOf(node).find(({ type }) => type === 'call');
    return call && tree.textOf(call.children[0]) === 'print' && !keywordOf(tree, call, 'file');
  });
}

/** Whether a script would not work on Windows whatever its encoding. */
const isForUnix = (skill: Skill, file: SourceFile): boolean =>
  ['/tmp/', '/home/', '/Users/'].some(
    (folder) => file.text.includes(`"${folder}`) || file.text.includes(`'${folder}`),
  ) ||
  scriptFactsOf(file).loads.some(({ specifier, isAtStart }) => isAtStart && UNIX_ONLY.has(specifier)) ||
  isForMachine(skill, file, 'gnu');

function faultsInPython(skill: Skill, file: SourceFile, wantsNotes: boolean): Report[] {
  const isClaimed = windowsSupportOf(skill) === 'claimed';
  const isMoot = once(() => !isClaimed && (!expectsWindows(skill) || isForUnix(skill, file)));
  const imports = scriptFactsOf(file).loads.filter(
    ({ specifier, isAtStart }) => isAtStart && UNIX_ONLY.has(specifier) && (isClaimed || wantsNotes),
  );
  const faults = imports.map(
    ({ specifier, span }): Report => ({
      span,
      message: `Python has no ${quote(specifier)} on Windows, so the script stops here on that system.`,
      help: 'Import it inside "try" and do without it there, or say in "compatibility" that the skill needs macOS or Linux.',
      severity: isClaimed ? 'warning' : 'note',
    }),
  );
  const tree = pythonOf(file);
  const printed = isClaimed || wantsNotes ? widePrintIn(tree) : undefined;
  if (printed) {
    faults.push({
      span: tree.spanOf(printed),
      group: 'print',
      message: `On Windows, Python's piped output is not UTF-8, so printing ${quote(OUTSIDE_1252.exec(tree.textOf(printed))?.[0] ?? '')} raises an error.`,
      help: 'Print ASCII, or call sys.stdout.reconfigure(encoding="utf-8") first.',
      severity: isClaimed ? 'warning' : 'note',
    });
  }
  for (const call of isClaimed || OUTSIDE_1252.test(file.text) ? tree.all('call') : []) {
    const access = defaultAccessOf(tree, call);
    if (!access) continue;
    const statement = tree.ancestorsOf(call).find(({ type }) => type.endsWith('_statement'));
    const character = access === 'write' ? wideCharacterIn(tree, call) : undefined;
    if (!character && (!isClaimed || (access === 'write' && dumpsAscii(tree.textOf(statement))))) continue;
    faults.push({
      span: tree.spanOf(call),
      group: `encoding ${isMoot()}`,
      convention: 'encoding',
      severity: isMoot() ? 'note' : undefined,
      message: `This ${access}s text with no encoding. On Windows the default is not UTF-8, so ${character ? `the script's own ${quote(character)} raises an error` : 'text beyond ASCII is garbled or raises an error'}.`,
      help: 'Pass encoding="utf-8".',
    });
  }
  return faults;
}

/** On Windows npm and its like are batch files, which Node starts only through a shell. */
function faultsInNode(skill: Skill, file: SourceFile): Report[] {
  const { text } = file;
  if (!text.includes('child_process') || /\bshell(?::(?! ?false)| ?[,}])|cmd\.exe|comspec|["']\/c["']/i.test(text))
    return [];
  // A script that adds the extension is meant for Windows, whatever the skill says.
  const namesBatch = /(?:np[mx]|yarn|\})\.cmd["'`]/.test(text);
  if (!namesBatch && (text.includes('win32') || !/\(["'](?:p?npm|npx|yarn)["'],/.test(text))) return [];
  const tree = javascriptOf(file);
  return tree.all('CallExpression').flatMap((call) => {
    const [program] = call.arguments;
    if (!program || !/(?:^|\.)(?:spawn|execFile)(?:Sync)?$/.test(memberNameOf(call.callee) ?? '')) return [];
    const isBatch =
      program.type === 'StringLiteral'
        ? /^(?:p?npm|npx|yarn)(?:\.cmd)?$/.test(program.value)
        : namesBatch && memberNameOf(program) !== 'process.execPath';
    if (!isBatch) return [];
    return {
      span: tree.spanOf(call),
      group: `batch ${file.path}`,
      message: 'On Windows npm and its like are batch files, which Node does not start without a shell.',
      help: `Pass "shell: process.platform === 'win32'", and quote the arguments.`,
      severity: namesBatch || windowsSupportOf(skill) === 'claimed' ? 'warning' : 'note',
    };
  });
}

const namesVersion7 = memoize((skill: Skill) =>
  skill.texts.some(({ language, text }) => language === 'markdown' && /\bpwsh\b|PowerShell (?:7|Core)/.test(text)),
);

/** Blanks what stands between two marks. Lengths are kept. */
const without = (text: string, open: string, close: string): string =>
  text
    .split(open)
    .map((part, index) => (index === 0 ? part : part.slice(part.indexOf(close) + 1).padStart(part.length)))
    .join(' '.repeat(open.length));

/** A quote ends nothing in a here-string. */
const withoutHereStrings = (text: string): string =>
  [`@'\n`, `@'\r`, '@"\n', '@"\r'].reduce((rest, open) => without(rest, open, `\n${open[1]}@`), text);

function faultsInPowerShell(skill: Skill, file: SourceFile): Report[] {
  const { text } = file;
  const isForVersion7 = file.shebang !== undefined || /^#requires -(?:version [6-9]|psedition core)/im.test(text);
  if (text.startsWith('\uFEFF') || isForVersion7 || !file.validUtf8) return [];
  const code = without(text, '<#', '#>');
  const exposed = withoutHereStrings(code);
  const found = [...code.matchAll(/[^\0-\x7F]/gu)].filter(
    ({ index }) => scriptFactsOf(file).kindAt(index) !== 'comment',
  );
  const breaking = found.find(
    ({ 0: character, index }) =>
      exposed[index] !== ' ' && new TextEncoder().encode(character).some((byte) => QUOTE_BYTES.includes(byte)),
  );
  const first = breaking ?? found[0];
  if (!first) return [];
  const isLoud = isShownWith(skill, file, /^powershell(?:\.exe)?$/i) || (breaking && !namesVersion7(skill));
  return [
    {
      span: { start: first.index, end: first.index + first[0].length },
      group: isLoud ? 'byte order mark' : undefined,
      message: `Windows PowerShell 5.1 reads a file with no byte order mark as ANSI, so ${quote(first[0])} ${breaking ? 'turns into a quote and can break the script' : 'is garbled'}.`,
      help: 'Save the file as UTF-8 with a byte order mark, keep it to ASCII, or add "#Requires -Version 7".',
      severity: isLoud ? 'warning' : 'note',
    },
  ];
}

export default defineRule({
  id: 'scripts/breaks-on-windows',
  summary: 'A script fails on Windows.',
  why: `Four faults are found: a Python module that only Unix has; text that Python reads, writes or prints in the default encoding; \`npm\` or \`npx\` that Node starts with no shell; and a PowerShell script with text beyond ASCII and no byte order mark.

Most scripts open files with no encoding and come to no harm. So that is reported only where the skill says that it works on Windows, or where text of the script's own that Windows cannot encode, such as an emoji, reaches that very file. A module for Unix, a printed emoji and a plain \`npm\` are notes unless the skill claims Windows, and so is the encoding in a script that is tied to Unix by its paths or modules, or where neither the skill nor a README speaks of Windows. A skill that states another platform is left alone.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('A module for Unix', `${PYTHON}import fcntl`, 'scripts/water.py', {
        body: 'Runs on Windows and macOS. Run `scripts/water.py`.',
      }),
      running(
        'An emoji in a report',
        `${PYTHON}with open("log.md", "w") as log:\n    log.write("✅ Watered")`,
        'scripts/water.py',
        { body: 'Run `scripts/water.py`. On Windows, start it with `py`.' },
      ),
    ],
    good: [
      running(
        'The encoding is named',
        `${PYTHON}with open("log.md", "w", encoding="utf-8") as log:\n    log.write("✅ Watered")`,
        'scripts/water.py',
      ),
    ],
  }),
  check(skill, { report, wantsNotes }) {
    for (const file of workingScripts(skill, 'python')) {
      if (windowsSupportOf(skill) === 'excluded') break;
      for (const fault of faultsInPython(skill, file, wantsNotes)) report({ file, ...fault });
    }
    for (const file of workingScripts(skill, 'javascript')) {
      for (const fault of faultsInNode(skill, file))
        if (windowsSupportOf(skill) !== 'excluded') report({ file, ...fault });
    }
    for (const file of skill.scripts.filter((each) => /\.psm?1$/i.test(each.path) && !isTest(each))) {
      for (const fault of faultsInPowerShell(skill, file)) report({ file, ...fault });
    }
  },
});
