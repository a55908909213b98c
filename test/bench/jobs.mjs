// The commands that several tables time.
import path from 'node:path';
import { spawn } from './measure.mjs';

export const here = (name) => path.join(import.meta.dirname, name);
export const CLI = here('../../dist/cli.js');
export const COLD = ['--no-cache', '--shellcheck', 'off'];

export const ours = (cwd, ...args) => ({ cwd, args: [CLI, ...args] });
export const floor = (cwd) => ({ cwd, args: [here('floor.cjs'), '.'] });
/** A job that has run once, and so has filled the cache. */
export const primed = (job) => spawn(job) && job;
