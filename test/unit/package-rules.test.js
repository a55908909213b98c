import { describe, expect, test } from 'vitest';
import { places } from '../support/helpers.js';
import { described, json, lintTree, marketplace, npm, plugin, skillsAt } from '../support/packages.js';

const TWO = skillsAt('skills/alpha', 'skills/beta');
const MARKET = '.claude-plugin/marketplace.json';
const pi = (manifest, more) => npm({ pi: manifest, ...more });

/** Each row: files, then the one finding's rule, the text on its line, and a part of its message. */
function faults(rows) {
  test.each(Object.entries(rows))('%s', async (_title, [files, rule, line, message]) => {
    const { findings } = await lintTree(files);
    expect(findings.map((finding) => finding.rule)).toEqual([`package/${rule}`]);
    const [{ file, line: number, message: said }] = findings;
    expect((files[file] ?? files[`./${file}`]).toString().split('\n')[number - 1]).toContain(line);
    expect(said).toContain(message);
  });
}

function clean(rows) {
  test.each(Object.entries(rows))('no fault: %s', async (_title, files) => {
    expect(places(await lintTree(files))).toEqual([]);
  });
}

describe('Pi', () => {
  faults({
    'only themes are listed': [{ ...TWO, ...pi({ themes: [] }) }, 'skill-left-out', '"pi"', 'stops reading'],
    'an empty list': [{ ...TWO, ...pi({ skills: [] }) }, 'skill-left-out', '"skills"', '2 skills'],
    'a list that misses one': [
      { ...TWO, ...pi({ skills: ['./skills/alpha'] }) },
      'skill-left-out',
      '"skills"',
      'skills/beta',
    ],
    'a glob that misses one': [
      { ...TWO, ...pi({ skills: ['skills/a*'] }) },
      'skill-left-out',
      '"skills"',
      'skills/beta',
    ],
    'skills outside the conventional folder': [
      { ...skillsAt('skill/alpha'), ...npm({ keywords: ['pi-package'] }) },
      'skill-left-out',
      '{',
      'only the skills folder',
    ],
    'a root SKILL.md that is not declared': [
      { 'SKILL.md': TWO['skills/alpha/SKILL.md'], ...pi({}) },
      'skill-left-out',
      '"pi"',
      '"./"',
    ],
    'a group that is named for its subject': [
      { ...skillsAt('skills/docs/alpha'), ...pi({ prompts: [] }) },
      'skill-left-out',
      '"pi"',
      'docs/alpha',
    ],
    'a misspelt folder': [{ ...TWO, ...pi({ skills: ['./skils'] }) }, 'broken-entry', './skils', 'does not exist'],
    'a string for a list': [
      { ...TWO, ...pi({ prompts: [], skills: './skills' }) },
      'broken-entry',
      '"skills"',
      'loads no skill',
    ],
    'braces without a wildcard': [
      { ...TWO, ...pi({ skills: ['skills/{alpha,beta}'] }) },
      'broken-entry',
      '{alpha',
      'plain path',
    ],
    'a glob that matches nothing': [
      { ...TWO, ...pi({ skills: ['./skills', 'more/*'] }) },
      'broken-entry',
      'more/*',
      'matches no skill',
    ],
    'a hidden root behind a glob': [
      { ...skillsAt('.agents/skills/alpha'), ...pi({ skills: ['.agents/skills/*'] }) },
      'broken-entry',
      '.agents',
      'starts with a dot',
    ],
    'a link behind **': [
      {
        ...skillsAt('real/alpha'),
        'skills/linked': { link: '../real' },
        ...pi({ skills: ['skills/**/SKILL.md'] }, { private: true }),
      },
      'broken-entry',
      '**',
      'symbolic link',
    ],
    'an exclusion that cannot match': [
      { ...TWO, ...pi({ skills: ['./skills', '!./skills/beta'] }) },
      'broken-entry',
      '!./',
      'excludes nothing',
    ],
    'an optional copy of typebox': [
      { ...TWO, ...pi({}, { optionalDependencies: { typebox: '1' } }) },
      'pi-dependency',
      'typebox',
      'second copy',
    ],
    'a bundled copy under the old scope': [
      { ...TWO, ...pi({}, { bundledDependencies: ['@mariozechner/pi-tui'] }) },
      'pi-dependency',
      'pi-tui',
      'second copy',
    ],
    'a copy that is also a pinned peer': [
      { ...TWO, ...pi({}, { dependencies: { typebox: '1' }, peerDependencies: { typebox: '2' } }) },
      'pi-dependency',
      '"1"',
      'second copy',
    ],
  });
  clean({
    'only an image': { ...TWO, ...pi({ image: 'a.png' }) },
    'files by glob': { ...TWO, ...pi({ skills: ['./skills/**/SKILL.md'] }) },
    'files by name': { ...TWO, ...pi({ skills: ['skills/alpha/SKILL.md', 'skills/beta/'] }) },
    'an exact exclusion': { ...TWO, ...pi({ skills: ['skills/*', '-./skills/beta'] }) },
    'a hidden root by name': { ...skillsAt('.hid/alpha'), ...pi({ skills: ['./.hid'] }) },
    'a root skill': { 'SKILL.md': TWO['skills/alpha/SKILL.md'], ...pi({ skills: ['.'] }) },
    'a loose file': { 'skills/alpha.md': TWO['skills/alpha/SKILL.md'], ...pi({ skills: ['./skills'] }) },
    'copies made for Pi': { ...TWO, ...skillsAt('pi/alpha', 'pi/beta'), ...pi({ skills: ['./pi'] }) },
    "an extension, and the repository's own skills": {
      ...skillsAt('.claude/skills/alpha', 'examples/beta'),
      'index.ts': 'export default () => {};\n',
      ...pi({ extensions: ['./index.ts'] }),
    },
    'typebox in a package that is not for Pi': { ...TWO, ...npm({ dependencies: { typebox: '1' } }) },
    'a fixture': { ...TWO, 'test/fixtures/broken/package.json': json({ pi: { skills: ['./gone'] } }) },
    'a glob that would take for ever': {
      ...skillsAt(`skills/${'a'.repeat(200)}`),
      ...pi({ skills: [`skills/${'*a'.repeat(40)}b`] }),
    },
  });
});

