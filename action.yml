name: skill-lint
description: Lints Agent Skills against your policy, and writes the manifest of those that passed review.
branding:
  icon: check-circle
  color: green

inputs:
  paths:
    description: Repositories, libraries or skills to lint, one a line. Default is the config's roots, else the whole repository.
  config:
    description: The config file. Default is the nearest skill-lint.config.json or .yaml.
  hosts:
    description: The hosts that every skill must load on, separated by commas or spaces. Default is the config's.
  preset:
    description: recommended, or strict to raise each severity by a step. Default is the config's.
  max-warnings:
    description: Fail with more warnings than this. Default is no limit.
  changed:
    description: true to lint only the skills that the pull request changes, or the git ref to compare with. Default is false.
  policy-ref:
    description: Take the config, the files that it names and the baseline from this git ref, so that a pull request cannot weaken them.
  shellcheck:
    description: auto (the default) uses the one on the PATH if there is one. Or required, off, or the path of the program.
  plugins:
    description: Modules with more rules, one a line. They are code, and run with the job's permissions.
  manifest:
    description: A file to write the approved manifest to.
  sarif:
    description: A file to write a SARIF report to.
  allow-empty:
    description: true to pass when no skill is found. Default is false.
  working-directory:
    description: The folder to run in, which the other paths start from. Set it to the `path` given to actions/checkout.

outputs:
  passed:
    description: true or false.
  skills:
    description: How many skills were checked.
  errors:
    description: How many errors were found.
  warnings:
    description: How many warnings were found.
  notes:
    description: How many notes were reported.
  approved:
    description: How many skills the manifest lists. With no lock they passed, and nobody approved them. Empty when none was written.
  rejected:
    description: How many skills the manifest rejects. Empty when none was written.
  manifest:
    description: The manifest's path, from the workspace if it is inside. Empty when none was written.
  sarif:
    description: The SARIF report's path, from the workspace if it is inside. Empty when none was written.

runs:
  using: node24
  main: dist/action.js
