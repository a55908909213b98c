import { defineRule, spanOfMatch } from '../../src/rule-api.ts';

const DIRECTIVE =
  /#(?<=(?:^|[\n;{(]|then|do)[ \t]{0,80}#)[ \t]{0,9}shellcheck [^\r\n#]{0,200}?\bdisable=["']?(?:[\w-]{1,20},){0,40}(?:all|(?:SC)?\d{1,4}-(?:SC)?\d{4,6})\b/g;

/** A range of a hundred codes or more is another way to write `all`. */
function isSweeping(directive: string): boolean {
  const [, from, to] = /(\d{1,4})-(?:SC)?(\d{4,6})$/.exec(directive) ?? [];
  return to === undefined || Number(to) - Number(from) >= 100;
}

const script = (directive: string): Record<string, string> => ({
  'scripts/water.sh': `#!/usr/bin/env bash\n# shellcheck ${directive}\nset -euo pipefail\necho $1\n`,
});

export default defineRule({
  id: 'security/shellcheck-disabled',
  summary: 'A script turns off all of ShellCheck.',
  why: 'With `disable=all`, a script passes ShellCheck whatever it holds, so its author has judged it. Turning off single codes is left alone.',
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [{ title: 'Every check', files: script('disable=all') }],
    good: [{ title: 'One check', files: script('disable=SC2086') }],
  }),
  check(skill, { report }) {
    for (const file of skill.ownFiles) {
      if (file.language !== 'shell') continue;
      for (const match of file.text.matchAll(DIRECTIVE)) {
        if (!isSweeping(match[0])) continue;
        report({
          file,
          span: spanOfMatch(match),
          message:
            'This turns off ShellCheck as a whole, so a clean result says nothing about the code that it covers.',
          help: 'Name only the codes that do not apply, such as disable=SC2086.',
        });
      }
    }
  },
});
