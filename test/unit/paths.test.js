import { describe, expect, test } from 'vitest';
import { places, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { lintSkill, report } from '../support/source.js';

const FILES = {
  'references/care.md': '# Care\n\n## Light & shade\n\nSetext\n------\n\n<a id="by-id"></a>\n',
  'references/My Notes.md': '# Notes\n',
  'scripts/mist.sh': { executable: SCRIPT },
  'assets/sheet.csv': 'a,b\n',
  'FORMS.md': '# Forms\n',
};
const bash = (code) => `\`\`\`bash\n${code}\n\`\`\``;

async function rulesFor(body, files = FILES) {
  const findings = await lintSkill({ ...files, 'SKILL.md': skillText('fern-care', body) }, { only: ['paths'] });
  return findings.map(({ rule }) => rule.replace('paths/', ''));
}

describe('faults', () => {
  test.each([
    ['missing', '![leaf](assets/leaf.png)'],
    ['missing', '<img src="assets/leaf.png">'],
    ['missing', 'See the [guide][g].\n\n[g]: references/guide.md'],
    ['missing', 'See [the guide](<references/the guide.md> "Title").'],
    ['missing', '| Topic | Page |\n|---|---|\n| Pests | `references/pests.md` |'],
    ['missing', '- **references/pests.md**: common pests'],
    ['missing', 'To create the report, run `scripts/report.py`.'],
    ['missing', 'Consult references/pests.md for examples.'],
    ['missing', 'Fill in `assets/form.docx`.'],
    ['missing', 'Run `scripts/feed` once.\n\n```sh\n./scripts/feed --now\n```'],
    ['missing', "Run `python3 scripts/count.py` on the user's file."],
    ['missing', 'Read the bundled `rubric.md`.'],
    ['missing', '詳細は`references/pests.md`を参照。'],
    ['missing', bash('uv run --with pandas scripts/count.py data.csv')],
    ['missing', bash('python3 "${CLAUDE_SKILL_DIR}/scripts/count.py"')],
    ['missing', bash('python3 {baseDir}/scripts/count.py <file>')],
    ['missing', '1. Step\n\n   ```console\n   $ node scripts/count.js\n   done\n   ```'],
    ['missing', bash('cp assets/template.html out.html')],
    ['missing', bash('awk -f scripts/count.awk log')],
    ['missing', 'For rare species, read `REFERENCE.md`.'],
    ['missing', 'Read `references/a.md`.\n\nRead `references/a.md`.\n\nRead `references/a.md`.'],
    ['dead-anchor', 'Read `references/care.md#misting`.'],
    ['absolute', '```python\nopen("/Users/priya/ferns.csv")\n```'],
    ['install-path', '```bat\ntype "%USERPROFILE%\\.claude\\skills\\fern-care\\references\\care.md"\n```'],
    ['repository-relative', bash('cd skills/fern-care && scripts/mist.sh')],
    ['missing', 'If the frond has spots, read `references/spots.md`.'],
    ['missing', "Compare the user's answer with `references/levels.md`."],
    ['missing', 'Add a header as shown in `references/header.md`.'],
    ['missing', 'Output format: `references/format.md`'],
    ['missing', 'Read `./levels.md` first.'],
    ['missing', '```powershell\npython scripts/count.py\n```'],
    ['missing', bash('cd "$PROJECT"\npython3 "$SKILL_DIR/scripts/count.py"')],
    ['absolute', 'Use the sheet at `~/Documents/garden/sheet.md`.'],
    ['missing', [...'abcdef'].map((name) => `- [${name}](rules/${name}.md)`).join('\n')],
    ['missing', "Read this skill's `references/pests.md`."],
    ['dead-anchor', 'See [a](#gone) and [b](#gone).'],
    ['wrong-case', 'Read `References/care.md`.'],
    ['wrong-case', 'For forms, see forms.md.'],
    ['wrong-case', 'Follow CARE.md closely.'],
    ['wrong-case', bash('bash scripts/Mist.sh')],
    ['dead-anchor', 'See [pests](#pests).'],
    ['dead-anchor', 'See [water][w].\n\n[w]: references/care.md#water'],
    ['absolute', bash('cat /home/priya/notes/ferns.txt')],
    ['absolute', 'Open `C:\\Users\\Priya\\Documents\\ferns.xlsx`.'],
    ['absolute', 'See [the notes](file:///Users/priya/notes.md).'],
    ['absolute', 'Save the result to /Users/priya/Desktop/plan.md.'],
    ['absolute', bash('/opt/team/skills/fern-care/scripts/mist.sh')],
    ['install-path', bash('bash "$HOME/.codex/skills/fern-care/scripts/mist.sh"')],
    ['install-path', 'Read `.claude/skills/fern-care/references/care.md`.'],
    ['install-path', bash('cd ~/.agents/skills/fern-care && ls')],
    ['install-path', bash('bash /mnt/skills/user/fern-care/scripts/mist.sh')],
    ['repository-relative', 'See [care](skills/fern-care/references/care.md).'],
    ['repository-relative', bash('./plugins/garden/skills/fern-care/scripts/mist.sh')],
    ['outside', 'See [the handbook](../../../../handbook.md).'],
  ])('%s: %s', async (rule, body) => {
    expect(new Set(await rulesFor(body))).toEqual(new Set([rule]));
  });

  test('a home or install path in a script, but not in its comments', async () => {
    const script =
      '# /home/priya/old.csv\nDATA = "/home/priya/ferns.csv"\nCARE = "~/.claude/skills/fern-care/references/care.md"\n';
    const findings = await lintSkill({ ...FILES, 'scripts/count.py': script }, { only: ['paths'] });
    expect(findings.map(({ rule, line }) => `${rule}:${line}`)).toEqual(['paths/absolute:2', 'paths/install-path:3']);
  });

  test.each([
    ['error', 'Read `/Users/priya/garden/fern-care/references/care.md`.'],
    ['warning', 'Read `/Users/priya/garden/sheet.md`.'],
    ['warning', 'Read `/Users/priya/a.md`, and then read `/Users/priya/b.md`.'],
    ['warning', 'See [pests](#pests) and [blight](#blight).'],
    ['warning', bash('skills/fern-care/scripts/mist.sh\ncat skills/fern-care/assets/sheet.csv')],
  ])('one %s: %s', async (level, body) => {
    const findings = await lintSkill({ ...FILES, 'SKILL.md': skillText('fern-care', body) }, { only: ['paths'] });
    expect(findings.map(({ severity }) => severity)).toEqual([level]);
  });

  test('a module that only a script imports is ignored by git', async () => {
    const root = repo({
      '.gitignore': 'lib/\n__pycache__/\n',
      'skills/a/SKILL.md': skillText('a'),
      'skills/a/scripts/run.py': 'import sys\nfrom lib.cells import trim\n',
    });
    write(root, { 'skills/a/scripts/lib/cells.py': '', 'skills/a/scripts/__pycache__/run.pyc': '' });
    expect(places(await report(root, ['--only', 'paths']))).toEqual(['paths/ignored skills/a/scripts/run.py:2']);
  });

  test('a page names a missing file from its own folder', async () => {
    const files = { 'references/care.md': 'Use the sheet in `../assets/sheet.md`.\n' };
    expect(await rulesFor('Read `references/care.md`.', files)).toEqual(['missing']);
  });

  test('a skill at the top of its repository is named from there', async () => {
    const root = repo({ 'a/SKILL.md': skillText('a', 'Read `a/references/b.md`.'), 'a/references/b.md': '# B\n' });
    expect(places(await report(root))).toEqual(['paths/repository-relative a/SKILL.md:6']);
  });

  test('a near miss is suggested, and the range is the path', async () => {
    const [finding] = await lintSkill({
      ...FILES,
      'SKILL.md': skillText('fern-care', '🌿\t語 [x](references/cares.md)'),
    });
    expect(finding).toMatchObject({ line: 6, column: 10, endColumn: 29, help: 'Did you mean "references/care.md"?' });
  });
});

describe('what is no reference', () => {
  test.each([
    'See [care](./references/care.md#light--shade), [setext](references/care.md#setext) and [id](references/care.md#by-id).',
    'See [notes](references/My%20Notes.md) and `references/My Notes.md`.',
    'See [the folder](references/), [mail](mailto:a@example.com), [site](https://example.com/scripts/a.sh) and [docs](/docs/start).',
    'Write `[text](url)`, [title]({link}), [page](<page-url>) or [doc](path/to/doc.md).',
    'Read `references/<species>.md`, `references/{topic}.md` or `scripts/**/*.py`.',
    'Write the summary to `references/summary.md`. Later, read `references/summary.md` again.',
    'Create these files:\n\n- `scripts/deploy.sh`\n- `assets/logo.png`',
    "Look at the project's `scripts/build.sh`, and at `assets/app.css` in the user's repository.",
    'When the repo provides `scripts/test.sh`, prefer it.',
    'Name helpers by task, e.g. `scripts/rotate.py`.',
    'Edit `src/index.ts`, `package.json`, `docs/plan.md` and `.github/workflows/ci.yml`.',
    'Check `README.md` and `CHANGELOG.md`, then use Node.js.',
    '```\nproject/\n├── scripts/build.sh\n└── references/api.md\n```',
    '```yaml\nrun: ./scripts/release.sh\n```',
    '```json\n{ "cwd": "/Users/priya/app" }\n```',
    '```markdown\n# Sample\n\n```bash\nls\n```\n\nSee [more](docs/more.md).\n```',
    '<!-- was [old](references/old.md) -->',
    'Call `handlers[name](event.json)` for each.',
    bash('scripts/mist.sh --out assets/result.csv > references/log.md'),
    bash('cd "$PROJECT" && ./scripts/build.sh'),
    bash('git add scripts/new.sh  # see references/gone.md'),
    bash('ls ~/.claude/skills/ /home/$USER/notes /home/runner/work/a'),
    'Cite [it](issue.html_url) or [it](pr.url).',
    '```python\nopen("/home/alice/ferns.csv")  # or /home/priya/ferns.csv\n```',
    'The repository keeps migrations in `scripts/migrate.py`. Edit `scripts/build.js` too.',
    'Open `templates/base.html` in the Flask app.',
    'Link as [#12](../../issues/12), [it](TICKET_LINK.md), ![alt text](image.png) or [it](./relative/path.md).',
    'Reply with: "Done, see [report](report.md)". Then call f[x](y.z).',
    'If `references/local.md` exists, read it. Save to `~/Documents/plan.md`.',
    `${bash('git clone https://example.com/x.git\ncd x')}\n\nTrain:\n\n${bash('python scripts/train.py')}`,
    "See the soil skill's `references/mixes.md`, or read `references/pots.md` in the `potting` skill.",
    'See [data](#データ保存).\n\n## データ・保存',
    'The page links to a root-relative address (`/assets/sheet.csv`).',
    'Store the result at [out/plan.json](out/plan.json). Then read [it](out/plan.json).',
    "Try the script (written for Node.js) in this skill's `scripts/` folder.",
    'GET `/home/feed` and `/api/users/list.json`.',
  ])('%s', async (body) => {
    expect(await rulesFor(body)).toEqual([]);
  });

  test("a project's own skill may name the project's files", async () => {
    const root = repo({
      '.claude/skills/a/SKILL.md': skillText('a', 'Run `scripts/test.sh`.'),
      'scripts/test.sh': SCRIPT,
    });
    expect(places(await report(root))).toEqual([]);
  });

  test.each([
    ['.claude/skills/a', 'Run `scripts/test.sh`.'],
    ['.claude/skills/a', '- Related: [style](../../../style.md)'],
    ['skills/a', 'Run `./scripts/release/pack.sh`.'],
    ['claude/skills/a', 'Read `.claude/skills/a/notes.md`.'],
  ])('in %s, no warning comes of: %s', async (folder, body) => {
    const root = repo({
      [`${folder}/SKILL.md`]: skillText('a', body),
      [`${folder}/notes.md`]: '# N\n',
      'style.md': '# S\n',
    });
    expect((await report(root)).summary).toMatchObject({ errors: 0, warnings: 0 });
  });

  test('a page that nothing leads to, and a template, are not searched for dead links', async () => {
    const files = { 'README.md': '[x](gone.md)', 'assets/report.md': '[x](gone.md)' };
    expect(await rulesFor('Fill in `assets/report.md`.', files)).toEqual([]);
  });
});