describe('Claude Code', () => {
  const grouped = skillsAt('skills/web/alpha', 'skills/web/beta');
  faults({
    'a stale path in plugin.json': [
      { ...TWO, ...plugin({ skills: ['./skills/alpha', './skills/gone'] }) },
      'broken-entry',
      'gone',
      'does not exist',
    ],
    'a stale path as a string': [
      { ...TWO, ...plugin({ skills: './abilities/' }) },
      'broken-entry',
      'abilities',
      'does not exist',
    ],
    'a path in the wrong case': [
      { ...TWO, ...marketplace([{ skills: ['./skills/alpha', './skills/Beta'] }]) },
      'broken-entry',
      'Beta',
      'does not exist',
    ],
    'a path from the marketplace and not the plugin': [
      { ...skillsAt('kit/skills/alpha'), ...marketplace([{ source: './kit', skills: ['./kit/skills/alpha'] }]) },
      'broken-entry',
      'kit/skills',
      'does not exist',
    ],
    'a file for a folder': [
      { ...TWO, ...marketplace([{ skills: ['./skills/alpha', './skills/beta/SKILL.md'] }]) },
      'broken-entry',
      'SKILL.md',
      'is a file',
    ],
    'no ./ in front': [{ ...TWO, ...plugin({ skills: ['skills'] }) }, 'broken-entry', '    "skills"', 'whole plugin'],
    'objects for paths': [
      { ...TWO, ...plugin({ skills: [{ path: './skills' }] }) },
      'broken-entry',
      '    {',
      'whole plugin',
    ],
    'a glob': [{ ...TWO, ...plugin({ skills: ['./skills/*'] }) }, 'broken-entry', '*', 'does not expand'],
    'a path out of the plugin': [
      { ...TWO, ...plugin({ skills: ['../skills'] }, 'kit') },
      'broken-entry',
      '../skills',
      'outside the plugin',
    ],
    'a folder of groups': [
      { ...skillsAt('all/web/alpha'), ...plugin({ skills: ['./all'] }) },
      'broken-entry',
      './all',
      'lie deeper',
    ],
    'a missing source': [
      { ...TWO, ...marketplace([{}, { source: './plugins/gone' }]) },
      'broken-entry',
      'gone',
      'cannot be installed',
    ],
    'a source that pluginRoot does not apply to': [
      {
        ...skillsAt('all/kit/skills/alpha'),
        ...marketplace([{ source: './kit' }], { metadata: { pluginRoot: './all' } }),
      },
      'broken-entry',
      './kit',
      'does not exist',
    ],
    'a skill that no entry lists': [
      {
        ...TWO,
        ...skillsAt('skills/gamma'),
        ...marketplace([{ skills: ['./skills/alpha'] }, { skills: ['./skills/beta'] }]),
      },
      'skill-left-out',
      '"skills"',
      'skills/gamma',
    ],
    'the same with a plugin.json': [
      { ...TWO, ...plugin(), ...marketplace([{ skills: ['./skills/alpha'] }]) },
      'skill-left-out',
      '"skills"',
      'skills/beta',
    ],
    'a grouped skill that is not listed': [
      { ...grouped, ...plugin({ skills: ['./skills/web/alpha'] }) },
      'skill-left-out',
      '"skills"',
      'web/beta',
    ],
    'a skill at the top that is not listed': [
      { ...skillsAt('alpha', 'beta'), ...marketplace([{ skills: ['./alpha'] }]) },
      'skill-left-out',
      '"skills"',
      './beta',
    ],
    'a skill that is no source': [
      { ...TWO, ...marketplace([{ source: './skills/alpha' }]) },
      'skill-left-out',
      '"plugins"',
      'skills/beta',
    ],
    'skills inside .claude-plugin': [
      { ...skillsAt('.claude-plugin/skills/alpha'), ...plugin() },
      'skill-left-out',
      '{',
      'only the skills folder',
    ],
    'two definitions': [
      { ...TWO, ...plugin(), ...marketplace([{ strict: false, skills: ['./skills'] }]) },
      'conflicting-manifests',
      'strict',
      'fails to load',
    ],
  });
  clean({
    'a list that adds to skills/': { ...TWO, ...skillsAt('extra/gamma'), ...plugin({ skills: './extra' }) },
    'a list in a plugin below the marketplace': {
      ...skillsAt('kit/skills/alpha', 'kit/skills/beta'),
      ...marketplace([{ source: './kit', skills: ['./skills/alpha'] }]),
    },
    'plugins that share the root, and a template': {
      ...TWO,
      ...skillsAt('template'),
      ...marketplace([{ skills: ['./skills/alpha'] }, { skills: ['./skills/beta'] }]),
    },
    'a bare name under pluginRoot': {
      ...skillsAt('all/kit/skills/alpha'),
      ...marketplace([{ source: 'kit' }], { metadata: { pluginRoot: './all' } }),
    },
    'a remote source': { ...TWO, ...marketplace([{ source: { source: 'github', repo: 'a/b' }, skills: ['./x'] }]) },
    'a root skill': { 'SKILL.md': TWO['skills/alpha/SKILL.md'], ...plugin() },
    'a linked skill': {
      ...skillsAt('shared/alpha'),
      'kit/skills/alpha': { link: '../../shared/alpha' },
      ...plugin({}, 'kit'),
      ...marketplace([{ source: './kit' }]),
    },
    'a whole group that is not listed': {
      ...grouped,
      ...skillsAt('skills/data/gamma'),
      ...plugin({ skills: ['./skills/web'] }),
    },
    'strict: false with no components': {
      ...TWO,
      ...plugin({ skills: './skills' }),
      ...marketplace([{ strict: false }]),
    },
    'deprecated skills': {
      ...grouped,
      ...skillsAt('skills/deprecated/gamma'),
      'skills/web/old/SKILL.md': described('old', 'Deprecated. Forwards to alpha.'),
      ...plugin({ skills: ['./skills/web/alpha', './skills/web/beta'] }),
    },
  });
});

