import { defineRule, explainViolations, hidesFields } from '../../src/rule-api.ts';

const SOUND = 'name: fern-care\ndescription: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.\n';
const config = {
  schema: {
    required: ['license', 'metadata'],
    properties: { license: { enum: ['MIT', 'Apache-2.0'] }, metadata: { required: ['owner'] } },
  },
};

export default defineRule({
  id: 'frontmatter/team-schema',
  summary: "The frontmatter breaks the team's own schema.",
  why: "The config's `schema` is a JSON Schema that every skill's frontmatter must meet, as well as the built-in one. Use it to require an owner, or to limit licences.",
  severity: 'error',
  examples: {
    bad: [
      {
        title: 'Another licence, and no owner',
        config,
        frontmatter: `${SOUND}license: GPL-3.0\nmetadata:\n  team: greenhouse`,
      },
    ],
    good: [{ title: 'Both as required', config, frontmatter: `${SOUND}license: MIT\nmetadata:\n  owner: greenhouse` }],
  },
  check(skill, { report, teamSchema }) {
    if (!teamSchema || !skill.isReadable) return;
    const { data, quirks, locate } = skill.frontmatter;
    const isIncomplete = quirks.some((quirk) => hidesFields(skill.entry.text, quirk));
    for (const { keyword, path, part, message, help } of explainViolations(teamSchema({ ...data }), data)) {
      if (keyword === 'required' && isIncomplete) continue;
      report({
        span: locate(path, part),
        subject: `${keyword} ${path.join('.')}`,
        message: `${message} The team's schema does not allow that.`,
        help,
      });
    }
  },
});
