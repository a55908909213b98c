# Fails a pull request that breaks a skill. It needs no token, so it works for forks.
# OWNER/skill-lint is a placeholder for the repository that you take skill-lint from.
name: Skills

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: OWNER/skill-lint@v0.1.0
        with:
          policy-ref: ${{ github.event.merge_group.base_sha || format('origin/{0}', github.base_ref) }}
          changed: true
          shellcheck: required
          max-warnings: 0
