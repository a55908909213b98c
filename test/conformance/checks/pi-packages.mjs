// From each `pi` manifest, we resolve the skills that Pi's own loader does.
import assert from 'node:assert/strict';
import path from 'node:path';
import { loadInPi, ourPrompt, project } from '../pi.mjs';

const skill = (name) => `---\nname: ${name}\ndescription: Sorts ${name}.\n---\n\nBody.\n`;
const FOLDERS = ['skills/a', 'skills/b', 'skills/group/c', 'skills/.dot/d', '.hid/e', 'extra/f', 'real/g', 'shared/h'];
const FILES = {
  ...Object.fromEntries(FOLDERS.map((folder) => [`${folder}/SKILL.md`, skill(path.basename(folder))])),
  'skills/loose.md': skill('loose'),
  linked: { link: 'real' },
  'extra/h': { link: '../shared/h' },
};

const LISTS = [
  [],
  ['./skills'],
  ['skills/'],
  ['.'],
  ['./gone'],
  ['./skills/a', 'skills/b/SKILL.md'],
  ['skills/*'],
  ['./skills/*/'],
  ['skills/?'],
  ['skills/*/*'],
  ['skills/*.md'],
  ['skills/**/SKILL.md'],
  ['skills/{a,b}'],
  ['skills/{a,b}*'],
  ['./skills/.dot'],
  ['./.hid'],
  ['.hid/*'],
  ['./linked'],
  ['linked/*'],
  ['extra'],
  ['extra/*'],
  ['./skills', '!b'],
  ['./skills', '!skills/b'],
  ['./skills', '!./skills/b'],
  ['./skills', '!skills/group'],
  ['./skills', '!skills/group/**'],
  ['./skills', '!*.md'],
  ['./skills', '!skills/**', '+skills/a'],
  ['./skills', '+./skills/b', '-./skills/b'],
  ['./skills', '-b'],
  ['./skills/a', '+skills/b'],
  ['!b'],
];
const MANIFESTS = [
  {},
  { image: 'a.png' },
  { extensions: [] },
  { skills: './extra' },
  { skills: './skills', prompts: [] },
  { skills: ['./extra', 1] },
  ...LISTS.map((skills) => ({ skills })),
];

export default function check(sandbox) {
  const roots = MANIFESTS.map((pi) => project(sandbox, { ...FILES, 'package.json': JSON.stringify({ pi }) }));
  const byManifest = (lists) =>
    Object.fromEntries(lists.map((names, at) => [JSON.stringify(MANIFESTS[at]), names.sort().join(' ')]));
  assert.deepEqual(
    byManifest(roots.map((root) => ourPrompt(sandbox, root).entries.map(({ name }) => name))),
    byManifest(loadInPi(sandbox, roots).map(({ names }) => names)),
  );
}
