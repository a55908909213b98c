# pre-commit never passes deleted files, so the hooks always run, and ask git what the commit touches.
# Without `verbose`, a hook that passes would hide its warnings.
# Without `stages`, they would also run for commit-msg, pre-push and the rest.
# pre-commit 3.0, which Debian 12 ships, refuses the newer names of these stages. Later versions take both.
- id: skill-lint
  name: skill-lint
  description: Lints the Agent Skills that the commit touches, as they are staged.
  entry: skill-lint --staged
  language: node
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [commit, merge-commit, manual]

- id: skill-lint-fix
  name: skill-lint (with fixes)
  description: Applies the safe fixes to the Agent Skills that the commit touches, and lints them.
  entry: skill-lint --staged --fix
  language: node
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [commit, merge-commit, manual]
