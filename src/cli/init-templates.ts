/** Stands for the GitHub repository that serves the Action and the hooks, until there is one. */
export const HOME_REPOSITORY = 'OWNER/skill-lint';

const SETTINGS = { preset: 'recommended', ignore: [], rules: {}, approval: 'optional' };

/** Where an editor finds the config's schema, in a project that has the package installed. */
export const INSTALLED_SCHEMA = './node_modules/skill-lint/schema/config.schema.json';

export const configTemplate = (isInstalled: boolean): object =>
  isInstalled ? { $schema: INSTALLED_SCHEMA, ...SETTINGS } : SETTINGS;

export const workflowTemplate = (): string => `name: skill-lint

on:
  pull_request:
  merge_group:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  skills:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: lint
        uses: ${HOME_REPOSITORY}@v${VERSION}
        with:
          # A pull request is judged by the config and baseline of its base, if it has any, so merge changes to those first.
          policy-ref: \${{ github.event.merge_group.base_sha || (github.base_ref && format('origin/{0}', github.base_ref)) }}
          manifest: \${{ runner.temp }}/skill-manifest.json
      - uses: actions/upload-artifact@v7
        with:
          name: skill-manifest
          path: \${{ steps.lint.outputs.manifest }}
          if-no-files-found: error
`;

/** An item of the `repos` list in .pre-commit-config.yaml. */
export const hookTemplate = (): string => `  - repo: https://github.com/${HOME_REPOSITORY}
    rev: v${VERSION}
    hooks:
      - id: skill-lint
`;
