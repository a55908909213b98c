import { expect, onTestFinished, test, vi } from 'vitest';
import { LiveProject } from '../../src/lsp/live-project.ts';
import { folder, read, skillText, write } from '../support/helpers.js';
import { cli } from '../support/source.js';

const CONFIG = 'skill-lint.config.json';

/** An approved project, the failures of each result that it has given, and a clock that stands still. */
async function open() {
  const cwd = folder({ [CONFIG]: '{}', 'skills/a/SKILL.md': skillText('a') });
  await cli(cwd, ['approve', '--all', '--yes', '--shellcheck', 'off']);
  const results = [];
  const project = new LiveProject({ cwd, shellcheck: 'off' }, () => results.push(project.failures));
  const tell = (name) => project.invalidate(`${cwd}/${name}`, 'edit');
  tell(CONFIG);
  await project.settled();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  return {
    cwd,
    results,
    tell,
    /** Empties a file, and resolves once the project has read it and is waiting. */
    async empty(name) {
      write(cwd, { [name]: '' });
      tell(name);
      while (vi.getTimerCount() === 0) await new Promise(setImmediate);
    },
    async wait() {
      await vi.runAllTimersAsync();
      await project.settled();
    },
  };
}

test.each([
  [CONFIG, 'in time'],
  [CONFIG, 'late'],
  ['skill-lint.lock.json', 'late'],
])('%s is no failure while it is being saved, when the watcher tells of the end %s', async (name, when) => {
  const { cwd, results, tell, empty, wait } = await open();
  const text = read(cwd, name);
  await empty(name);
  write(cwd, { [name]: text });
  if (when === 'in time') tell(name);
  await wait();
  expect(results).toEqual([[], []]);
});

test('a config that stays empty is a failure', async () => {
  const { results, empty, wait } = await open();
  await empty(CONFIG);
  await wait();
  expect(results).toEqual([[], [expect.stringContaining('the file is empty')]]);
});
