import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, HERE } from './sandbox.mjs';

// A case is { id, dir, files }: `dir` lies in a skills root, and the verdict is about the first of its files.

/** Whether these load depends on the root that they are put in, which one lint for all hosts cannot express. */
const ROOT_DEPENDENT = new Set(['root-md', 'hidden-dir', 'in-node-modules', 'depth-4']);

export const caseOf = (id, text) => ({ id, dir: id, files: { 'SKILL.md': text } });

export const entryOf = (item) => path.posix.join(item.dir, Object.keys(item.files)[0]);

export function edgeCases() {
  const cases = JSON.parse(fs.readFileSync(path.join(HERE, '../cases/hosts.json'), 'utf8'));
  return cases.filter((item) => !ROOT_DEPENDENT.has(item.id));
}

/** Each SKILL.md below a folder, as a skill of its own at the top of a root. */
export function corpusCases(folder) {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.name === 'SKILL.md' && entry.isFile())
    .map((entry, index) => ({
      ...caseOf(`skill-${index}`, fs.readFileSync(path.join(entry.parentPath, entry.name))),
      id: path.relative(folder, entry.parentPath),
    }));
}

export function writeCases(root, cases) {
  for (const { dir, files } of cases) {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(root, dir, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content);
    }
  }
}

/** Our verdicts for each case, by host. */
export function lintCases(cases, project) {
  writeCases(path.join(project, 'skills'), cases);
  const args = [CLI, 'skills', '--no-config', '--only', 'hosts', '--format', 'json'];
  const run = spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8', maxBuffer: 1 << 29 });
  if (run.status > 1) throw new Error(run.stderr);
  const verdicts = new Map(JSON.parse(run.stdout).skills.map((skill) => [skill.file, skill.hosts]));
  return cases.map((item) => verdicts.get(`skills/${entryOf(item)}`) ?? {});
}

/** We must say `drops` exactly when the loader dropped the skill, and not `loads` when it warned. */
export function agrees(said, seen) {
  if (!said || said === 'unknown') return false;
  return (said === 'drops') === (seen === 'drops') && !(said === 'loads' && seen === 'warns');
}
