import type { SkillLocation } from '../skills/location.ts';

export interface Job {
  /** The site's place among all that are checked. */
  index: number;
  location: SkillLocation;
  isSelected: boolean;
}

export type Jobs = Pick<readonly Job[], 'length' | 'at'>;

const LARGE = 1_500;
const [TAKEN, TAKEN_FROM_END] = [0, 1];

/**
 * The skills that wait to be checked. The main thread takes them from the start, and those that are given its `counts`
 * from the end, so that each reads only some of the packages.
 */
export class Queue {
  readonly jobs: Jobs;
  readonly counts: Int32Array;
  readonly #takesFromEnd: boolean;
  #next = 0;

  constructor(jobs: Jobs, counts?: Int32Array) {
    this.jobs = jobs;
    this.counts = counts ?? new Int32Array(new SharedArrayBuffer(8));
    this.#takesFromEnd = counts !== undefined;
  }

  get left(): number {
    return this.jobs.length - Atomics.load(this.counts, TAKEN);
  }

  /** Whether there are so many jobs that memory matters more than a little speed. */
  get isLarge(): boolean {
    return this.jobs.length > LARGE;
  }

  take(): Job | undefined {
    const { jobs, counts } = this;
    if (Atomics.add(counts, TAKEN, 1) >= jobs.length) return undefined;
    return jobs.at(this.#takesFromEnd ? jobs.length - 1 - Atomics.add(counts, TAKEN_FROM_END, 1) : this.#next++);
  }
}
