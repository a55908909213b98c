import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** Whether a test that needs a program can run. Under CI it always does, so that a missing program fails. */
export function has(program) {
  const found = Boolean(process.env.CI) || !spawnSync(program, ['--version']).error;
  if (!found) console.warn(`${program} is not installed, so the tests that need it are skipped.`);
  return found;
}

export const DESCRIPTION = 'Diagnoses browning or wilting ferns. Use when the user asks why a houseplant is unwell.';

/** A sound SKILL.md. Each name gets a description of its own, so that two skills do not compete. */
export function skillText(name, body = 'Ask about light and watering.', extra = '') {
  const topic = name.replaceAll('-', '');
  return `---\nname: ${name}\ndescription: Sorts ${topic}s into ${topic}ed piles. Use when the user mentions ${topic}ing or ${topic}ers.\n${extra}---\n\n${body}\n`;
}

export const SCRIPT = '#!/usr/bin/env bash\nset -euo pipefail\n\necho ok\n';

/** Writes files. A value is text or bytes, `{ executable: text }`, `{ link: target }`, or null to delete. */
export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content === null || typeof content.link === 'string') fs.rmSync(file, { recursive: true, force: true });
    if (content === null) continue;
    if (typeof content.link === 'string') fs.symlinkSync(content.link, file);
    else fs.writeFileSync(file, content.executable ?? content);
    if (content.executable !== undefined) fs.chmodSync(file, 0o755);
  }
  return root;
}

export const read = (root, name) => fs.readFileSync(path.join(root, name), 'utf8');

/** A new temporary folder that outlasts the file of tests. */
export const lastingFolder = () => fs.mkdtempSync(path.join(process.env.TEST_RUN_SCRATCH, 'shared-'));

/** A new temporary folder with these files. */
export function folder(files = {}) {
  return write(fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, 'case-')), files);
}

export function git(cwd, ...args) {
  return execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commit(root, files = {}) {
  write(root, files);
  git(root, 'add', '-A');
  git(root, 'commit', '--quiet', '--allow-empty', '-m', 'Change');
  return root;
}

export const hasFileForGit = (files = {}) => Object.keys(files).some((name) => /(?:^|\/)\.git/.test(name));

let emptyRepository;

/** Makes a folder a repository. Copying an empty one costs far less than starting git. */
export function initGit(root) {
  if (!emptyRepository) {
    emptyRepository = lastingFolder();
    git(emptyRepository, 'init', '--quiet', '--template=');
  }
  fs.cpSync(emptyRepository, root, { recursive: true });
  return root;
}

/** A new repository with these files committed. */
export const repo = (files = {}) => commit(initGit(folder()), files);

export const reportArguments = (args = []) => ['--shellcheck', 'off', ...args, '--format', 'json'];

/** The JSON report that a run printed, with its `status`. */
export function reportOf({ status, stdout, stderr }) {
  if (status !== 0 && status !== 1) throw new Error(`Exit ${status}: ${stderr}`);
  return { ...JSON.parse(stdout), status };
}

/** Findings as "rule file:line". */
export const places = ({ findings }) => findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`);

/** Validates against one of the published schemas. */
export function validatorFor(name) {
  const schemaOf = (each) => JSON.parse(read(ROOT, `schema/${each}.schema.json`));
  const ajv = new Ajv({ strict: false }).addSchema(schemaOf('manifest'), 'manifest.schema.json');
  return name === 'manifest' ? ajv.getSchema('manifest.schema.json') : ajv.compile(schemaOf(name));
}

/** Every file below a folder, with its mode and bytes, leaving out git's own. */
export function snapshot(root) {
  const names = fs.readdirSync(root, { recursive: true }).filter((name) => !/^\.git(\/|$)/.test(name));
  const files = names.filter((name) => fs.lstatSync(path.join(root, name)).isFile()).sort();
  return Object.fromEntries(
    files.map((name) => [
      name,
      `${(fs.statSync(path.join(root, name)).mode & 0o777).toString(8)} ${fs.readFileSync(path.join(root, name), 'latin1')}`,
    ]),
  );
}

/** Polls until `condition` holds. */
export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 4000) throw new Error(`Gave up waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
