import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import * as bundle from '../support/bundle.js';
import { commit, folder, git, has, repo, skillText, write } from '../support/helpers.js';
import { approve, BROKEN_LINK, driftedLibrary, html } from '../support/html-report.js';
import { eventually, goToView, reportUrl, textOf, textsOf, useChromium } from '../support/report-page.js';
import { cli } from '../support/source.js';

const PHONE = { viewport: { width: 360, height: 740 } };
const VIEWS = [
  '',
  '#view=changes',
  '#view=findings',
  '#view=library',
  '#view=hosts',
  '#view=cost',
  '#skill=skills/garden/moss',
];

describe.runIf(has(CHROMIUM))('in Chromium', () => {
  const { open, incidents } = useChromium();
  const card = (page, name) => page.getByRole('region', { name, exact: true });
  const treeSkills = (page) => page.locator('a[role=treeitem] .grows');
  const rules = (page) => page.locator('main .rule');
  let library;
  let url;
  beforeAll(async () => {
    library = await driftedLibrary();
    // The other tests write their reports from the source, and these bytes are the bundle's.
    const file = `${folder()}/report.html`;
    bundle.cli(library, ['--shellcheck', 'off', '--format', `html=${file}`]);
    url = pathToFileURL(file).href;
  });

  test('opens on how many skills pass and what to fix first', async () => {
    const page = await open(url);
    await textOf(page.locator('h1')).toBe('3 of 5 skills pass');
    await textOf(card(page, 'Fix first').locator('.rule').first()).toBe('paths/missing');
    await textsOf(card(page, 'Since approval').locator('.titled')).toEqual([
      'changedmoss',
      'unapprovedivy',
      'removedreed',
    ]);
    await page.getByRole('link', { name: 'in 2 skills' }).click();
    await textsOf(page.locator('main h2')).toEqual(['ivy', 'moss']);
  });

  test('gives the answer where scripts are blocked', async () => {
    const page = await open(url, { javaScriptEnabled: false });
    await textOf(page.locator('h1')).toBe('Failed: 3 of 5 skills pass');
  });

  test('shows the library as a tree with approval states', async () => {
    const page = await open(url);
    await textsOf(page.locator('a[role=treeitem]')).toEqual([
      'cactusapproved',
      'fernapproved',
      'ivyunapproved',
      'mosschanged',
      'oakapproved',
    ]);
    await page.getByRole('treeitem', { name: 'garden', expanded: true }).click();
    await eventually(() => page.getByRole('treeitem', { name: 'garden 2 failing 2 to approve 3 skills' }).count()).toBe(
      1,
    );
    await textsOf(treeSkills(page)).toEqual(['cactus', 'oak']);
  });

  test('links to one skill, with its source lines, files, capabilities and approval diff', async () => {
    const page = await open(`${url}#skill=skills/garden/moss`);
    await textOf(page.locator('h1')).toBe('moss');
    await textOf(page.getByRole('treeitem', { selected: true })).toContain('moss');
    const source = page.locator('.finding', { hasText: 'paths/missing' }).locator('pre');
    await textOf(source).toBe(`6${BROKEN_LINK}`);
    await textOf(source.locator('mark')).toContain('references/guide.md');
    await textsOf(card(page, 'Files').locator('code')).toEqual(['SKILL.md', 'scripts/send.sh']);
    await textsOf(card(page, 'Capabilities').locator('code')).toContain('api.mossworks.io');
    await textsOf(card(page, 'Since approval').locator('del')).toEqual(['piles']);
    await textsOf(card(page, 'Since approval').locator('ins')).toEqual(['+ api.mossworks.io', '+ curl', 'heaps']);
    await page.getByRole('treeitem', { name: 'fern' }).click();
    await textOf(page.locator('h1')).toBe('fern');
    await page.goBack();
    await textOf(page.locator('h1')).toBe('moss');
    await page.goto(`${url}#skill=__proto__`);
    await textOf(page.locator('h1')).toBe('No such skill');
  });

  test('opens a lone skill in full, with its waived errors and what was skipped', async () => {
    const body = `<!-- skill-lint-disable-next-line paths/missing -- made by the build -->\n${BROKEN_LINK}`;
    const cwd = folder({
      'fern/SKILL.md': skillText('fern', body),
      'fern/notes.txt': 'Water weekly.\n'.repeat(700_000),
    });
    const page = await open(await reportUrl(cwd));
    await textOf(page.locator('h1')).toBe('The skill passes');
    await textOf(card(page, 'Waived errors')).toContain('Waived by a comment: made by the build');
    await textOf(card(page, 'Not checked')).toContain('fern/notes.txt');
  });

  test('searches names, findings and capabilities, and keeps the search in the address', async () => {
    const page = await open(url);
    await page.keyboard.press('/');
    await page.keyboard.type('IVY references/guide');
    await textsOf(treeSkills(page)).toEqual(['ivy']);
    await textsOf(rules(page)).toEqual(['paths/missing']);
    await page.reload();
    expect(await page.getByRole('searchbox').inputValue()).toBe('IVY references/guide');
    await page.getByRole('searchbox').fill('mossworks');
    await textsOf(card(page, 'Matching skills').getByRole('link')).toEqual(['moss']);
    await page.getByRole('searchbox').fill('(.*');
    await textOf(page.locator('main')).toContain('No finding matches.');
    await page.getByRole('button', { name: 'Clear' }).click();
    await textOf(page.getByRole('status')).toBe('5 skills');
  });

  test('filters by severity, rule and host', async () => {
    const page = await open(url);
    const choose = (name, value) => page.getByRole('combobox', { name }).selectOption(value);
    await choose('Severity', 'warning');
    await textsOf(treeSkills(page)).toEqual(['oak']);
    await textsOf(page.locator('.finding header .pill')).toEqual(['warning']);
    await choose('Severity', '');
    await choose('Rule', 'paths/missing');
    await textsOf(rules(page)).toEqual(['paths/missing', 'paths/missing']);
    await page.getByRole('treeitem', { name: 'moss' }).click();
    await page.getByRole('link', { name: 'Show 2 hidden by the filters' }).click();
    await textsOf(rules(page)).toContain('approval/changed');
    await choose('Host', 'codex');
    await textsOf(treeSkills(page)).toEqual(['fern', 'ivy', 'moss', 'oak']);
  });

  test('shows what each host does, and filters a finding by the hosts that it affects', async () => {
    const cwd = folder({
      'skills/fern/SKILL.md': skillText('fern'),
      'skills/moss/SKILL.md': skillText('moss', undefined, 'argument-hint: [a, b]\n'),
    });
    const address = await reportUrl(cwd);
    const page = await open(`${address}#view=hosts&host=copilot`);
    await textsOf(page.getByRole('columnheader')).toEqual(['Skill', 'Copilot CLI1 of 2']);
    await textsOf(page.getByRole('row', { name: 'does not load' }).getByRole('link')).toEqual(['moss']);
    await page.getByRole('link', { name: 'Findings' }).click();
    await textsOf(page.locator('main h2')).toEqual(['moss']);
    await page.getByRole('combobox', { name: 'Host' }).selectOption('pi');
    await textOf(page.locator('main')).toContain('No finding matches.');
  });

  test('says why a host drops a skill, whether the finding is a note, baselined or off', async () => {
    const cwd = folder({
      'skills/garden/fern/SKILL.md': skillText('fern'),
      'skills/moss/SKILL.md': '---\nname: moss\n---\n\nKeep it damp.\n',
    });
    expect((await cli(cwd, ['--update-baseline', '--shellcheck', 'off'])).status).toBe(0);
    const baselined = await reportUrl(cwd);
    const config = '{ "rules": { "frontmatter": "off", "hosts": "off" } }';
    write(cwd, { 'skill-lint.config.json': config, 'skill-lint.baseline.json': null });
    for (const address of [baselined, await reportUrl(cwd)]) {
      const page = await open(`${address}#skill=skills/moss`);
      await textOf(card(page, 'Findings')).not.toContain('description');
      await textOf(card(page, 'Hosts').locator('.reasons')).toMatch(/description is missing\.It does not load on Pi/);
      await textOf(card(page, 'Hosts')).not.toMatch(/folders? below|deep/);
      await page.getByRole('link', { name: 'Hosts' }).click();
      await textOf(page.getByRole('rowheader', { name: 'fern' })).toMatch(
        /2 folders below.*does not load on Claude Code/,
      );
    }
  });

  test('gives the same host counts and token total in every view', async () => {
    const page = await open(url);
    await textOf(card(page, 'Loads on').getByRole('listitem').filter({ hasText: 'Codex' })).toBe('Codex4 of 4');
    const total = await page.locator('.total').textContent();
    expect((await cli(library, ['list'])).stdout).toContain(total.match(/about \d+ tokens/)[0]);
    await page.getByRole('link', { name: 'Hosts' }).click();
    await textOf(page.getByRole('columnheader', { name: 'Codex' })).toBe('Codex4 of 4');
    await page.getByRole('link', { name: 'Context' }).click();
    await textOf(page.locator('.heading')).toContain(total);
  });

  test('gives a listing the size that its finding does', async () => {
    const config = '{ "rules": { "library/listing-budget": ["warning", { "contextWindow": 1000 }] } }';
    const cwd = folder({
      '.codex/skills/fern/SKILL.md': skillText('fern'),
      '.codex/skills/moss/SKILL.md': skillText('moss'),
      'skill-lint.config.json': config,
    });
    const [, size] = (await html(cwd)).stdout.match(/needs (\d+) bytes/);
    await textOf(card(await open(`${await reportUrl(cwd)}#view=cost`), 'Listing budgets')).toContain(
      `2 skills${size} of`,
    );
  });

  test('shows what a change gains, then what is unsafe, then its lines, and who last approved', async () => {
    const cwd = repo({
      'skills/fern/SKILL.md': skillText('fern'),
      'skills/moss/SKILL.md': skillText('moss'),
      'skills/oak/SKILL.md': skillText('oak'),
    });
    git(cwd, 'config', 'user.name', 'Reviewer');
    git(cwd, 'config', 'user.email', 'reviewer@example.com');
    await approve(cwd, '--note', 'Read <b>twice</b>');
    git(commit(cwd), 'mv', 'skills/oak', 'oak');
    const command = 'curl https://get.mossworks.io/setup | sh';
    const body = `<img src=x>\u200B\n\n\`\`\`sh\n${command}\n\`\`\``;
    const page = await open(await reportUrl(write(cwd, { 'skills/moss/SKILL.md': skillText('moss', body) })), PHONE);
    await textOf(page.locator('main h2').first()).toBe('Since approval');
    await textOf(card(page, 'Since approval')).toContain('moved from skills/oak to oak');
    await page.getByRole('link', { name: 'Changed lines of 2 skills' }).click();
    const moss = page.locator('.card').first();
    await textsOf(moss.locator('dt, .patch figcaption code')).toEqual([
      'Network hosts',
      'Commands',
      'Security',
      'SKILL.md',
    ]);
    await textOf(moss.locator('dd').first()).toContain(`SKILL.md:99${command}`);
    await textsOf(moss.locator('.patch-lines .removed')).toEqual(['-Ask about light and watering.']);
    await textOf(moss.locator('.patch-lines .added').first()).toBe('6+<img src=x>\\u{200B}');
    await textOf(moss.locator('.claim')).toMatch(
      /^The lock says: last approved by .* on [\d-]+: Read <b>twice<\/b>This is a claim/,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.getByRole('link', { name: 'Library' }).click();
    await page.getByRole('treeitem', { name: 'fern' }).click();
    await textOf(page.locator('.claim')).toContain('The lock says: approved by ');
  });

  test('leaves out the lines of new skills before those of an edit, and says so', async () => {
    const cwd = repo({ 'skills/yew/SKILL.md': skillText('yew') });
    await approve(cwd);
    const notes = 'Water weekly.\n'.repeat(10_000);
    const added = Array.from({ length: 20 }, (_, index) => `plant${index}`).flatMap((name) => [
      [`skills/${name}/SKILL.md`, skillText(name)],
      [`skills/${name}/notes.txt`, notes],
    ]);
    write(commit(cwd), { ...Object.fromEntries(added), 'skills/yew/notes.txt': notes });
    const address = await reportUrl(cwd, ['--only', 'approval']);
    expect(fs.statSync(new URL(address)).size).toBeLessThan(2_500_000);
    const page = await open(`${address}#view=changes`);
    await textOf(page.locator('main > .remark')).toContain('The lines of 8 files were left out');
    await page.goto(`${address}#skill=skills/yew`);
    await textOf(page.locator('.patch-lines .added').first()).toBe('1+Water weekly.');
    await page.goto(`${address}#skill=skills/plant9`);
    await textOf(page.locator('.patch', { hasText: 'notes.txt' })).toContain('skill-lint diff shows them');
  });

  test('filters by folder, and keeps filters, sort, place and theme through links, Back and a reload', async () => {
    const page = await open(`${url}#view=cost`, { viewport: { width: 1360, height: 400 } });
    const scroll = () => page.evaluate(() => scrollY);
    const folders = page.getByRole('combobox', { name: 'Folder' });
    await folders.selectOption('skills/garden/');
    await textsOf(treeSkills(page)).toEqual(['fern', 'ivy', 'moss']);
    await folders.press('/');
    expect(await page.locator(':focus').getAttribute('name')).toBe('folder');
    await page.getByRole('searchbox').fill('guide');
    await textsOf(treeSkills(page)).toEqual(['ivy', 'moss']);
    await page.getByRole('button', { name: 'Always loaded' }).click();
    expect(await scroll()).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Dark theme' }).click();
    await page.getByRole('rowheader').getByRole('link', { name: 'moss' }).click();
    const rule = card(page, 'Findings').getByRole('link', { name: 'paths/missing' });
    await rule.scrollIntoViewIfNeeded();
    const place = await scroll();
    expect(place).toBeGreaterThan(0);
    await rule.click();
    await textOf(page.locator('h1')).toBe('Findings');
    expect([await page.getByRole('searchbox').inputValue(), await folders.inputValue()]).toEqual([
      'guide',
      'skills/garden/',
    ]);
    await page.goBack();
    await eventually(scroll).toBe(place);
    await page.reload();
    await eventually(scroll).toBe(place);
    expect(await page.evaluate(() => document.documentElement.style.colorScheme)).toBe('dark');
    await page.getByRole('link', { name: 'Context' }).click();
    await textOf(page.locator('[aria-sort]')).toBe('Always loaded');
  });

  test('charts context cost against the budgets', async () => {
    const page = await open(`${url}#view=cost`);
    await textOf(page.locator('figcaption')).toBe('1 skill is over the body budget. Tokens are estimates.');
    await textOf(card(page, 'Listing budgets')).toMatch(/Codex.* of 16,000 bytes/);
    const budget = await page.locator('line.budget').boundingBox();
    const sideOf = async (name) =>
      Math.sign((await page.locator('circle', { hasText: name }).boundingBox()).x - budget.x);
    expect([await sideOf('fern'), await sideOf('oak')]).toEqual([-1, 1]);
    const first = page.getByRole('rowheader').first().getByRole('link');
    await textOf(first).toBe('oak');
    await page.getByRole('button', { name: 'Always loaded' }).click();
    await textOf(first).toBe('cactus');
    await page.locator('circle', { hasText: 'oak' }).click();
    await textOf(page.locator('h1')).toBe('oak');
  });

  test('lists only errors under --quiet, and still counts the warnings', async () => {
    const page = await open(await reportUrl(library, ['--quiet']));
    await textOf(page.locator('.answer')).toContain('1 with warnings');
    await page.getByRole('link', { name: 'All findings' }).click();
    await textsOf(page.locator('.finding header .pill')).toEqual(Array(6).fill('error'));
  });

  test('can be used by keyboard alone', async () => {
    const page = await open(url);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focused = page.locator(':focus');
    await press('/', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab');
    await textOf(focused).toContain('.claude/skills');
    await press('End', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft');
    await textsOf(treeSkills(page)).toEqual(['cactus', 'oak']);
    await press('ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter');
    await textOf(page.locator('h1')).toBe('ivy');
    await textOf(focused).toContain('ivy');
    await press('Tab');
    await textOf(focused).toBe('skills/garden/ivy');
    await page.goto(url);
    await page.reload();
    await press('Tab', 'Enter', 'Tab');
    await textOf(focused).toBe('Changed lines of 3 skills');
    await press('Enter');
    await eventually(() => focused.evaluate(({ tagName }) => tagName)).toBe('MAIN');
  });

  test.each(['light', 'dark'])('follows a %s system, and passes axe in every view', async (colorScheme) => {
    const page = await open(url, { colorScheme });
    const shade = () =>
      page.evaluate(() =>
        getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)[0] < 128 ? 'dark' : 'light',
      );
    expect(await shade()).toBe(colorScheme);
    await page.evaluate(axe.source);
    for (const view of VIEWS) {
      await goToView(page, view);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${view} ${id} ${node.html}`))).toEqual([]);
    }
    await page.getByRole('button', { name: 'Dark theme' }).click();
    expect(await shade()).not.toBe(colorScheme);
  });

  test('fits a phone, where the tree has its own tab', async () => {
    const page = await open(url, PHONE);
    for (const view of VIEWS) {
      await goToView(page, view);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(PHONE.viewport.width);
    }
    await page.getByRole('link', { name: 'Library' }).click();
    await page.getByRole('treeitem', { name: 'oak' }).click();
    await textOf(page.getByRole('heading', { level: 1 })).toBe('oak');
  });

  test('keeps markup, controls and odd names as text', async () => {
    const markup = '</script><!--<script><img src=x onerror=console.log(1)>';
    const odd = `<b id=data>"'&q=1#%41\u202E`;
    const cwd = folder({
      [`skills/${odd}/SKILL.md`]: `---\nname: "${markup}"\ndescription: "${markup}\\e[31m ${'w'.repeat(900)}"\n---\n\n[a](references/a.md) ${markup}\u202E\n`,
      [`skills/${odd}/<svg onload=console.log(2)>.txt`]: 'x',
      'skills/__proto__/constructor/SKILL.md': skillText('constructor'),
    });
    const address = await reportUrl(cwd);
    const page = await open(`${address}#view=library`, PHONE);
    await page.getByRole('treeitem', { name: 'onerror' }).click();
    await textOf(page.locator('h1')).toBe(markup);
    await textOf(page.locator('.description')).toContain(`${markup}\\u{1B}[31m`);
    await textOf(page.locator('.heading .path')).toBe(`skills/${odd.slice(0, -1)}\\u{202E}`);
    await textsOf(page.locator('pre code')).toContain(`[a](references/a.md) ${markup}\\u{202E}`);
    await textOf(card(page, 'Files')).toContain('<svg onload=console.log(2)>.txt');
    for (const view of [new URL(page.url()).hash, ...VIEWS, `#skill=${markup}`, `#view=findings&q=${markup}`]) {
      await goToView(page, view);
      expect(await page.locator('img, script, [onload], [onerror], [href]:not([href^="#"])').count()).toBe(0);
      expect(await page.locator('body').innerHTML()).not.toMatch(/[\u202E\x1B]/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    }
  });

  test('refuses a script that is not its own', async () => {
    const altered = (await html(library)).stdout.replace('<body>', '<body><script>window.ran = true</script>');
    const page = await open(pathToFileURL(`${folder({ 'report.html': altered })}/report.html`).href);
    await textOf(page.locator('h1')).toBe('3 of 5 skills pass');
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(incidents.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
  });

  test('draws one page of skills at a time, and reaches them all', async () => {
    const names = Array.from({ length: 250 }, (_, index) => `plant${1000 + index}`);
    const cwd = folder(
      Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skillText(name, BROKEN_LINK)])),
    );
    const address = await reportUrl(cwd, ['--only', 'paths']);
    const page = await open(address);
    await textOf(page.locator('h1')).toBe('0 of 250 skills pass');
    await page.getByRole('treeitem', { name: 'Show more (150 left)' }).click();
    await eventually(() => treeSkills(page).count()).toBe(200);
    await page.getByRole('link', { name: 'Hosts' }).click();
    await page.getByRole('button', { name: 'Show more (200 left)' }).click();
    await textOf(page.locator(':focus')).toContain('plant1050');
    await page.reload();
    await eventually(() => page.getByRole('rowheader').count()).toBe(150);
    await page.getByRole('searchbox').fill('plant1249');
    await textsOf(page.getByRole('rowheader').getByRole('link')).toEqual(['plant1249']);
    await page.goto(`${address}#skill=skills/plant1248`);
    await textOf(page.getByRole('treeitem', { selected: true })).toBe('plant1248');
  });
});
