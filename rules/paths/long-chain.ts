import { defineRule, quote, referencesOf } from '../../src/rule-api.ts';

export default defineRule<{ maxDepth: number }>({
  id: 'paths/long-chain',
  summary: 'A page is reached only through a long chain of other pages.',
  why: 'Each step is one more read that the agent may skim or skip, so what lies deep is seldom read.',
  severity: 'note',
  options: {
    maxDepth: { description: 'How many steps from SKILL.md a page may be.', type: 'integer', minimum: 1, default: 2 },
  },
  examples: {
    bad: [
      {
        title: 'Three steps down',
        body: 'Read `references/a.md`.',
        files: {
          'references/a.md': 'See [b](b.md).\n',
          'references/b.md': 'See [c](c.md).\n',
          'references/c.md': 'Mist daily.\n',
        },
      },
    ],
    good: [
      {
        title: 'Two steps down',
        body: 'Read `references/a.md`.',
        files: { 'references/a.md': 'See [b](b.md).\n', 'references/b.md': 'Mist daily.\n' },
      },
    ],
  },
  check(skill, { report, options }) {
    for (const [path, { depth, via }] of referencesOf(skill).reached) {
      if (depth !== options.maxDepth + 1 || !via || !path.endsWith('.md')) continue;
      report({
        file: via.page,
        span: via.mention,
        message: `${quote(path)} is ${depth} steps from SKILL.md, so the agent may never get to it.`,
        help: 'Name it in SKILL.md, with when to read it.',
      });
    }
  },
});
