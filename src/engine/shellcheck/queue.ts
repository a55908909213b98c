import type { ShellCheckComment } from '../../rule.ts';
import { LIMITS } from '../../util/limits.ts';
import { runShellCheck, TimedOut } from './process.ts';
import type { Program } from './program.ts';

interface Job {
  source: string;
  resolve(comments: ShellCheckComment[]): void;
  reject(error: unknown): void;
}

/** A batch takes ShellCheck about a tenth of the time that it is allowed. */
const BATCH_LENGTH = 24_000;
const BATCH_FILES = 24;
const MOST_PROCESSES = 8;
const MOST_EXTENSIONS = 8;

/** Hands scripts to ShellCheck in batches, a few processes at a time. */
export class ShellCheckQueue {
  readonly #program: Program;
  readonly #isPatient: boolean;
  readonly #waiting: Job[] = [];
  readonly #stopped = new AbortController();
  #idle = Math.min(MOST_PROCESSES, process.getBuiltinModule('node:os').availableParallelism());
  #hasAnswered = false;

  /** `isPatient` gives long scripts more time, for a run that cannot pass without their answers. */
  constructor(program: Program, isPatient: boolean) {
    this.#isPatient = isPatient;
    this.#program = program;
  }

  add(source: string): Promise<ShellCheckComment[]> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ source, resolve, reject }) === 1) setImmediate(() => this.#dispatch());
    });
  }

  #dispatch(): void {
    while (this.#idle > 0 && this.#waiting.length > 0) {
      const batch = this.#nextBatch();
      this.#idle--;
      void this.#run(batch).then(() => {
        this.#idle++;
        this.#dispatch();
      });
    }
  }

  #nextBatch(): Job[] {
    const most = Math.min(BATCH_FILES, Math.ceil(this.#waiting.length / this.#idle));
    let length = 0;
    const end = this.#waiting.findIndex(({ source }, index) => {
      length += source.length;
      return index === most || (index > 0 && length > BATCH_LENGTH);
    });
    return this.#waiting.splice(0, end < 0 ? most : end);
  }

  async #run(batch: Job[]): Promise<void> {
    const sources = batch.map(({ source }) => source);
    const extensions = this.#isPatient
      ? Math.min(MOST_EXTENSIONS, Math.ceil((sources[0] as string).length / BATCH_LENGTH) || 1)
      : 1;
    try {
      // A long script gets more time, but only from a program that has shown that it answers.
      if (extensions > 1 && !this.#hasAnswered) await this.#ask(['#!/bin/sh\n'], 1);
      const answers = await this.#ask(sources, extensions);
      for (const [index, job] of batch.entries()) job.resolve(answers[index] as ShellCheckComment[]);
    } catch (error) {
      for (const job of batch) job.reject(error);
    }
  }

  async #ask(sources: string[], extensions: number): Promise<ShellCheckComment[][]> {
    try {
      const answers = await runShellCheck(
        this.#program,
        sources,
        LIMITS.shellcheckSeconds * extensions,
        this.#stopped.signal,
      );
      this.#hasAnswered = true;
      return answers;
    } catch (error) {
      // A program that hangs on an ordinary batch would cost as much again for each of the others.
      if (error instanceof TimedOut && (sources[0] as string).length <= BATCH_LENGTH) this.#stopped.abort(error);
      throw error;
    }
  }
}
