import type { Example } from '../../../src/rule-api.ts';

export const STRICT = '#!/usr/bin/env bash\nset -euo pipefail\n\n';
export const PYTHON = '#!/usr/bin/env python3\n';
export const NODE = '#!/usr/bin/env node\n';

/** An example in which the instructions run one executable script. */
export function running(title: string, text: string, path = 'scripts/water.sh', more: Partial<Example> = {}): Example {
  return {
    title,
    body: `Run \`${path}\` and read its output.`,
    executable: [path],
    ...more,
    files: { [path]: text.endsWith('\n') ? text : `${text}\n`, ...more.files },
  };
}
