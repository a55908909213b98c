import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, ROOT } from '../support/helpers.js';

const EXPORTS = 'export const value = 1; export type Type = 1;';

test('the check of the layers refuses each kind of wrong import, and no right one', () => {
  const cwd = folder({
    'src/fs/disk.ts': `import '../util/text.ts'; ${EXPORTS}`,
    'src/util/text.ts': EXPORTS,
    'src/util/static.ts': "export { value } from '../fs/disk.ts';",
    'src/util/type.ts': "import type { Type } from '../fs/disk.ts';",
    'src/util/inline-type.ts': "export type All = typeof import('../fs/disk.ts');",
    'src/util/dynamic.ts': "export const load = () => import('../fs/disk.ts');",
    'src/util/lazy.ts': "export const load = () => require('../fs/disk.ts');",
    'src/syntax/hen.ts': "export const load = () => require('./egg.ts');",
    'src/syntax/egg.ts': "import type { load } from './hen.ts';",
    'src/stray/module.ts': EXPORTS,
    'src/cli/main.ts': "import '../stray/module.ts'; import '../../rules/index.ts';",
    'src/rule-api.ts': "export { value } from './fs/disk.ts';",
    'rules/index.ts': "import './body/sound.ts'; import '../src/rule-api.ts';",
    'rules/body/utils/helper.ts': EXPORTS,
    'rules/body/sound.ts': "import '../../src/rule-api.ts'; import './utils/helper.ts';",
    'rules/paths/deep.ts': "import '../../src/util/text.ts';",
    'rules/paths/disk.ts': "import 'node:fs';",
    'rules/paths/published.ts': "import 'skill-lint/rule-api';",
    'rules/paths/neighbour.ts': "import '../body/utils/helper.ts';",
  });
  const program = path.join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [program, 'src', 'rules', '--config', path.join(ROOT, '.dependency-cruiser.mjs')];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
  expect(status).toBeGreaterThan(0);
  expect(stdout.match(/(?<=error )\S+: \S+/g).sort()).toEqual([
    'cycle: src/syntax/egg.ts',
    'imports-a-later-layer: src/util/dynamic.ts',
    'imports-a-later-layer: src/util/inline-type.ts',
    'imports-a-later-layer: src/util/lazy.ts',
    'imports-a-later-layer: src/util/static.ts',
    'imports-a-later-layer: src/util/type.ts',
    'is-in-no-layer: src/cli/main.ts',
    'rule-imports-past-the-rule-api: rules/paths/deep.ts',
    'rule-imports-past-the-rule-api: rules/paths/disk.ts',
    'rule-imports-past-the-rule-api: rules/paths/neighbour.ts',
    'rule-imports-past-the-rule-api: rules/paths/published.ts',
  ]);
});
