import { defineRule, HOST_FIELDS, listOf, misspeltFields, quote, STANDARD_FIELDS } from '../../src/rule-api.ts';

const SOUND = 'name: fern-care\ndescription: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.\n';

export default defineRule({
  id: 'hosts/ignored-field',
  summary: 'A field has no effect on some hosts, or on any.',
  why: `The skill loads, but without what the field asks for. The one that matters most is \`disable-model-invocation\`: Codex,
Gemini CLI and OpenCode still offer such a skill to the model. Fields that no host reads belong under \`metadata\`.`,
  severity: 'note',
  examples: {
    bad: [
      { title: 'Hidden on some hosts only', frontmatter: `${SOUND}disable-model-invocation: true` },
      { title: 'A field that no host reads', frontmatter: `${SOUND}author: greenhouse` },
    ],
    good: [
      { title: 'A field of the only host', config: { hosts: ['claude-code'] }, frontmatter: `${SOUND}context: fork` },
    ],
  },
  check(skill, { report, wantsNotes, teamSchema }) {
    if (!wantsNotes) return;
    const { data, locate } = skill.frontmatter;
    // The installer acts on no field, and the other two refuse the skill outright.
    const agents = skill.hosts.judged.filter((host) => host !== 'skills' && host !== 'spec' && host !== 'claude-api');
    const misspelt = new Map(misspeltFields(data));
    const keys = Object.keys(data).filter((key) => !STANDARD_FIELDS.includes(key) && !misspelt.has(key));
    for (const key of keys) {
      const readers = HOST_FIELDS.get(key);
      const hosts = readers ? agents.filter((host) => !readers.includes(host)) : [];
      if (!hosts.length) continue;
      const hasCodexForm = key === 'disable-model-invocation' && hosts.includes('codex');
      report({
        span: locate([key], 'key'),
        hosts,
        message: `\`${key}\` has no effect on ${listOf(hosts)}.`,
        help: `Make sure that the skill works without it.${hasCodexForm ? ' For Codex, set `policy.allow_implicit_invocation` in agents/openai.yaml.' : ''}`,
      });
    }
    // A team with a schema of its own has chosen its fields.
    const unknown = teamSchema || !agents.length ? [] : keys.filter((key) => !HOST_FIELDS.has(key));
    if (!unknown.length) return;
    report({
      span: locate(unknown.slice(0, 1), 'key'),
      members: unknown,
      message: `No known host reads ${listOf(
        unknown.map((key) => quote(key, 40)),
        6,
        'or',
      )}.`,
      help: 'Put fields of your own under `metadata`, which every host accepts.',
    });
  },
});
