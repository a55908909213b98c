# Publishes the manifest of approved skills with a signed statement of the commit and workflow that made it.
# OWNER/skill-lint is a placeholder for the repository that you take skill-lint from.
name: Approved skills

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  manifest:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      attestations: write
      artifact-metadata: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: lint
        uses: OWNER/skill-lint@v0.1.0
        with:
          manifest: ${{ runner.temp }}/skill-manifest.json
      - uses: actions/attest@v4
        with:
          subject-path: ${{ steps.lint.outputs.manifest }}
      - uses: actions/upload-artifact@v7
        with:
          name: skill-manifest
          path: ${{ steps.lint.outputs.manifest }}
          if-no-files-found: error
