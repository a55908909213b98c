import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { killGroup } from '../../fs/programs.ts';
import type { ShellCheckComment } from '../../rule.ts';
import { LIMITS } from '../../util/limits.ts';
import type { Program } from './program.ts';

export class TimedOut extends Error {}

const TICK_MS = 200;
const NUMBERS = ['line', 'column', 'endLine', 'endColumn', 'code'] as const;

/** Ends the program and whatever it started, as the npm wrapper starts the real one. */
function stop(child: ChildProcess): void {
  killGroup(child);
  child.stdout?.destroy();
  child.unref();
}

function outputOf(program: Program, files: string[], seconds: number, signal: AbortSignal) {
  return new Promise<{ status: number; text: string }>((resolve, reject) => {
    const { spawn } = process.getBuiltinModule('node:child_process');
    const child = spawn(program.command, [...program.args, '--norc', '--format=json1', ...files], {
      cwd: program.cwd,
      env: program.env,
      stdio: ['ignore', 'pipe', 'ignore'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    const settle = (): void => {
      clearInterval(clock);
      signal.removeEventListener('abort', abort);
    };
    const fail = (error: Error): void => {
      settle();
      stop(child);
      reject(error);
    };
    const abort = (): void => fail(signal.reason);
    // Ticks are counted, so that time in which this process was too busy to listen is not held against the child.
    let ticks = 0;
    const clock = setInterval(() => {
      if (++ticks * TICK_MS >= seconds * 1000) fail(new TimedOut(`it gave no answer in ${seconds} seconds`));
    }, TICK_MS);
    signal.addEventListener('abort', abort);
    const chunks: Buffer[] = [];
    let size = 0;
    child.stdout?.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.shellcheckOutputBytes) fail(new Error('it printed far more than a report'));
    });
    child.on('error', fail);
    child.on('close', (status, killer) => {
      settle();
      if (status === 0 || status === 1) resolve({ status, text: Buffer.concat(chunks).toString() });
      else reject(new Error(killer ? `it was ended by ${killer}` : `it exited with status ${status}`));
    });
  });
}

function commentsByFile(text: string, status: number, files: string[]): ShellCheckComment[][] {
  const rubbish = new Error('what it printed is not a ShellCheck report');
  let comments: unknown;
  try {
    comments = JSON.parse(text).comments;
  } catch {
    throw rubbish;
  }
  if (!Array.isArray(comments) || (status === 1 && comments.length === 0)) throw rubbish;
  const byFile = files.map((): ShellCheckComment[] => []);
  for (const comment of comments) {
    const { file, line, column, endLine, endColumn, level, code, message } = comment ?? {};
    const list = byFile[files.indexOf(file)];
    const isSound =
      typeof level === 'string' &&
      typeof message === 'string' &&
      NUMBERS.every((key) => Number.isInteger(comment[key]));
    if (!list || !isSound) throw rubbish;
    list.push({ line, column, endLine, endColumn, level, code, message: message.slice(0, 500) });
  }
  return byFile;
}

/**
 * Checks copies of some scripts, in one process. ShellCheck then sees the very text that the other rules saw, and no
 * file name or neighbour that the skill's author chose.
 */
export async function runShellCheck(
  program: Program,
  sources: readonly string[],
  seconds: number,
  signal: AbortSignal,
): Promise<ShellCheckComment[][]> {
  signal.throwIfAborted();
  const folder = fs.mkdtempSync(path.join(process.getBuiltinModule('node:os').tmpdir(), 'skill-lint-'));
  try {
    // ShellCheck follows `source` into any file that it was given, so the names must be ones that no script holds.
    const files = sources.map((_, index) => path.resolve(folder, String(index)));
    for (const [index, file] of files.entries()) fs.writeFileSync(file, sources[index] as string);
    const { status, text } = await outputOf(program, files, seconds, signal);
    return commentsByFile(text, status, files);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