describe('a manifest that cannot be read', () => {
  const text = pi({ skills: ['./skills'] })['package.json'];
  faults({
    'a trailing comma': [
      { ...TWO, 'package.json': text.replace('"./skills"', '"./skills",') },
      'unreadable-manifest',
      '"./skills",',
      'comma',
    ],
    'a comment': [{ ...TWO, [MARKET]: '{\n  // ours\n  "name": "a"\n}' }, 'unreadable-manifest', '// ours', 'comment'],
    'UTF-16': [
      { ...TWO, 'package.json': Buffer.from(`\uFEFF${text}`, 'utf16le') },
      'unreadable-manifest',
      '{',
      'UTF-16',
    ],
    'a list': [{ ...TWO, [MARKET]: '[]' }, 'unreadable-manifest', '[]', 'JSON object'],
    'deep brackets': [{ ...TWO, [MARKET]: '['.repeat(100_000) }, 'unreadable-manifest', '[', 'JSON'],
  });
  clean({ 'one that has no skills': { ...TWO, 'site/package.json': '{,}' } });

  test('a BOM and CRLF change nothing', async () => {
    const broken = text.replace('./skills', './skils');
    const plain = await lintTree({ ...TWO, 'package.json': broken });
    const windows = await lintTree({ ...TWO, 'package.json': `\uFEFF${broken.replaceAll('\n', '\r\n')}` });
    expect(plain.findings).toMatchObject([{ line: 6, column: 7, help: 'Did you mean "./skills"?' }]);
    expect(windows.findings).toEqual(plain.findings);
  });
});

