// Remakes docs/images/report.png from a small library that was approved and then edited. Needs dist/ and Chromium.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../test/support/browser.js';
import { cli } from '../test/support/bundle.js';
import { commit, git, ROOT, SCRIPT, write } from '../test/support/helpers.js';

/** Folder, description, and the number of steps in the body. */
const SKILLS = [
  ['data/chart-maker', 'Draws bar, line and scatter charts as SVG. Use when the user wants a graph of a table.', 60],
  ['data/csv-cleanup', 'Mends encodings, dates and duplicate rows. Use when a CSV export will not import.', 25],
  [
    'data/sql-review',
    'Reads a query plan and suggests indexes, rewrites and safer locking. Use when a Postgres query is slow, or before a schema migration is merged.',
    190,
  ],
  [
    'docs/api-reference',
    'Writes endpoint pages from an OpenAPI file, with a request and a response for each. Use when routes were added or their parameters changed.',
    400,
  ],
  ['docs/meeting-notes', 'Turns a transcript into decisions and owners. Use after a recorded meeting.', 12],
  [
    'docs/style-guide',
    'Applies the house rules on tone, headings and terms. Use when editing any page that customers read.',
    110,
  ],
  [
    'ops/deploy-preview',
    'Builds a branch and puts it on a temporary address. Use when someone wants to try a pull request.',
    35,
  ],
  [
    'ops/incident-timeline',
    'Orders alerts, deploys and chat messages by time, and marks the gaps between them. Use when writing a postmortem for an outage.',
    80,
  ],
  ['ops/release-notes', 'Groups merged changes into a changelog. Use when tagging a version.', 18],
  [
    'web/accessibility-audit',
    'Checks contrast, focus order, labels and landmarks against WCAG, and ranks the faults by who is shut out. Use when a form or dialog is about to ship, or a screen reader user reports trouble.',
    140,
  ],
  ['web/image-resize', 'Makes thumbnails and srcset variants. Use when photos are too heavy.', 8],
];

const pathOf = (folder) => `plugins/${folder.replace('/', '/skills/')}`;
const approved = Object.fromEntries(
  SKILLS.map(([folder, description, steps]) => [
    `${pathOf(folder)}/SKILL.md`,
    `---\nname: ${path.basename(folder)}\ndescription: ${description}\n---\n\n${'Check the result of each step before you go on to the next.\n'.repeat(steps)}`,
  ]),
);
const edited = (folder, from, to) => {
  const file = `${pathOf(folder)}/SKILL.md`;
  return { [file]: approved[file].replace(from, to) };
};

const library = fs.mkdtempSync(path.join(os.tmpdir(), 'skill-lint-image-'));
function run(status, ...args) {
  const done = cli(library, [...args, '--shellcheck', 'off']);
  if (done.status !== status) throw new Error(`skill-lint ${args.join(' ')}: ${done.stdout}${done.stderr}`);
}

const browser = await launchChromium();
try {
  git(library, 'init');
  write(library, approved);
  run(0, 'approve', '--all', '--yes');
  commit(library);
  write(library, {
    ...edited('data/csv-cleanup', '\n\n', '\n\nFollow [the date formats](references/dates.md) first.\n'),
    ...edited('ops/deploy-preview', '\n\n', '\n\nRun `scripts/publish.sh` when the build is green.\n'),
    [`${pathOf('ops/deploy-preview')}/scripts/publish.sh`]: {
      executable: SCRIPT.replace('echo ok', 'curl --fail --user "$DEPLOY_TOKEN" https://uploads.previews.test'),
    },
  });
  run(1, '--format', 'html=report.html');
  const page = await browser.newPage({ viewport: { width: 1280, height: 1120 } });
  await page.goto(pathToFileURL(path.join(library, 'report.html')).href);
  await page.screenshot({ path: path.join(ROOT, 'docs/images/report.png') });
} finally {
  await browser.close();
  fs.rmSync(library, { recursive: true });
}
