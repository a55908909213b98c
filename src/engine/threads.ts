import path from 'node:path';
import type { Worker } from 'node:worker_threads';
import { RULES } from '../../rules/index.ts';
import { Packages } from '../library/packages.ts';
import type { Site } from '../library/site.ts';
import { WorkTree } from '../library/work-tree.ts';
import { type Brief, type Inspection, Inspector } from './inspect.ts';
import { ShellCheck } from './shellcheck.ts';

/** No shell can pass a NUL, so only a thread of ours is started with this. */
export const THREAD_ARGUMENT = '\0inspect';

const MOST_THREADS = 3;
const SKILLS_PER_MESSAGE = 16;

interface Assignment {
  brief: Brief;
  focus: readonly string[];
  sites: readonly Site[];
  selected: readonly boolean[];
  /** A flag for each site, set by the thread that takes it. */
  claims: Int32Array;
}

type Delivery = [index: number, inspection: Inspection][];

const claimIn = (claims: Int32Array, index: number): boolean => Atomics.compareExchange(claims, index, 0, 1) === 0;

/** Threads that inspect skills from the end of the list, while the main one works from its start. */
export class Crew {
  readonly #focus: readonly string[];
  readonly #threads: { worker: Worker; ended: Promise<unknown> }[] = [];
  #claims: Int32Array = new Int32Array(0);
  #outstanding = 0;
  #onSettled: (() => void) | undefined;

  constructor(focus: readonly string[]) {
    this.#focus = focus;
  }

  /** Starts one more thread, if there is a core for it. */
  grow(): void {
    const spare = process.getBuiltinModule('node:os').availableParallelism() - 1;
    if (this.#threads.length >= Math.min(MOST_THREADS, spare)) return;
    const launcher = path.join(path.dirname(__filename).replace(/[\\/]chunks$/, ''), 'cli.js');
    try {
      const worker = new (process.getBuiltinModule('node:worker_threads').Worker)(launcher, {
        argv: [THREAD_ARGUMENT],
        execArgv: [],
      });
      worker.on('error', () => {});
      this.#threads.push({ worker, ended: new Promise((resolve) => worker.once('exit', resolve)) });
    } catch {
      // Where threads are not allowed, the main one does it all.
    }
  }

  share(
    brief: Brief,
    sites: readonly Site[],
    selected: readonly boolean[],
    accept: (index: number, inspection: Inspection) => void,
  ): void {
    this.#claims = new Int32Array(new SharedArrayBuffer(4 * sites.length));
    this.#outstanding = sites.length;
    for (const { worker } of this.#threads) {
      worker.postMessage({ brief, focus: this.#focus, sites, selected, claims: this.#claims } satisfies Assignment);
      worker.on('message', (json: string) => {
        const delivery: Delivery = JSON.parse(json);
        for (const [index, inspection] of delivery) accept(index, inspection);
        this.#outstanding -= delivery.length;
        if (this.#outstanding === 0) this.#onSettled?.();
      });
    }
  }

  /** Takes a site for the main thread, unless another has it. */
  claim(index: number): boolean {
    const isOurs = claimIn(this.#claims, index);
    if (isOurs) this.#outstanding--;
    return isOurs;
  }

  /** Waits until all that other threads took is delivered, or they have ended. */
  async finished(): Promise<void> {
    if (this.#outstanding === 0) return;
    const delivered = new Promise<void>((resolve) => {
      this.#onSettled = resolve;
    });
    await Promise.race([delivered, Promise.all(this.#threads.map(({ ended }) => ended))]);
  }

  dismiss(): void {
    for (const { worker } of this.#threads) worker.terminate();
  }
}

/** The work of one thread of a crew. */
export function serve(): void {
  const port = process.getBuiltinModule('node:worker_threads').parentPort;
  // Loaded now, while the main thread is still finding skills.
  require('yaml');
  port?.once('message', async ({ brief, focus, sites, selected, claims }: Assignment) => {
    const tree = new WorkTree(focus);
    const unused = new ShellCheck({
      mode: 'off',
      requiredByPolicy: false,
      allowWrapper: false,
      untrusted: [],
      cacheFolder: undefined,
    });
    const inspector = new Inspector(brief, tree, new Packages(tree), RULES, unused);
    const delivery: Delivery = [];
    for (let index = sites.length - 1; index >= 0; index--) {
      if (claimIn(claims, index))
        delivery.push([index, await inspector.inspect(sites[index] as Site, selected[index] ?? true)]);
      if (delivery.length === SKILLS_PER_MESSAGE || index === 0) port.postMessage(JSON.stringify(delivery.splice(0)));
    }
  });
}
