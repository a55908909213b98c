import type { Tree } from '../fs/tree.ts';
import { placeOf } from '../skills/location.ts';
import { isNamedAsCode } from '../util/language.ts';
import { LIMITS } from '../util/limits.ts';
import type { Job } from './queue.ts';

/** This much code takes about as long to check as a skill that has none. */
const CODE_BYTES_PER_SKILL = 4 * 1024;
const FILES_PER_SKILL = 5;
/** Lighter jobs keep their order, and so stay beside the others of their package. */
const HEAVY = 10;

interface Schedule {
  /** In the order of a `Queue`. */
  jobs: Job[];
  /** How much could be done beside the heaviest job, in skills of one file. */
  sharable: number;
}

function weightOf({ location, isSelected }: Job, tree: Tree | undefined): number {
  let weight = 1;
  for (const file of isSelected ? location.files : []) {
    if (file.hashedOnly || file.path === location.entry.path) continue;
    const isCode = tree?.sizeOf && isNamedAsCode(file.path);
    const bytes = isCode ? (tree.sizeOf?.(placeOf(location, file)) ?? 0) : 0;
    weight += 1 / FILES_PER_SKILL + Math.min(bytes, LIMITS.codeBytes) / CODE_BYTES_PER_SKILL;
  }
  return weight;
}

const holdsShell = ({ location }: Job): boolean =>
  location.files.some(({ path, hashedOnly }) => !hashedOnly && path.endsWith('.sh'));

/**
 * Threads take jobs from both ends, so the heaviest stand there and none is left for last. Those with shell scripts come
 * first, so that ShellCheck starts at once. With a `tree`, which is for a run that parses code, its size counts.
 */
export function scheduleOf(jobs: Job[], tree: Tree | undefined): Schedule {
  if (jobs.length < 2) return { jobs, sharable: 0 };
  const [shell, heavy, light]: [[Job, number][], [Job, number][], Job[]] = [[], [], []];
  let [total, most] = [0, 0];
  for (const job of jobs) {
    const weight = weightOf(job, tree);
    [total, most] = [total + weight, Math.max(most, weight)];
    if (holdsShell(job)) shell.push([job, weight]);
    else if (weight >= HEAVY) heavy.push([job, weight]);
    else light.push(job);
  }
  const heaviestFirst = (weighed: [Job, number][]): Job[] => weighed.sort((a, b) => b[1] - a[1]).map(([job]) => job);
  const dealt = heaviestFirst(heavy);
  const [start, end] = [dealt.filter((_, at) => at % 2 === 1), dealt.filter((_, at) => at % 2 === 0)];
  return { jobs: [...heaviestFirst(shell), ...start, ...light, ...end.reverse()], sharable: total - most };
}
