# Sends the findings to GitHub code scanning, whether or not the lint passes.
# OWNER/skill-lint is a placeholder for the repository that you take skill-lint from.
name: Skill alerts

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write
  # In a private repository, the upload reads the workflow run.
  actions: read

jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      # No `changed` here: code scanning takes a finding that is not in the report to be fixed.
      - id: lint
        uses: OWNER/skill-lint@v0.1.0
        with:
          sarif: ${{ runner.temp }}/skill-lint.sarif
      # A merge queue deletes its branch when it is done, and an upload for a branch that is gone fails.
      - if: ${{ !cancelled() && github.event_name != 'merge_group' && steps.lint.outputs.sarif }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.lint.outputs.sarif }}
          category: skill-lint
