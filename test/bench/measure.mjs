import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { WORK } from './corpus.mjs';

// Node would read the certificate file at every start, on both sides.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const ENV = { ...inherited, SKILL_LINT_CACHE_DIR: path.join(WORK, 'cache') };
/** The launcher's saved code takes this many runs to fill. */
const WARM_UPS = 4;
/** Jobs that take this long together gain nothing from warming up, and vary little. */
const SLOW_MS = 2_500;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function spawn({ program: runner = process.execPath, args, cwd, env, input, before }, wrapper = []) {
  before?.();
  const [program, ...rest] = [...wrapper, runner, ...args];
  const start = process.hrtime.bigint();
  const run = spawnSync(program, rest, {
    cwd,
    env: { ...ENV, ...env },
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (run.status !== 0 && run.status !== 1) throw new Error(`${args.join(' ')}: ${run.error ?? run.stderr}`);
  return { ms: Number(process.hrtime.bigint() - start) / 1e6, stderr: run.stderr };
}

/** GNU time adds to the wall time, which matters only to a quick job. */
function withUsage(job) {
  const { ms, stderr } = spawn(job, ['/usr/bin/time', '-f', '\n%U %S %M']);
  const [user, system, kilobytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { ms, cpu: (user + system) * 1000, megabytes: kilobytes / 1024 };
}

/**
 * Runs whole processes in turn, so that a slow spell hits all alike. `ratio(n)` is the median of each round's ratio to job n.
 * Slow jobs get `slowRounds`, of which their first run is one.
 */
export function race(jobs, rounds, slowRounds = rounds) {
  const first = jobs.map(withUsage);
  const isSlow = first.reduce((sum, { ms }) => sum + ms, 0) > SLOW_MS;
  const timed = (length) => Array.from({ length }, () => jobs.map((job) => spawn(job).ms));
  if (!isSlow) timed(WARM_UPS - 1);
  const times = isSlow ? [first.map(({ ms }) => ms), ...timed(slowRounds - 1)] : timed(rounds);
  return jobs.map((job, index) => ({
    ...(isSlow ? first[index] : withUsage(job)),
    ms: median(times.map((round) => round[index])),
    ratio: (other) => median(times.map((round) => round[index] / round[other])),
  }));
}
