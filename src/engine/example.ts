import type { Example } from '../rule.ts';

const EXAMPLE_FOLDER = 'skills/fern-care';

const FRONTMATTER = `name: fern-care
description: Diagnoses browning or wilting ferns. Use when the user asks why a houseplant is unwell.`;
const BODY = 'Ask about light and watering, then name the likeliest cause.';

export const examplePath = (path: string): string =>
  path.startsWith('/') ? path.slice(1) : `${EXAMPLE_FOLDER}/${path}`;

/** An example's files, by path from the root of its repository. */
export function exampleFiles({
  frontmatter,
  body,
  files,
  config,
}: Omit<Example, 'title'>): Map<string, string | Uint8Array> {
  const all = {
    'SKILL.md': `---\n${(frontmatter ?? FRONTMATTER).replace(/\n$/, '')}\n---\n\n${(body ?? BODY).replace(/\n$/, '')}\n`,
    ...files,
    ...(config && { '/skill-lint.config.json': `${JSON.stringify(config, null, 2)}\n` }),
  };
  return new Map(
    Object.entries(all).flatMap(([path, content]) =>
      content === null || content === undefined ? [] : [[examplePath(path), content]],
    ),
  );
}
