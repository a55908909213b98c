// The entries of `skill-lint prompt` are those of Pi's formatSkillsForPrompt, byte for byte.
import assert from 'node:assert/strict';
import { loadInPi, ourPrompt, project } from '../pi.mjs';

const FRONTMATTERS = {
  'plain/SKILL.md': 'name: plain\ndescription: Sorts mail.',
  'marks/SKILL.md': `name: marks\ndescription: Reads <a> & "b" or 'c'.`,
  'block/SKILL.md': 'name: block\ndescription: |\n  First line.\n  Second line.\nlicense: MIT',
  'last-block/SKILL.md': 'name: last-block\ndescription: >\n  Folded\n  text.',
  'padded/SKILL.md': 'name: padded\ndescription: "  Padded.  "',
  'cut/SKILL.md': 'name: cut\ndescription: Fixes issue #12 at once.',
  'chinese/SKILL.md': 'name: chinese\ndescription: 查询潮汐时间。',
  'nameless/SKILL.md': 'description: Has no name.',
  'long/SKILL.md': `name: long\ndescription: ${'word '.repeat(400)}end`,
  'group/deep/SKILL.md': 'name: deep\ndescription: Lies in a group.',
  'command/SKILL.md': 'name: command\ndescription: Deploys.\ndisable-model-invocation: true',
  'quoted-flag/SKILL.md': 'name: quoted-flag\ndescription: Is still listed.\ndisable-model-invocation: "true"',
  'broken/SKILL.md': 'name: broken\ndescription: Use when: asked.',
  'twin/SKILL.md': 'name: plain\ndescription: Comes second.',
  'loose.md': 'description: Takes the name of its folder.',
};

export default function check(sandbox) {
  const skills = Object.entries(FRONTMATTERS).map(([file, yaml]) => [`skills/${file}`, `---\n${yaml}\n---\n\nBody.\n`]);
  const root = project(sandbox, { ...Object.fromEntries(skills), 'package.json': '{ "pi": {} }' });
  const [{ prompt }] = loadInPi(sandbox, [root]);
  const theirs = prompt.match(/ {2}<skill>[\s\S]*?<\/skill>/g);
  const ours = ourPrompt(sandbox, root).entries.map(({ lines }) => lines.join('\n'));
  assert.deepEqual(ours.sort(), theirs.sort());
}
