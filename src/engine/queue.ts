import type { Site } from '../library/site.ts';

export interface Job {
  /** The site's place among all that are examined. */
  index: number;
  site: Site;
  isSelected: boolean;
}

/** The skills that wait to be inspected. Threads that share `taken` share the queue. */
export class Queue {
  readonly jobs: readonly Job[];
  readonly taken: Int32Array;

  constructor(jobs: readonly Job[], taken: Int32Array = new Int32Array(new SharedArrayBuffer(4))) {
    this.jobs = jobs;
    this.taken = taken;
  }

  get left(): number {
    return this.jobs.length - Atomics.load(this.taken, 0);
  }

  take(): Job | undefined {
    return this.jobs[Atomics.add(this.taken, 0, 1)];
  }
}
