import { defineRule, isInSkillFolder, posix, quote, referencesOf } from '../../src/rule-api.ts';

const WORD = /[\w-]{1,100}/g;

export default defineRule({
  id: 'paths/unreferenced',
  summary: 'Nothing leads the agent to a bundled page or script.',
  why: 'A host shows the model SKILL.md and no list of files, so a page that nothing names is never read. Only `references/` and `scripts/` are judged, and a script that another imports is in use.',
  severity: 'note',
  examples: {
    bad: [{ title: 'A forgotten page', files: { 'references/pests.md': '# Pests\n' } }],
    good: [
      {
        title: 'A module that a script imports',
        body: 'Run `python3 scripts/measure.py`.',
        files: { 'scripts/measure.py': 'import light\n', 'scripts/light.py': 'LUX = 800\n' },
      },
    ],
  },
  check(skill, { report }) {
    if (!skill.isReadable) return;
    const { reached } = referencesOf(skill);
    const strays = skill.texts.filter(
      ({ path }) =>
        (isInSkillFolder(path) || path.startsWith('scripts/')) &&
        !reached.has(path) &&
        !/(?:^|\/)(?:tests?\/|test_|__|\.|README|requirements|package|LICENSE)|[._]test\./.test(path),
    );
    if (strays.length === 0) return;
    const readers = skill.texts.filter((file) => file.isScript || reached.has(file.path));
    const stems = new Map(strays.map((file) => [file, posix.basename(file.path).split('.')[0] as string]));
    const wanted = new Set(stems.values());
    const named = new Set<string>();
    for (const reader of readers) {
      for (const [word] of reader.text.matchAll(WORD))
        if (wanted.has(word) && word !== stems.get(reader)) named.add(word);
    }
    for (const [file, stem] of stems) {
      if (named.has(stem)) continue;
      report({
        file,
        message: `Nothing names ${quote(file.path)}, so the agent will not know of it.`,
        help: 'Say in SKILL.md when to use it, or remove it.',
      });
    }
  },
});
