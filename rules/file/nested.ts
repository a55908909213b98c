import { defineRule, posix, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'file/nested',
  summary: 'A SKILL.md lies inside another skill.',
  why: 'Hosts disagree. Most stop at the outer skill and never see this one, while those that scan every folder load it, even if it was only a sample. Uploads that hold two are refused.',
  severity: 'warning',
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [
      {
        title: 'A sample skill',
        files: {
          'examples/moss-care/SKILL.md':
            '---\nname: moss-care\ndescription: Revives dry moss. Use when the user has a terrarium.\n---\n\nMist it.\n',
        },
      },
    ],
    good: [{ title: 'A sample under another name', files: { 'examples/moss-care.md': '---\nname: moss-care\n---\n' } }],
  },
  check({ location }, { report }) {
    if (location.outer === undefined) return;
    report({
      cause: 'nested',
      message: `This skill lies inside the one in ${quote(posix.relative(location.boundary, location.outer) || '.')}, so some hosts load it and others never see it.`,
      help: 'Move it beside that skill. If it is only a sample, give the file another name.',
    });
  },
});
