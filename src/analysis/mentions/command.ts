import { shellOf } from '../../syntax/embedded-shell.ts';
import type { NodeOf } from '../../syntax/markdown.ts';
import type { Shell, ShellCommand } from '../../syntax/shell.ts';
import { memoize } from '../../util/memo.ts';
import { extensionOf } from '../../util/paths.ts';
import type { Span } from '../../util/span.ts';
import { wordSet } from './clause.ts';
import type { Page } from './outline.ts';
import type { Usage } from './types.ts';

const RUNNERS = wordSet(
  'sh bash zsh dash python python3 py node bun deno tsx ts-node npx uv uvx poetry pipx ruby perl php lua swift go java osascript pwsh powershell Rscript source . cat less head',
);
const TAKES_PROGRAM_FILE = wordSet('awk gawk sed jq psql');
const MAKERS = wordSet('touch mkdir tee');
/** These work whether or not the file is there, or are about the user's own files. */
const PROBES = wordSet('rm git echo printf test [ ls chmod');
const COPIERS = wordSet('cp mv ln rsync install');
/** A block that builds or tests with one of these runs in the user's project. */
const BUILD_TOOLS = wordSet(
  'make pytest ruff mypy tox npm pnpm yarn cargo mvn gradle gradlew docker docker-compose alembic rails bundle dotnet kubectl terraform',
);
/** So does one that hands these to any other tool. */
const SOURCES = wordSet('src src/ tests tests/ test/ ./...');
/** A variable or a blank for the folder of the skill or its plugin, or a path among the skills. */
const OWN_FOLDER = /[$<{][\w -]{0,40}(?:skill|baseDir|plugin)|(?:^|\/)skill(?:s\/|\b)/i;
const MOST_ROWS = 20;
const OUTPUT_OPTION = /^(?:-[oO]$|--(?:out|dest|save|to\b))/;

export const isRunner = (name: string): boolean => RUNNERS.has(name) || name.startsWith('python3.');

export const SAMPLE: Usage = { role: 'specimen', evidence: 'structure', place: 'sample' };

/** The word that names the file that a command runs. */
function programOf({ name, word, args }: ShellCommand): ShellCommand['word'] | undefined {
  if (name === 'uv') return args.find(({ value }) => value.endsWith('.py'));
  if (TAKES_PROGRAM_FILE.has(name)) return args.find((_, at) => args[at - 1]?.value === '-f');
  if (!isRunner(name)) return word;
  return args.find(({ value }) => !value.startsWith('-') && value !== 'run' && !isRunner(value));
}

/** What the commands of a block show of the folder that it runs in. */
const settingOf = memoize((shell: Shell) => ({
  leavesAt:
    shell.commands.find(
      ({ name, args }) => (name === 'cd' || name === 'pushd') && !OWN_FOLDER.test(args[0]?.text ?? ''),
    )?.node.pos ?? Infinity,
  buildsProject: shell.commands.some(({ name, word, args }) =>
    BUILD_TOOLS.has(name)
      ? !['install', 'i', 'ci', 'add'].includes(args[0]?.value ?? '')
      : !word.value.includes('/') && args.slice(0, 2).some(({ value }) => SOURCES.has(value)),
  ),
  // No command is a folder, so a block that starts with one draws a tree.
  isTree: shell.commands[0]?.word.value.endsWith('/') === true,
  /** The words that the block tests, such as paths that may be absent. */
  tested: new Set([
    ...shell.all('TestUnary').map(({ operand }) => operand.value),
    ...shell.commands.flatMap(({ name, args }) =>
      (name === '[' || name === 'test' ? args : []).map(({ value }) => value),
    ),
  ]),
  programs: shell.commands.map((command) => programOf(command)?.value ?? '').filter((path) => path.includes('/')),
}));

/** The files that a block runs, as written, and whether it also builds or tests a project. */
export const companyOf = (page: Page, node: NodeOf<'code'>): { programs: string[]; buildsProject: boolean } =>
  settingOf(shellOf(page, node));

/** Whether a table lists commands that build or test a project. */
export function listsProjectCommands(page: Page, { children: rows }: NodeOf<'table'>): boolean {
  const spans = rows.slice(0, MOST_ROWS).flatMap((row) => row.children.flatMap((cell) => cell.children));
  return spans.some(
    (node) => node.type === 'inlineCode' && node.value.includes(' ') && settingOf(shellOf(page, node)).buildsProject,
  );
}

/** The role of a path in a block or span of shell commands. */
export function usageInCommand(page: Page, node: NodeOf<'code' | 'inlineCode'>, { start: offset }: Span): Usage {
  const shell = shellOf(page, node);
  const holds = (part: Parameters<typeof shell.spanOf>[0]): boolean => {
    const { start, end } = shell.spanOf(part);
    return start <= offset && offset < end;
  };
  const argument: Usage = { role: 'read', evidence: 'named', place: 'argument' };
  const output: Usage = { role: 'write', evidence: 'structure', place: 'argument' };
  const command = shell.commands.findLast(({ node: each }) => holds(each));
  if (!command) return shell.all('Assignment').some(holds) ? argument : SAMPLE;
  const redirect = command.node.redirects.find(holds);
  if (redirect) return redirect.type !== 'Redirect' ? SAMPLE : redirect.operator === '<' ? argument : output;

  const { name, word, args } = command;
  const saidOwner = settingOf(shell).leavesAt < command.node.pos ? 'project' : undefined;
  const isUnlabelled = node.type === 'code' && !node.lang;
  if (isUnlabelled && settingOf(shell).isTree) return SAMPLE;
  const program = programOf(command);
  if (holds(word) || (program && holds(program))) {
    // A lone path in a block with no language is more often a listing than a command.
    const isListing =
      isUnlabelled &&
      holds(word) &&
      !word.value.startsWith('./') &&
      !(['sh', 'py'].includes(extensionOf(word.value)) && !args[0]?.value.startsWith('['));
    // A test for one of the skill's own files only turns its absence into a message.
    const { value } = program ?? word;
    const mayBeAbsent = settingOf(shell).tested.has(value) && !OWN_FOLDER.test(value);
    return isListing ? SAMPLE : { role: 'run', evidence: 'structure', place: 'program', saidOwner, mayBeAbsent };
  }
  if (isUnlabelled && !isRunner(name) && !COPIERS.has(name)) return SAMPLE;
  const at = args.findIndex(holds);
  const isOutput = [args[at - 1], args[at]].some((each) => OUTPUT_OPTION.test(each?.value ?? ''));
  if (isOutput || MAKERS.has(name) || (COPIERS.has(name) && at === args.length - 1)) return output;
  return { ...argument, evidence: COPIERS.has(name) ? 'order' : 'named', saidOwner, mayBeAbsent: PROBES.has(name) };
}
