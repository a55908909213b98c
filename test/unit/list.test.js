import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folder, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { described, json, skillsAt } from '../support/packages.js';
import { cli, report } from '../support/source.js';

/** Approves every skill of a project as it is. */
async function approve(root) {
  const { skills } = JSON.parse((await cli(root, ['manifest', '--out', '-', '--shellcheck', 'off'])).stdout);
  return write(root, { 'skill-lint.lock.json': json({ version: 1, policy: { roots: ['.'], ignore: [] }, skills }) });
}

describe('list', () => {
  const FILES = {
    'skills/alpha/SKILL.md': skillText('alpha', 'Run `scripts/run.sh`.'),
    'skills/alpha/scripts/run.sh': { executable: SCRIPT },
    'skills/ops/release/deploy/SKILL.md': skillText('ship', undefined, 'disable-model-invocation: true\n'),
  };

  test('draws folders as groups, with the facts of each skill', async () => {
    const root = write(await approve(repo(FILES)), skillsAt('skills/潮汐'));
    const { status, stdout } = await cli(root, ['list', '--host', 'pi', '--host', 'gemini']);
    expect(status).toBe(0);
    expect(stdout).toMatchInlineSnapshot(`
      "                           always   on use  scripts
      skills/ 3 skills               48
      ├── alpha                      22        6        1  loads: pi, gemini  approved
      ├── ops/release/ 1 skill        0
      │   └── deploy (ship)           -        8        -  drops: gemini  command-only  approved
      └── 潮汐                       26        8        -  warns: pi  unapproved

      3 skills, 1 dropped by a host, 1 command-only, 1 not approved, about 48 tokens always loaded.
      Token counts are estimates: "always" is the name and description, and "on use" is the body of SKILL.md.
      "
    `);
  });

  test('gives as JSON the skills that the report has', async () => {
    const root = folder(FILES);
    const { skills } = JSON.parse((await cli(root, ['list', '--format', 'json'])).stdout);
    expect(skills).toMatchObject([
      { name: 'alpha', scripts: ['scripts/run.sh'] },
      { name: 'ship', commandOnly: true },
    ]);
    expect(skills.map(({ hosts }) => hosts)).toEqual((await report(root)).skills.map(({ hosts }) => hosts));
  });

  test('shows control characters as text', async () => {
    const { stdout } = await cli(folder({ 'skills/a\x1B[2J/SKILL.md': described('"b\\e[1m"', 'Sorts.') }), ['list']);
    expect(stdout).toContain('a\\u{1B}[2J (b\\u{1B}[1m)');
  });

  test('fails where there is no skill', async () => {
    expect((await cli(folder(), ['list'])).status).toBe(2);
  });
});

describe('list --installed', () => {
  const envOf = (home, more) => ({
    HOME: home,
    CODEX_HOME: '',
    CLAUDE_CONFIG_DIR: '',
    PI_CODING_AGENT_DIR: '',
    ...more,
  });
  async function installed(cwd, home, host, more) {
    const { stdout } = await cli(cwd, ['list', '--installed', '--host', host, '--format', 'json'], {
      env: envOf(home, more),
    });
    return Object.fromEntries(JSON.parse(stdout).hosts[0].skills.map((skill) => [skill.path, skill]));
  }

  test('follows links, and holds the bytes against the lock', async () => {
    const root = await approve(repo(skillsAt('skills/alpha', 'skills/beta', 'skills/gamma', 'skills/delta')));
    const home = folder({
      '.claude/skills/alpha': { link: `${root}/skills/alpha` },
      ...skillsAt('.claude/skills/beta', '.claude/skills/gamma', '.claude/skills/stranger'),
      '.claude/skills/gamma/extra.sh': SCRIPT,
      '.claude/skills/delta/SKILL.md': { link: `${root}/skills/delta/SKILL.md` },
      '.claude/skills/delta/extra.sh': SCRIPT,
    });
    const before = fs.readdirSync(home, { recursive: true });
    expect(await installed(root, home, 'claude-code')).toMatchObject({
      '~/.claude/skills/alpha': { live: true, approval: 'approved', target: 'skills/alpha' },
      '~/.claude/skills/beta': { approval: 'approved' },
      '~/.claude/skills/gamma': { approval: 'changed' },
      '~/.claude/skills/delta': { live: true, approval: 'changed' },
      '~/.claude/skills/stranger': { live: true, approval: 'unapproved' },
    });
    const { stdout } = await cli(root, ['list', '--installed'], { env: envOf(home) });
    expect(stdout).toMatch(/stranger .* loads {2}live but unapproved\n/);
    expect(stdout).toContain('Pi: no skills');
    expect(fs.readdirSync(home, { recursive: true })).toEqual(before);
  });

  test('each host has its own order', async () => {
    const files = skillsAt('.claude/skills/alpha', '.agents/skills/alpha');
    const [root, home] = [repo(files), folder(files)];
    expect((await installed(root, home, 'claude-code'))['.claude/skills/alpha']).toMatchObject({
      live: false,
      shadowedBy: '~/.claude/skills/alpha',
    });
    expect((await installed(root, home, 'pi'))['~/.agents/skills/alpha']).toMatchObject({
      live: false,
      shadowedBy: '.agents/skills/alpha',
    });
    expect(Object.values(await installed(root, home, 'codex'))).toMatchObject([{ live: true }, { live: true }]);
    expect(Object.values(await installed(root, home, 'opencode')).filter(({ racesWith }) => racesWith)).toHaveLength(4);
  });

  test('seeks upwards only where the host does', async () => {
    const root = repo({ ...skillsAt('.pi/skills/alpha', '.agents/skills/beta'), 'src/a.txt': '' });
    expect(Object.keys(await installed(`${root}/src`, folder(), 'pi'))).toEqual(['../.agents/skills/beta']);
  });

  test('judges depth from the root, and counts one folder once', async () => {
    const home = folder({
      ...skillsAt('.agents/skills/alpha', 'store/beta'),
      '.gemini/skills/alpha': { link: '../../.agents/skills/alpha' },
      '.gemini/skills/group': { link: '../../store' },
    });
    expect(await installed(folder(), home, 'gemini')).toMatchObject({
      '~/.gemini/skills/alpha': { sameAs: '~/.agents/skills/alpha' },
      '~/.gemini/skills/group/beta': { verdict: 'drops', live: false },
    });
  });

  test('takes loose files and a moved root for Pi, and gets past loops and dead links', async () => {
    const home = folder({
      'pi/skills/notes.md': skillText('notes'),
      'pi/skills/README.md': '# Mine\n',
      'pi/skills/loop': { link: '.' },
      'pi/skills/dead': { link: 'gone' },
    });
    const env = { PI_CODING_AGENT_DIR: `${home}/pi` };
    expect(Object.keys(await installed(folder(), home, 'pi', env))).toEqual(['~/pi/skills/notes.md']);
    expect((await cli(folder(), ['list', '--installed'], { env: envOf(home, env) })).stdout).toContain(
      'Skipped ~/pi/skills/dead: the link leads nowhere',
    );
  });
});
