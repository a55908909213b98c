import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { WORK } from './corpus.mjs';

// Node would read the certificate file at every start, on both sides.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const ENV = { ...inherited, SKILL_LINT_CACHE_DIR: path.join(WORK, 'cache') };
/** The launcher's saved code takes this many runs to fill. */
const WARM_UPS = 4;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function spawn({ program: runner = process.execPath, args, cwd, env, input, before }, wrapper = []) {
  before?.();
  const [program, ...rest] = [...wrapper, runner, ...args];
  const start = process.hrtime.bigint();
  const run = spawnSync(program, rest, {
    cwd,
    env: { ...ENV, ...env },
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (run.status !== 0 && run.status !== 1) throw new Error(`${args.join(' ')}: ${run.error ?? run.stderr}`);
  return { ms: Number(process.hrtime.bigint() - start) / 1e6, stderr: run.stderr };
}

/** From a run of its own, since GNU time adds to the wall time. */
function usageOf(job) {
  const [user, system, kilobytes] = spawn(job, ['/usr/bin/time', '-f', '\n%U %S %M'])
    .stderr.trim()
    .split('\n')
    .at(-1)
    .split(' ')
    .map(Number);
  return { cpu: (user + system) * 1000, megabytes: kilobytes / 1024 };
}

/** Runs whole processes in turn, so that a slow spell hits all alike. `ratio(n)` is the median of each round's ratio to job n. */
export function race(jobs, rounds) {
  for (let run = 0; run < Math.min(WARM_UPS, rounds); run++) for (const job of jobs) spawn(job);
  const times = Array.from({ length: rounds }, () => jobs.map((job) => spawn(job).ms));
  return jobs.map((job, index) => ({
    ms: median(times.map((round) => round[index])),
    ratio: (other) => median(times.map((round) => round[index] / round[other])),
    ...usageOf(job),
  }));
}
