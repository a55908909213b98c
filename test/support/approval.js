import { read, SCRIPT, skillText } from './helpers.js';

export const LOCK = 'skill-lint.lock.json';
export const LIBRARY = {
  'skills/a/SKILL.md': skillText('a', 'Run `scripts/a.sh`.'),
  'skills/a/scripts/a.sh': { executable: SCRIPT },
  'skills/a/.hidden': 'x\n',
  'skills/a/node_modules/p/index.js': 'x\n',
  'skills/a/forced.log': 'x\n',
  'skills/group/b/SKILL.md': skillText('b'),
  '.gitignore': '*.log\n',
};
export const locked = (root) => JSON.parse(read(root, LOCK)).skills.map(({ path }) => path);
