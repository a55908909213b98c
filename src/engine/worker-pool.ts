import fs from 'node:fs';
import path from 'node:path';
import type { Worker } from 'node:worker_threads';
import { RULES } from '../../rules/index.ts';
import { type PortableTree, treeFrom } from '../fs/portable.ts';
import type { Tree } from '../fs/tree.ts';
import { Packages } from '../skills/packages/packages.ts';
import { loadYaml } from '../syntax/frontmatter-yaml.ts';
import { once } from '../util/memo.ts';
import { THREAD_ARGUMENT } from '../util/threads.ts';
import { ResultCache } from './cache.ts';
import { type Job, type Jobs, Queue } from './queue.ts';
import { ShellCheck } from './shellcheck/shellcheck.ts';
import { type CheckSettings, SkillChecker } from './skill-checker.ts';
import type { SkillResult } from './skill-result.ts';

const MOST_THREADS = 3;
/** A thread takes as long to start as this many skills take to check. */
const SKILLS_PER_THREAD = 100;
const CACHED_SKILLS_PER_THREAD = 500;
/** Under 2 GiB, a heap fills with garbage to twice what is live in it, not four times. The main thread does what needs more. */
const THREAD_HEAP_MB = 2_000;

interface Assignment {
  settings: CheckSettings;
  tree: PortableTree;
  /** Each job as JSON, in memory that all threads share. A thread parses only those that it takes. */
  jobs: { bytes: Uint8Array; ends: number[] };
  counts: Int32Array;
}

type Delivery = [index: number, result: SkillResult][];

/** What a thread sends, in place of a delivery, when its queue is empty. */
const FINISHED = null;

interface Thread {
  worker: Worker;
  /** How many queues it was given and has not finished. */
  unfinished: number;
}

function packed(jobs: Jobs): Assignment['jobs'] {
  const texts = Array.from({ length: jobs.length }, (_, index) => JSON.stringify(jobs.at(index)));
  const bytes = Buffer.from(new SharedArrayBuffer(texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0)));
  let end = 0;
  const ends = texts.map((text) => {
    end += bytes.write(text, end);
    return end;
  });
  return { bytes, ends };
}

function unpacked({ bytes, ends }: Assignment['jobs']): Jobs {
  const text = Buffer.from(bytes.buffer);
  const at = (index: number): Job => JSON.parse(text.toString('utf8', ends[index - 1] ?? 0, ends[index]));
  return { length: ends.length, at };
}

/** A thread reserves much address space. Where `ulimit -v` refuses that, V8 ends the whole process, not the thread. */
const isAddressSpaceLimited = once((): boolean => {
  try {
    return /^Max address space +\d/m.test(fs.readFileSync('/proc/self/limits', 'latin1'));
  } catch {
    return false;
  }
});

/** Threads that take skills from the same queue as the main one. */
export class WorkerPool {
  readonly #tree: () => PortableTree;
  readonly #cacheFile: string | undefined;
  /** Those that have not ended. */
  readonly #threads = new Set<Thread>();
  #tried = 0;
  #onChange: (() => void) | undefined;
  /** Puts a thread to work on the latest queue. */
  #assign: ((thread: Thread) => void) | undefined;

  /** `cacheFile` is a cache of results that holds some. */
  constructor(tree: () => PortableTree, cacheFile: string | undefined) {
    this.#tree = once(tree);
    this.#cacheFile = cacheFile;
  }

  /** Starts the threads that this many skills are worth, as far as there are cores for them. */
  expect(skills: number, mayBeCached = this.#cacheFile !== undefined): void {
    const worth = Math.floor(skills / (mayBeCached ? CACHED_SKILLS_PER_THREAD : SKILLS_PER_THREAD));
    while (this.#tried < Math.min(worth, MOST_THREADS)) {
      if (++this.#tried < process.getBuiltinModule('node:os').availableParallelism()) this.#start();
    }
  }

  /** Starts one more thread, to stand in for the main one. */
  relieveMain(): void {
    this.#start();
  }

  #start(): void {
    if (isAddressSpaceLimited()) return;
    const launcher = path.join(__filename, '../../cli.js');
    try {
      const worker = new (process.getBuiltinModule('node:worker_threads').Worker)(launcher, {
        argv: [THREAD_ARGUMENT],
        execArgv: [],
        resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
        workerData: this.#cacheFile,
      });
      const thread = { worker, unfinished: 0 };
      this.#threads.add(thread);
      worker.on('error', () => {});
      worker.once('exit', () => {
        this.#threads.delete(thread);
        this.#onChange?.();
      });
      this.#assign?.(thread);
    } catch {
      // Where threads are not allowed, the main one does it all.
    }
  }

  /** Hands a queue to the threads, and to any that start later. */
  share(settings: CheckSettings, queue: Queue, accept: (index: number, result: SkillResult) => void): void {
    const assignment = once(
      (): Assignment => ({ settings, tree: this.#tree(), jobs: packed(queue.jobs), counts: queue.counts }),
    );
    this.#assign = (thread) => {
      if (queue.left < 2) return;
      thread.worker.postMessage(assignment());
      thread.unfinished++;
      thread.worker.removeAllListeners('message').on('message', (json: string | typeof FINISHED) => {
        if (json === FINISHED) thread.unfinished--;
        else for (const [index, result] of JSON.parse(json) as Delivery) accept(index, result);
        this.#onChange?.();
      });
    };
    for (const thread of this.#threads) this.#assign(thread);
  }

  /** Waits until the deliveries make `isComplete` true, or no thread is left that could deliver more. */
  until(isComplete: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.#onChange = () => {
        if (isComplete() || [...this.#threads].every(({ unfinished }) => unfinished === 0)) {
          this.#onChange = undefined;
          resolve();
        }
      };
      this.#onChange();
    });
  }

  terminate(): void {
    this.#assign = undefined;
    for (const { worker } of this.#threads) worker.removeAllListeners('message').terminate();
    this.#threads.clear();
  }
}

function checkerFor(settings: CheckSettings, tree: Tree): SkillChecker {
  const unused = new ShellCheck({
    mode: 'off',
    requiredByPolicy: false,
    allowWrapper: false,
    untrusted: [],
    cacheFolder: undefined,
  });
  return new SkillChecker(settings, tree, new Packages(tree), RULES, unused);
}

/** The work of one thread of a pool. */
export function serve(): void {
  const { parentPort: port, workerData: cacheFile } = process.getBuiltinModule('node:worker_threads');
  // Loaded now, while the main thread is still finding skills.
  const cache = cacheFile ? new ResultCache(cacheFile) : undefined;
  if (!cache) loadYaml();
  let checker: SkillChecker | undefined;
  // The skills come first, and then the packages.
  port?.on('message', async ({ settings, tree, jobs, counts }: Assignment) => {
    checker ??= checkerFor(settings, treeFrom(tree));
    for (const queue = new Queue(unpacked(jobs), counts); queue.left > 0; ) {
      const delivery: Delivery = [];
      for (const [index, result] of checker.checkBatch(queue, cache)) delivery.push([index, await result]);
      port.postMessage(JSON.stringify(delivery));
    }
    port.postMessage(FINISHED);
  });
}
