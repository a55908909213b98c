import { type Colors, colorsFor } from '../report/style.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { redact } from '../util/secrets.ts';
import { formatNumber } from '../util/wording.ts';

let colorChoice: boolean | undefined;

export function chooseColor(choice: boolean | undefined): void {
  colorChoice = choice;
}

export function usesColor(stream: 'stdout' | 'stderr' = 'stdout'): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (colorChoice !== undefined) return colorChoice;
  if (FORCE_COLOR) return !/^(?:0|false)$/.test(FORCE_COLOR);
  return !NO_COLOR && TERM !== 'dumb' && Boolean(process[stream].isTTY);
}

export const stdoutColors = (): Colors => colorsFor(usesColor());

let watchingOutput = false;

/** Writes a result. A reader that has gone away, as `head` does, leaves the exit status as it would have been. */
export function print(text: string): void {
  if (!watchingOutput) {
    watchingOutput = true;
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') return;
      printError(new SkillLintError(`Cannot write the output: ${reasonOf(error)}.`));
      process.exit(2);
    });
  }
  process.stdout.write(text);
}

/** Writes a line about the run, which is no part of its result. */
export function printStatus(line: string): void {
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  process.stderr.write(`${line}\n`);
}

/** Why the job could not be done, with secrets masked. */
export function describeError(error: unknown): { message: string; help?: string } {
  if (!(error instanceof SkillLintError)) return { message: redact(`skill-lint failed: ${reasonOf(error)}`) };
  return { message: redact(error.message), help: error.help && redact(error.help) };
}

export function printError(error: unknown): void {
  const colors = colorsFor(usesColor('stderr'));
  const { message, help } = describeError(error);
  printStatus(`${colors.bold(colors.red('error'))}: ${forLog(message)}`);
  if (help) printStatus(`${colors.green('help')}: ${forLog(help)}`);
  if (!(error instanceof SkillLintError) && process.env.SKILL_LINT_DEBUG) printStatus(String((error as Error).stack));
}

const PROGRESS_AFTER_MS = 400;
const PROGRESS_IN_LOG_MS = 30_000;

/** Runs `work` with a progress line once it has taken a while. A log, which cannot be rewritten, seldom gets one. */
export async function withProgress<Value>(
  work: (onProgress: (done: number, total: number) => void) => Promise<Value>,
): Promise<Value> {
  const start = Date.now();
  let logged = start;
  let shown = false;
  try {
    return await work((done, total) => {
      if (Date.now() - start < PROGRESS_AFTER_MS) return;
      const line = `Checking skills: ${formatNumber(done)} of ${formatNumber(total)}`;
      if (process.stderr.isTTY && process.env.TERM !== 'dumb') {
        shown = true;
        process.stderr.write(`\r\x1B[K${line}`);
      } else if (Date.now() - logged >= PROGRESS_IN_LOG_MS) {
        logged = Date.now();
        printStatus(line);
      }
    });
  } finally {
    if (shown) process.stderr.write('\r\x1B[K');
  }
}

/** Holds back Ctrl-C until `work` has finished its writes, so that it leaves no temporary file. */
export async function uninterrupted(work: () => void | Promise<void>): Promise<void> {
  const signals = ['SIGINT', 'SIGTERM'] as const;
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  for (const signal of signals) process.on(signal, hold);
  try {
    await work();
  } finally {
    await new Promise(setImmediate);
    for (const signal of signals) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}
