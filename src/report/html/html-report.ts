import { createHash } from 'node:crypto';
import { forJson } from '../../util/escape.ts';
import type { Formatter } from '../format.ts';
import { pageDataOf } from './data.ts';
import script from './page/main.ts?text';
import style from './styles/index.css?text';

const hashSource = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Skill text reaches the page only inside the JSON, where no `<` is left to end the element. */
export const formatHtml: Formatter = (result, options) => {
  const data = pageDataOf(result, options);
  const { passed, headline, detail } = data.answer;
  const title = `${passed ? 'Passed' : 'Failed'}: ${headline}`;
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · skill-lint</title>
<style>${style}</style>
</head>
<body>
<main class="fallback">
<h1>${title}</h1>
<p>${detail}</p>
<p class="late">The rest of this report needs its script. If this viewer blocks scripts, download the file and open it.</p>
</main>
<script type="application/json" id="data">${forJson(data, 0).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
};
