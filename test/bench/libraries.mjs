import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { corpus, prepared, seeded } from './corpus.mjs';

/** Taken from its skill, such a page would be full of dead paths. */
const POINTS_ELSEWHERE = /\]\((?!https?:|#)|\b(?:references?|scripts|assets)\//;

function corpusFiles(pattern) {
  const names = fs
    .readdirSync(corpus(), { recursive: true })
    .filter((name) => pattern.test(name) && !name.includes('node_modules'));
  return names.sort().map((name) => fs.readFileSync(path.join(corpus(), name), 'utf8'));
}

export function put(file, text, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode });
}

/** Skills with distinct names and descriptions, each with a real body from the corpus, and whatever `furnish` adds. */
function generate(folder, count, furnish = () => '') {
  const random = seeded(count);
  const bodies = corpusFiles(/^ecc-universal\/skills\/[^/]+\/SKILL\.md$/).map((text) =>
    text.slice(text.indexOf('\n---', 3) + 5),
  );
  const words = [...new Set(bodies.join(' ').match(/\b[a-z]{5,12}\b/g))];
  const phrase = (length) => Array.from({ length }, () => words[random(words.length)]).join(' ');
  for (let n = 0; n < count; n++) {
    const skill = path.join(folder, 'skills', `skill-${n}`);
    const body = bodies[random(bodies.length)];
    const head = `---\nname: skill-${n}\ndescription: Checks ${phrase(10)}. Use when the user asks about ${phrase(8)}.\n---\n`;
    put(path.join(skill, 'SKILL.md'), head + body + furnish(skill, random, n));
  }
}

export const plainLibrary = (count) => prepared(`plain-${count}`, (folder) => generate(folder, count));

/** About five files a skill: two bytes of other Markdown to each byte of SKILL.md, and 17 Python scripts to each shell script. */
export function heavyLibrary(count) {
  return prepared(`heavy-${count}`, (folder) => {
    const pages = corpusFiles(/\/references?\/[^/]+\.md$/).filter(
      (text) => text.length > 3_000 && !POINTS_ELSEWHERE.test(text),
    );
    const python = corpusFiles(/\/skills\/.*\/scripts\/[^/]+\.py$/);
    const shell = corpusFiles(/\/skills\/.*\.sh$/);
    generate(folder, count, (skill, random, n) => {
      const lines = [];
      const add = (name, texts, line, mode) => {
        put(path.join(skill, name), `${texts[random(texts.length)]}\n# ${n}\n`, mode);
        lines.push(line.replace('FILE', name));
      };
      for (let page = 0; page < 2 + (n % 2); page++) add(`references/topic-${page}.md`, pages, '- Read [this](FILE).');
      for (let script = 0; script < 1 + (n % 2); script++)
        add(`scripts/tool_${script}.py`, python, '- Run `python3 FILE`.');
      if (n % 11 === 0) add('scripts/setup.sh', shell, '- Run `FILE` first.', 0o755);
      return `\n## Files\n\n${lines.join('\n')}\n`;
    });
  });
}

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], { cwd });

/** A heavy library as a checkout, which is where most are linted. */
export const heavyCheckout = (count) =>
  prepared(`checkout-${count}`, (cwd) => {
    fs.cpSync(heavyLibrary(count), cwd, { recursive: true });
    git(cwd, 'init', '--quiet');
    git(cwd, 'add', '-A');
    git(cwd, 'commit', '--quiet', '-m', 'Add skills');
  });

/** One skill with eight of the corpus's Python scripts. */
export function scriptedSkill() {
  return prepared('scripted', (folder) => {
    const python = corpusFiles(/\/skills\/.*\/scripts\/[^/]+\.py$/);
    generate(folder, 1, (skill, random) => {
      const names = Array.from({ length: 8 }, (_, at) => `scripts/tool_${at}.py`);
      for (const name of names) put(path.join(skill, name), python[random(python.length)]);
      return `\n## Files\n\n${names.map((name) => `- Run \`python3 ${name}\`.\n`).join('')}`;
    });
  });
}
