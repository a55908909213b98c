import { expect } from 'vitest';
import { skillText } from './helpers.js';

/** A plugin that reports each line of the form "error: MESSAGE", with the message as JSON, so that a test picks its findings. */
export const ECHO_PLUGIN = `module.exports = {
  id: 'team/echo',
  summary: 'Repeats what a line says.',
  why: '',
  severity: 'warning',
  check(skill, { report }) {
    for (const match of skill.entry.text.matchAll(/^(error|warning|note): (".*")(\\nand on)?/gm)) {
      const span = { start: match.index, end: match.index + match[0].length };
      report({ severity: match[1], message: JSON.parse(match[2]), help: 'Remove it.', span });
    }
  },
};`;

export const CRASHING_PLUGIN = `module.exports = {
  id: 'team/crash', summary: 'Crashes.', why: 'Crashes.', severity: 'error', check() { throw new Error('out of luck'); },
};`;

/** A line for the echo plugin. It is ASCII, so that no other rule has anything to say of it. */
export const says = (severity, message) =>
  `${severity}: ${JSON.stringify(message).replace(/[^ -~]|[<[`!$/]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}`;

/** A skill in `skills/NAME` whose body starts on line 6. */
export const skillSaying = (name, ...lines) => ({ [`skills/${name}/SKILL.md`]: skillText(name, lines.join('\n')) });

/** Text that would act in some medium if it were written as it is. */
export const ACTIVE_TEXTS = [
  'a\n::error::forged',
  'b\r::stop-commands::token',
  '::warning file=x::forged',
  'c ##[error]forged ##vso[task.complete]',
  'd\u001B[2J\u009B31m\u0007\u0001',
  'e\u202Egnp.exe\u2066\u2028',
  'f<img src=x onerror=alert(1)><h1>&amp;"]]>',
  'g[click](mailto:a) | **bold** `x` ![i](y) {0}',
  'h%0A::error::forged,line=9:%25',
  'i`\n\n# Heading\n',
];

/** One skill for each, with the text in its folder's name, in its frontmatter and body, and in a finding's message. */
export const activeSkills = () =>
  Object.fromEntries(
    ACTIVE_TEXTS.map((text) => [
      `skills/${text}/SKILL.md`,
      `---\nname: ${JSON.stringify(text)}\ndescription: ${JSON.stringify(text)}\n---\n\n${says('error', text)}\n\n${text}\n`,
    ]),
  );

const decode = (text) => text.replace(/%(?:25|0D|0A|3A|2C)/g, decodeURIComponent);

/** The commands that GitHub's runner would read in a log: `::` after any indent, or else `##[` anywhere. */
export function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, command, properties = '', message] = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? [];
    if (!command) return /##(?:vso)?\[/.test(line) ? [{ command: 'legacy', message: line }] : [];
    const pairs = properties.split(',').filter(Boolean);
    const named = pairs.map((pair) => pair.split(/=(.*)/s, 2).map(decode));
    return [{ command, ...Object.fromEntries(named), message: decode(message) }];
  });
}

export function expectPrintable(text) {
  expect(text).not.toMatch(/[\0-\x08\x0B-\x1F\x7F-\x9F\u2028-\u202E\u2066-\u2069]/);
}
