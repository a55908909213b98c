import {
  groupBy,
  memoize,
  type Severity,
  type Shell,
  type ShellCommand,
  type ShellNode,
  type SyntaxNode,
} from '../../../src/rule-api.ts';
import {
  canFail,
  doesWork,
  expectsFailure,
  FILTERS,
  fetches,
  filesOf,
  isInCondition,
  knownFilesOf,
} from './can-fail.ts';
import { readsStatus, statementAfter } from './error-handling.ts';
import { isSourcing } from './file-roles.ts';
import { isInFunction } from './shell-options.ts';
import { fateOf, savedBy } from './value-fate.ts';

/** These fail in their turn when they are given nothing. */
const NEEDS_INPUT = /^(?:[ef]?grep|tar|gunzip|unzip)$/;

/** Whether a stage fails when it is given nothing. Python does where it parses JSON, and jq does with `-e`. */
function needsInput({ name, args }: ShellCommand): boolean {
  if (name.startsWith('python')) return args.some(({ value }) => value.includes('json.load(') || value === 'json.tool');
  if (name === 'jq') return args.some(({ value }) => ['-e', '-er', '-re', '--exit-status'].includes(value));
  return NEEDS_INPUT.test(name);
}

const LISTS = new Set(['ls', 'du', 'git', 'tree', 'tail', 'fswatch', 'inotifywait']);
/** These list what there is. git's other subcommands look for something that may be absent. */
const GIT_LISTINGS = new Set(['diff', 'log', 'status', 'ls-files', 'branch']);

/** The commands of each stage. Those in a substitution or a condition do not give the stage its status. */
const commandsByStage = memoize((shell: Shell) => {
  const stages = new Map<SyntaxNode, ShellCommand[]>();
  for (const command of shell.commands) {
    let stage: SyntaxNode = command.node;
    for (const above of shell.ancestorsOf(stage)) {
      if (above.type === 'Script' || above.type === 'AndOr' || ('clause' in above && above.clause === stage)) break;
      if (above.type === 'Pipeline') {
        if (!stages.get(stage)?.push(command)) stages.set(stage, [command]);
        break;
      }
      stage = above;
    }
  }
  return stages;
});

/** Where the script's first and last pieces of real work start. */
const workOf = memoize((shell: Shell) => {
  const steps = shell.commands.filter(
    (command) => command.name !== 'cd' && !isSourcing(command.name) && canFail(command, true),
  );
  return { first: steps[0]?.node.pos ?? 0, last: steps.at(-1)?.node.pos ?? 0 };
});

function ignoresFailure(node: SyntaxNode): boolean {
  const last = node.type === 'AndOr' && node.operators.at(-1) === '||' ? node.commands.at(-1) : undefined;
  return last?.type === 'Command' && /^(?:true|:|echo|printf|)$/.test(last.name?.value ?? '');
}

const isBare = ({ name, args, word }: ShellCommand): boolean => args.length === 0 && word.value === name;

/**
 * What is known of a command's chance of failing. `work` is run for its effect or fetches. A `query` only reads the disk,
 * and seldom fails where the script's other steps have worked.
 */
type Risk = 'work' | 'unknown' | 'query';

function riskOfProgram(command: ShellCommand): Risk {
  const { name, args } = command;
  if (FILTERS.has(name)) return 'query';
  if (doesWork(command) || fetches(command)) return 'work';
  // A revision that comes from a variable may not exist.
  const lists = args.some(({ value }) => GIT_LISTINGS.has(value)) && !args.some(({ text }) => text.includes('$'));
  return name === 'git' && lists ? 'query' : 'unknown';
}

const commandsByFunction = memoize((shell: Shell) =>
  groupBy(shell.commands, ({ node }) => shell.ancestorsOf(node).find((above) => above.type === 'Function')?.name.value),
);

/** Programs are seldom named as functions are, so in a script that loads another file this is one of that file's. */
const isLoadedFunction = ({ commands }: Shell, { name, word }: ShellCommand): boolean =>
  word.value === name && name.includes('_') && !name.includes('.') && commands.some((each) => isSourcing(each.name));

/** Whether all that a command is given are files that the script has tested or written. */
const readsKnownFiles = (shell: Shell, command: ShellCommand): boolean =>
  filesOf(command).length > 0 &&
  filesOf(command).every((path) => Number(knownFilesOf(shell).get(path)) <= command.node.pos);

/** The script's own function is as likely to fail as what it runs. One that cannot be seen is no evidence. */
function riskOf(shell: Shell, command: ShellCommand): Risk {
  const body = commandsByFunction(shell).get(command.name);
  if (!body && isLoadedFunction(shell, command)) return 'query';
  if (!body && riskOfProgram(command) === 'unknown' && readsKnownFiles(shell, command)) return 'query';
  const risks = (body?.filter((each) => canFail(each, true) && !expectsFailure(each)) ?? [command]).map(riskOfProgram);
  return (['work', 'unknown'] as const).find((risk) => risks.includes(risk)) ?? 'query';
}

/** Where each program is last run as a step that can fail. */
const lastRunsOf = memoize(
  (shell: Shell) =>
    new Map(
      shell.commands
        .filter((command) => shell.parentOf(command.node)?.type === 'Statement' && canFail(command, true))
        .map(({ name, node }) => [name, node.pos]),
    ),
);

