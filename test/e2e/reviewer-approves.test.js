// The second way to work in docs/approval.md, with real commits.
import { expect, test } from 'vitest';
import { CLI, cli, report } from '../support/bundle.js';
import { commit, git, ROOT, read, repo, skillText, write } from '../support/helpers.js';

const FERN = 'skills/fern-care/SKILL.md';

test("a contributor's hook skips approval, and CI is red until the reviewer approves", () => {
  const [, args] = /run `skill-lint (--staged [^`]+)`/.exec(read(ROOT, 'docs/approval.md'));
  const root = repo({
    [FERN]: skillText('fern-care'),
    'skills/moss-care/SKILL.md': skillText('moss-care'),
    'skill-lint.config.json': '{ "approval": "required" }',
  });
  cli(root, ['approve', '--all', '--yes']);
  git(commit(root), 'checkout', '-qb', 'change');
  write(root, { '.git/hooks/pre-commit': { executable: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" ${args}\n` } });
  const errorsInCi = () =>
    report(root, ['--policy-ref', 'main'])
      .findings.map(({ rule }) => rule)
      .sort();

  expect(() => commit(root, { [FERN]: skillText('fern-care', 'Read [this](gone.md).') })).toThrow('paths/missing');
  commit(root, { [FERN]: skillText('fern-care', 'Mist it.'), 'skills/ivy-care/SKILL.md': skillText('ivy-care') });
  commit(root, { 'skills/moss-care': null });
  expect(errorsInCi()).toEqual(['approval/changed', 'approval/removed', 'approval/unapproved']);

  cli(root, ['approve', 'fern-care', 'ivy-care', '--yes']);
  cli(root, ['revoke', 'moss-care']);
  commit(root);
  expect(errorsInCi()).toEqual([]);

  commit(root, { [FERN]: skillText('fern-care', 'Soak it.') });
  expect(errorsInCi()).toEqual(['approval/changed']);
});
