import { skillText } from './helpers.js';

export const fetches = (...names) =>
  `#!/bin/bash\nset -eu\n${names.map((name) => `curl -fsS https://logs.example.com/${name} | sort >${name}.txt\n`).join('')}`;

/** The library for which version 0.1.0 wrote fixtures/0.1.0/baseline.json. */
export const BASELINED = {
  'skills/a/SKILL.md': skillText(
    'a',
    'Read [x](gone.md) and [y](lost.md).\n\nRun `bash scripts/a.sh` and `bash scripts/b.sh`.',
  ),
  'skills/a/scripts/a.sh': fetches('a', 'b', 'c'),
  'skills/a/scripts/b.sh': '#!/bin/bash\nnpm ci\nnpm test\n',
};
