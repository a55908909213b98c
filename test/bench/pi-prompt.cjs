// Prints what the Pi extension costs at the start and for each prompt, in milliseconds, against a stand-in for Pi.
const fs = require('node:fs');
const path = require('node:path');
const { register } = require('../../dist/chunks/pi-extension.js');

const folder = path.join(process.env.HOME, '.claude/skills');
const skills = fs
  .readdirSync(folder)
  .filter((name) => !name.startsWith('.'))
  .map((name) => ({ name, filePath: path.join(folder, name, 'SKILL.md') }));
const handlers = new Map();
register({ on: (name, handler) => handlers.set(name, handler), registerCommand() {} }, { VERSION: '1.11.0' });

const times = Array.from({ length: 16 }, () => {
  const [systemPromptOptions, start] = [{ skills }, performance.now()];
  handlers.get('before_agent_start')({ systemPromptOptions }, {});
  if (systemPromptOptions.skills.length !== skills.length) throw new Error('The extension held back a skill.');
  return performance.now() - start;
});
console.log(JSON.stringify({ first: times[0], later: times.slice(1) }));
