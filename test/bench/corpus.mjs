import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Outside the checkout, whose ignore rules and config would otherwise apply. */
export const WORK = process.env.BENCH_WORK ?? path.join(os.tmpdir(), 'skill-lint-bench');

/** Nine MIT-licensed packages that ship 1,033 skills. They are unpacked, and nothing in them is installed or run. */
const PACKAGES = [
  'ecc-universal@2.0.0',
  '@elizaos/skills@2.0.0-beta.1',
  'ai-labs-claude-skills@2.0.1',
  'oh-my-claude-sisyphus@5.5.0',
  'bmad-method@6.12.0',
  'pi-subagents@0.67.0',
  'claude-flow@3.43.0',
  'specweave@1.0.593',
  'oh-my-codex@0.21.6',
];

/** Makes a folder once, and only whole. */
export function prepared(name, fill) {
  const folder = path.join(WORK, name);
  if (fs.existsSync(folder)) return folder;
  fs.rmSync(`${folder}.part`, { recursive: true, force: true });
  fs.mkdirSync(`${folder}.part`, { recursive: true });
  fill(`${folder}.part`);
  fs.renameSync(`${folder}.part`, folder);
  return folder;
}

export function corpus() {
  return prepared('corpus', (folder) => {
    for (const spec of PACKAGES) {
      const name = spec.replace(/^@|@.*$/g, '').replace('/', '-');
      const tarball = execFileSync('npm', ['pack', '--silent', '--ignore-scripts', spec], {
        cwd: folder,
        encoding: 'utf8',
      }).trim();
      fs.mkdirSync(path.join(folder, name));
      execFileSync('tar', ['-xzf', tarball, '-C', name, '--strip-components=1'], { cwd: folder });
      fs.rmSync(path.join(folder, tarball));
    }
  });
}

export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
