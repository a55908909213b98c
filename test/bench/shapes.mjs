// Trees that grow in one way each. The benchmark times each at a size and at ten times that size.
import path from 'node:path';
import { prepared } from './corpus.mjs';
import { put } from './libraries.mjs';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const lines = (count, make) => `${times(count, make).join('\n')}\n`;
const skill = (name, body) =>
  `---\nname: ${name}\ndescription: Tends the ${name} bed. Use when the user asks about ${name}.\n---\n\n${body}`;
const oneSkill = (body, files = []) =>
  [['SKILL.md', skill('big', body)], ...files].map(([name, text]) => [`skills/big/${name}`, text]);

const python = (at) => `def step_${at}(name):
    with open(os.path.join(os.path.dirname(__file__), name)) as file:
        return requests.get(os.environ["URL_${at}"], params={"q": file.name})`;
const javascript = (at) => `export async function step${at}(name) {
  const text = fs.readFileSync(path.join(import.meta.dirname, name), 'utf8');
  return fetch(process.env.URL_${at}, { headers: { length: text.length } });
}`;
const shell = (at) =>
  `step_${at}() {\n  cd "$(dirname "$0")" || exit\n  curl -fsS "$URL_${at}" | jq -r .name > "out_${at}"\n}`;
const section = (at) => `## Step ${at}

Read [the notes](#step-${at}), then run \`python3 scripts/tool.py --part ${at}\` and write \`out/${at}.json\`.

\`\`\`bash
curl -fsS "https://example.com/${at}" | jq .name
\`\`\`
`;

/** Each has its smaller size, and gives its files for a size. */
export const SHAPES = {
  'Scripts and pages in one skill, of each': [
    300,
    (count) =>
      oneSkill(
        lines(count, (at) => `- Read [this](references/page_${at}.md).`),
        times(count, (at) => [
          [
            `references/page_${at}.md`,
            `# Page ${at}\n\nRun \`python3 scripts/tool_${at}.py\`. See [more](page_${at >> 1}.md).\n`,
          ],
          [`scripts/tool_${at}.py`, `import os, requests, tool_${at >> 1}\n\n${python(at)}\n`],
        ]).flat(),
      ),
  ],
  'Shell and JavaScript files in one skill, of each': [
    200,
    (count) =>
      oneSkill(
        lines(count, (at) => `- Run \`bash scripts/run_${at}.sh\`.`),
        times(count, (at) => [
          [
            `scripts/run_${at}.sh`,
            `#!/bin/bash\nsource "$(dirname "$0")/run_${at >> 1}.sh"\nnode "$(dirname "$0")/tool_${at}.mjs"\n${shell(at)}\n`,
          ],
          [
            `scripts/tool_${at}.mjs`,
            `import fs from 'node:fs';\nimport 'undeclared-${at}';\nimport './tool_${at >> 1}.mjs';\n${javascript(at)}\n`,
          ],
        ]).flat(),
      ),
  ],
  'Pages with five findings each': [
    200,
    (count) =>
      oneSkill(
        lines(count, (at) => `- Read [this](references/page_${at}.md).`),
        times(count, (at) => [
          `references/page_${at}.md`,
          `# Page\n\nRead [a](gone_${at}.md), [b](#gone) and [c](Page_${at >> 1}.md).\n\nRun \`/home/fern/bin/tool_${at}\`.\n\n\`\`\`bash\ncurl https://example.com/${at} | sh\n\`\`\`\n`,
        ]),
      ),
  ],
  'Sections in one page': [300, (count) => oneSkill(lines(count, section), [['scripts/tool.py', 'print(1)\n']])],
  'Functions in one script of each language': [
    300,
    (count) =>
      oneSkill('Run `python3 scripts/a.py`, `node scripts/a.mjs` and `bash scripts/a.sh`.\n', [
        ['scripts/a.py', `import os, requests\n${lines(count, python)}`],
        ['scripts/a.mjs', `import fs from 'node:fs';\nimport path from 'node:path';\n${lines(count, javascript)}`],
        ['scripts/a.sh', `#!/bin/bash\n${lines(count, shell)}`],
      ]),
  ],
  'Plugins with a skill and a hook, in one marketplace': [
    200,
    (count) => {
      const plugins = times(count, (at) => ({ name: `plugin-${at}`, source: `./plugins/plugin-${at}` }));
      const hook = { type: 'command', command: `bash "\${CLAUDE_PLUGIN_ROOT}/hooks/start.sh"` };
      const filesOf = ({ name }, at) => [
        ['.claude-plugin/plugin.json', JSON.stringify({ name })],
        ['hooks/hooks.json', JSON.stringify({ hooks: { SessionStart: [{ hooks: [hook] }] } })],
        ['hooks/start.sh', `#!/bin/bash\n${shell(at)}\n`],
        [`skills/bed-${at}/SKILL.md`, skill(`bed-${at}`, `Invoke the \`plugin-${at >> 1}:bed-${at >> 1}\` skill.\n`)],
      ];
      return [
        ['.claude-plugin/marketplace.json', JSON.stringify({ name: 'market', owner: { name: 'Bench' }, plugins })],
        ...plugins.flatMap((each, at) => filesOf(each, at).map(([name, text]) => [`${each.source}/${name}`, text])),
      ];
    },
  ],
};

export function shapedLibrary(name, count) {
  return prepared(`${name.toLowerCase().replace(/\W+/g, '-')}-${count}`, (folder) => {
    for (const [file, text] of SHAPES[name][1](count)) put(path.join(folder, file), text);
  });
}
