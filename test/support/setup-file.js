// Gives each file of tests its own temporary folder. Files that are removed soon never reach the disk, which is far quicker.
import fs from 'node:fs';
import { afterAll } from 'vitest';
import { lastingFolder } from './helpers.js';

const scratch = lastingFolder();
// Some tests run the program as another user.
fs.chmodSync(scratch, 0o755);
process.env.TEST_SCRATCH = scratch;

// A program that has just been stopped may still be writing. The end of the run removes what is left.
afterAll(() => fs.promises.rm(scratch, { recursive: true, force: true }).catch(() => {}));
