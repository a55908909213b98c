// The least that any tool in Node must do: start, walk, and read and hash each file of each skill.
const { hash } = require('node:crypto');
const fs = require('node:fs');

function walk(folder, inSkill) {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  const isSkill = inSkill || entries.some(({ name }) => name === 'SKILL.md');
  for (const entry of entries) {
    if (entry.isDirectory() && entry.name !== 'node_modules' && entry.name !== '.git')
      walk(`${folder}/${entry.name}`, isSkill);
    else if (isSkill && entry.isFile()) hash('sha256', fs.readFileSync(`${folder}/${entry.name}`));
  }
}

walk(process.argv[2], false);
