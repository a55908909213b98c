import { once } from './memo.ts';
import { withUsualFlags } from './tune.ts';

// Each takes milliseconds to load, and many runs need neither.
export const crypto = once(() => withUsualFlags(() => process.getBuiltinModule('node:crypto')));
export const childProcess = once(() => withUsualFlags(() => process.getBuiltinModule('node:child_process')));