describe('npm', () => {
  const parts = { ...TWO, 'skills/alpha/scripts/run.py': 'print(1)\n', 'skills/alpha/references/a.md': 'A\n' };
  faults({
    'a package named for its skills': [
      { ...TWO, ...npm({ name: 'office-skills', files: ['index.js'] }) },
      'unpublished-file',
      '"files"',
      '2 skills',
    ],
    'one skill is not listed': [
      { ...TWO, ...npm({ files: ['skills/alpha'] }) },
      'unpublished-file',
      '"files"',
      'skills/beta',
    ],
    'only the SKILL.md files': [
      { ...parts, ...npm({ files: ['skills/*/SKILL.md'] }) },
      'unpublished-file',
      '"files"',
      'scripts/run.py',
    ],
    'a plugin manifest without its skills': [
      { ...TWO, ...plugin(), ...npm({ files: ['.claude-plugin'] }) },
      'unpublished-file',
      '"files"',
      'skills/alpha',
    ],
    'a negation that goes too far': [
      { ...parts, ...npm({ files: ['skills', '!**/*.py'] }) },
      'unpublished-file',
      '*.py',
      'run.py',
    ],
    'all Markdown is ignored': [
      { ...TWO, ...pi({}), '.npmignore': '# docs\n*.md\n' },
      'unpublished-file',
      '*.md',
      '2 skills',
    ],
    'an unanchored folder': [
      { ...parts, ...npm({}), '.npmignore': 'src\r\nscripts/\r\n' },
      'unpublished-file',
      'scripts/',
      'run.py',
    ],
    'a nested ignore file': [
      { ...parts, ...npm({ files: ['skills'] }), 'skills/alpha/.npmignore': 'references' },
      'unpublished-file',
      'references',
      'a.md',
    ],
    'a linked skill': [
      { ...skillsAt('shared/alpha'), 'skills/alpha': { link: '../shared/alpha' }, ...pi({ skills: ['./skills'] }) },
      'unpublished-file',
      '"skills"',
      'symbolic link',
    ],
    'a name that is never packed': [
      {
        'skills/alpha/SKILL.md': `${TWO['skills/alpha/SKILL.md']}Copy assets/.gitignore.\n`,
        'skills/alpha/assets/.gitignore': 'x\n',
        ...npm({ files: ['skills'] }),
      },
      'unpublished-file',
      '"files"',
      'never packs',
    ],
  });
  clean({
    'a private package': { ...TWO, ...pi({}, { private: true, files: [] }) },
    "the repository's own skills": {
      ...skillsAt('.claude/skills/alpha'),
      ...npm({ name: 'skill-tool', files: ['dist'] }),
    },
    'tests are left out': {
      ...parts,
      'skills/alpha/scripts/test_run.py': '',
      'skills/alpha/evals/a.json': '{}',
      ...npm({ files: ['skills', '!**/test_*', '!**/evals'] }),
    },
    'a skill is left out by name': { ...TWO, ...npm({ files: ['skills', '!skills/beta'] }) },
    'the build copies them': {
      ...TWO,
      ...npm({ name: 'skills', files: ['dist'], scripts: { build: 'cp -r skills dist' } }),
    },
    "a skill's own package.json": {
      ...TWO,
      ...npm({}),
      'skills/alpha/package.json': json({ name: 'alpha-skill', files: ['index.js'] }),
    },
    '"files" overrides .gitignore': { ...parts, ...pi({}, { files: ['skills'] }), '.gitignore': 'scripts\n' },
  });
});

describe('a run over part of a package', () => {
  test('judges entries by the disk, not by the skills that it met', async () => {
    const files = { ...TWO, ...skillsAt('more/gamma'), ...pi({ skills: ['./skills', 'more/*'] }) };
    expect(places(await lintTree(files, { paths: ['skills/alpha'] }))).toEqual([]);
  });

  test('does not call a skill left out when its copy was not searched', async () => {
    const files = { ...TWO, ...skillsAt('pi/alpha', 'pi/beta'), ...pi({ skills: ['./pi'] }) };
    expect(places(await lintTree(files, { paths: ['skills'] }))).toEqual([]);
  });

  test('still reports a manifest that loads nothing', async () => {
    const result = await lintTree({ ...TWO, ...pi({ prompts: [] }) }, { paths: ['skills/alpha'] });
    expect(places(result)).toEqual(['package/skill-left-out package.json:4']);
  });
});

test.each([
  ['a glob', 'all/web/alpha', pi({ skills: ['all/*/*'] }), 'pi'],
  ['a hidden folder by name', '.hid/alpha', pi({ skills: ['./.hid'] }), 'pi'],
  ['a grouped skill by name', 'skills/web/alpha', plugin({ skills: ['./skills/web/alpha'] }), 'claude-code'],
  ["a marketplace's plugin", 'kit/skills/alpha', marketplace([{ source: './kit' }]), 'claude-code'],
  ["a plugin's root", 'alpha', plugin({}, 'alpha'), 'claude-code'],
])('a skill reached through %s is judged for that host, and loads', async (_title, path, manifest, host) => {
  const { skills } = await lintTree({ ...skillsAt(path), ...manifest });
  expect(skills).toMatchObject([{ judgedFor: [host], hosts: { [host]: 'loads' } }]);
});
