// The jobs that show how much of its work a run is spared: after one edit, and where skills hold the same scripts.
import fs from 'node:fs';
import path from 'node:path';
import { prepared } from './corpus.mjs';
import { heavyLibrary, scriptedSkill } from './libraries.mjs';

const SKILL = 'skills/skill-0';
const SCRIPT = `${SKILL}/scripts/tool_0.py`;
const OTHERS = /tool_[1-7]\.py/;
const COPIES = 50;

const copyOf = (name, source, filter) => prepared(name, (to) => fs.cpSync(source, to, { recursive: true, filter }));

/** A skill that has only the edited script costs what a perfect cache for each file would leave to do. */
function scriptAlone() {
  const cwd = copyOf('edited-alone', scriptedSkill(), (file) => !OTHERS.test(file));
  const entry = path.join(cwd, SKILL, 'SKILL.md');
  const lines = fs.readFileSync(entry, 'utf8').split('\n');
  fs.writeFileSync(entry, lines.filter((line) => !OTHERS.test(line)).join('\n'));
  return cwd;
}

/** Gives the script new content before each run. */
function edited(cwd) {
  const file = path.join(cwd, SCRIPT);
  const text = fs.readFileSync(file, 'utf8').replace(/# Edit \d+\n$/, '');
  return { cwd, before: () => fs.writeFileSync(file, `${text}# Edit ${process.hrtime.bigint()}\n`) };
}

const manyTimes = (name, suffixOf) =>
  prepared(name, (folder) => {
    for (let copy = 0; copy < COPIES; copy++) {
      const skill = path.join(folder, `skills/skill-${copy}`);
      fs.cpSync(path.join(scriptedSkill(), SKILL), skill, { recursive: true });
      for (const script of fs.readdirSync(`${skill}/scripts`))
        fs.appendFileSync(`${skill}/scripts/${script}`, suffixOf(copy));
    }
  });

export const reuseJobs = (cold) => ({
  'One skill with eight scripts, after an edit to one': edited(copyOf('edited-1', scriptedSkill())),
  'The same skill with only the edited script': edited(scriptAlone()),
  '300 heavy, after an edit to one script': edited(copyOf('edited-300', heavyLibrary(300))),
  [`${COPIES} skills with the same eight scripts, cold`]: { cwd: manyTimes('copies', () => ''), flags: cold },
  'The same, where each copy has a comment of its own': {
    cwd: manyTimes('near-copies', (n) => `# ${n}\n`),
    flags: cold,
  },
});