/** Whether a command installs a program that was looked for, and that the script goes on to run, which then fails. */
function installsWhatIsRun(shell: Shell, { args, node }: ShellCommand): boolean {
  const branch = shell.ancestorsOf(node).find((above) => above.type === 'If');
  if (!branch || !args.some(({ value }) => value === 'install')) return false;
  const sought = shell.source.slice(branch.clause.pos, Math.min(branch.clause.end, branch.clause.pos + 200)).split(' ');
  return sought.some((word) => Number(lastRunsOf(shell).get(word.replace(';', ''))) > branch.end);
}

/** How much it matters that a pipeline's output may be empty, by what may fail and by where that output goes. */
function gravityOf(shell: Shell, pipeline: ShellNode<'Pipeline'>, failing: ShellCommand): Severity | undefined {
  const above = shell.ancestorsOf(pipeline);
  if (above.some((node) => ignoresFailure(node) || node.type === 'ProcessSubstitution')) return undefined;
  const { first, last } = workOf(shell);
  const isOnlyWork = pipeline.pos <= first && last < pipeline.end;
  const risk = riskOf(shell, failing);
  const byRisk = (work: Severity, unknown: Severity, query: Severity): Severity => ({ work, unknown, query })[risk];
  // git fails in few ways where it only looks something up.
  const ifUnknown = failing.name === 'git' ? 'warning' : 'error';
  const expansion = above.find(({ type }) => type === 'CommandExpansion');
  if (expansion) {
    // In a command's argument the status is lost whatever the options.
    const user = above.find((node) => node.type === 'Command');
    if (!user || user.name !== undefined) return undefined;
    const fate = fateOf(shell, expansion);
    if (fate === 'checked') return undefined;
    // A program that is given nothing tells a fact of the machine, such as a fresh id.
    if (risk !== 'work' && isBare(failing) && !shell.functionNames.includes(failing.name)) return 'note';
    if (fate === 'used' || fate === 'printed') return isOnlyWork ? 'error' : byRisk('error', ifUnknown, 'note');
    return isOnlyWork || (risk === 'work' && fate !== 'shown') ? 'warning' : 'note';
  }
  const end = pipeline.commands.at(-1) as SyntaxNode;
  const name = end.type === 'Command' ? (end.name?.value ?? '') : '';
  // A listing or a watcher prints its own error, and the loop that reads it then does nothing.
  if (end.type === 'While' && risk !== 'work' && LISTS.has(failing.name) && savedBy(end).length === 0) return 'note';
  if (isOnlyWork && !isInFunction(shell, pipeline)) return end.type === 'While' ? 'warning' : 'error';
  // A script that goes on to look for what an installer should have left does not rely on its status.
  if (/^(?:ba)?sh$/.test(name) && /command -v |\[ (?:! )?-[fx] /.test(shell.source.slice(end.end, end.end + 300)))
    return 'note';
  const next = statementAfter(shell, pipeline);
  const isInChain = above[0]?.type === 'AndOr' && above[0].commands.at(-1) !== pipeline;
  const isTested = isInChain || isInCondition(shell, pipeline) || (next && readsStatus(shell, next));
  if (isTested || savedBy(end).length > 0) return byRisk('error', ifUnknown, 'warning');
  const isResult = shell.all('Script')[0]?.commands.at(-1) === above[0];
  const isActedOn = !FILTERS.has(name) && name !== 'tr';
  if (!isActedOn && installsWhatIsRun(shell, failing)) return 'note';
  // What is only shown, or read by a loop, is empty beside the first stage's own complaint.
  if (end.type === 'While' || !(isResult || isActedOn)) return byRisk('warning', 'note', 'note');
  return byRisk('error', ifUnknown, isActedOn ? 'warning' : 'note');
}

/** The first command whose failure a pipeline would hide, and how much that matters. */
export function hiddenFailureIn(
  shell: Shell,
  pipeline: ShellNode<'Pipeline'>,
): { failing: ShellCommand; severity: Severity } | undefined {
  const stages = pipeline.commands.map((stage) => commandsByStage(shell).get(stage) ?? []);
  const [last] = stages.pop() ?? [];
  if (stages.flat().some(expectsFailure)) return undefined;
  const isSafe = (command: ShellCommand): boolean => FILTERS.has(command.name) && readsKnownFiles(shell, command);
  const [failing] = stages.flatMap((commands, index) =>
    commands.filter((command) => canFail(command, index === 0) && !isSafe(command)),
  );
  if (!failing) return undefined;
  // A program that fails may still print lines for "grep -v" to pass on.
  const passesOn = last?.args[0]?.value === '-v' && !FILTERS.has(failing.name) && stages.at(-1)?.includes(failing);
  if (last && needsInput(last) && !passesOn) return undefined;
  const severity = gravityOf(shell, pipeline, failing);
  // A later stage is given text that the script already holds. A function may handle its own failures, and its
  // callers may have checked what it is given.
  const isDoubtful =
    !stages[0]?.includes(failing) || shell.functionNames.includes(failing.name) || isInFunction(shell, pipeline);
  const lower = severity === 'error' ? 'warning' : FILTERS.has(failing.name) ? 'note' : severity;
  return severity && { failing, severity: isDoubtful ? (lower as Severity) : severity };
}
