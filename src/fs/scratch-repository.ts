import { type ChildProcess, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { SkillLintError } from '../util/errors.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { PROTOCOLS, withoutCredentials } from './git-url.ts';
import { findProgram, killGroup } from './programs.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const WATCH_MS = 100;
/** Room for the header that git prints before each file. */
const OUTPUT_BYTES = LIMITS.sourceBytes + LIMITS.sourceEntries * 100;

/** The user's own config still holds, for proxies and stored credentials. */
const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'gc.auto=0',
  'maintenance.auto=false',
  // What is fetched stays one pack, whose size can be watched.
  'fetch.unpackLimit=1',
].flatMap((setting) => ['-c', setting]);

/** What git exports to a hook would lead our commands into that repository. */
const REPOSITORY_VARIABLES =
  /^GIT_(?:WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|NAMESPACE|SHALLOW_FILE|\w+_PATHSPECS)$/;

export type RunGit = (args: readonly string[], input?: string) => Promise<Buffer>;

const environmentFor = (folder: string): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name))),
  GIT_DIR: folder,
  GIT_ALLOW_PROTOCOL: PROTOCOLS.join(':'),
  GIT_NO_LAZY_FETCH: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  // Nothing may wait for a password.
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
});

function fetchedBytes(folder: string): number {
  const packs = path.join(folder, 'objects/pack');
  const sizeOf = (name: string): number => fs.statSync(path.join(packs, name), { throwIfNoEntry: false })?.size ?? 0;
  return fs.existsSync(packs) ? fs.readdirSync(packs).reduce((sum, name) => sum + sizeOf(name), 0) : 0;
}

function outputOf(child: ChildProcess, folder: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let [size, said] = [0, ''];
    const deadline = Date.now() + LIMITS.gitSeconds * 1000;
    const fail = (why: string): void => {
      clearInterval(watch);
      killGroup(child);
      reject(new SkillLintError(why));
    };
    const watch = setInterval(() => {
      if (Date.now() > deadline) fail(`git took over ${LIMITS.gitSeconds} seconds`);
      else if (fetchedBytes(folder) > LIMITS.sourceBytes) fail(`it is over ${formatBytes(LIMITS.sourceBytes)}`);
    }, WATCH_MS);
    child.stdout?.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > OUTPUT_BYTES) fail(`it unpacks to over ${formatBytes(LIMITS.sourceBytes)}`);
      else chunks.push(chunk);
    });
    child.stderr?.on('data', (chunk: Buffer) => {
      said = (said + chunk).slice(0, 2_000);
    });
    child.on('error', ({ message }) => fail(message));
    child.on('close', (status) => {
      clearInterval(watch);
      const cause = said.split('\n').find((line) => line.trim() && !/^(?:warning|hint):/i.test(line));
      if (status === 0) resolve(Buffer.concat(chunks));
      else fail(`git says: ${withoutCredentials(cause?.trim().replace(/^fatal: |\.$/g, '') ?? `status ${status}`)}`);
    });
  });
}

/** Runs `work` on an empty repository with no work tree, and removes that however the work or the process ends. */
export async function withScratchRepository<Value>(work: (git: RunGit) => Promise<Value>): Promise<Value> {
  const program = findProgram('git', []);
  if (!program) throw new SkillLintError('git is not on the PATH');
  let running: ChildProcess | undefined;
  const cleanUp = (): void => {
    if (running?.exitCode === null) killGroup(running);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const folder = fs.mkdtempSync(path.resolve(os.tmpdir(), 'skill-lint-'));
  const git: RunGit = (args, input) => {
    // In a session of its own, ssh has no terminal to ask on.
    const options = { cwd: folder, env: environmentFor(folder), detached: process.platform !== 'win32' };
    running = spawn(program, [...SETTINGS, ...args], options);
    running.stdin?.on('error', () => {}).end(input);
    return outputOf(running, folder);
  };
  try {
    await git(['init', '--quiet', '--bare', '--template=']);
    return await work(git);
  } finally {
    cleanUp();
  }
}
