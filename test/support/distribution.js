import fs from 'node:fs';
import path from 'node:path';
import { commit, folder, initGit, ROOT } from './helpers.js';

const SHIPPED = [
  '.gitattributes',
  '.gitignore',
  '.pre-commit-hooks.yaml',
  'LICENSE',
  'action.yml',
  'dist',
  'package-lock.json',
  'package.json',
  'schema',
];

/** A repository with the current build committed, as a user would clone it: without node_modules or our source. */
export function releaseRepository(changes = {}) {
  const root = folder();
  for (const name of SHIPPED) fs.cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true });
  return commit(initGit(root), changes);
}
