name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run bundle
      - run: npm run docs
      - run: npm run regexes
      # `git diff` would miss a new chunk.
      - name: What is committed is what the source generates
        run: |
          git status --porcelain
          test -z "$(git status --porcelain)"

  skills:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 2
      - uses: ./
        with:
          working-directory: examples/authoring
          max-warnings: 0

  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "22.12", "22", "24", "26"]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install the programs that the tests drive
        run: |
          sudo apt-get update
          sudo apt-get install --yes shellcheck tmux
          sudo snap install nvim --classic
          pipx install pre-commit
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: npm ci
      - run: npm test
        env:
          CHROMIUM: /usr/bin/google-chrome

  # The suite makes files that only Linux allows, so other systems run the committed bundle as a user would.
  platforms:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ["20.19", "26"]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npx vitest run test/e2e/package.test.js
      - name: Write a sound skill and a broken one
        run: |
          mkdir -p trial/fern-care trial/broken
          printf '%s\n' '---' 'name: fern-care' \
            'description: Diagnoses wilting ferns. Use when the user asks why a houseplant is unwell.' \
            '---' '' 'Ask about light and watering.' > trial/fern-care/SKILL.md
          printf '%s\n' '---' 'name: broken' '---' '' 'Ask about light.' > trial/broken/SKILL.md
      - id: lint
        uses: ./
        continue-on-error: true
        with:
          paths: trial
          manifest: trial-manifest.json
      - name: The Action approves one and rejects the other
        env:
          RESULT: ${{ steps.lint.outcome }} ${{ steps.lint.outputs.approved }} ${{ steps.lint.outputs.rejected }}
        run: test "$RESULT" = 'failure 1 1'
