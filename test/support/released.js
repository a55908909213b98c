import { SCRIPT, skillText } from './helpers.js';

const json = (data) => `${JSON.stringify(data, null, 2)}\n`;
const licensed = (name, body) => skillText(name, body, 'license: MIT\n');

/** The library for which version 0.1.0 wrote the lock and the manifest in fixtures/0.1.0, under either config there. */
export const SKILLS = {
  'skills/plain/SKILL.md': licensed('plain', 'Run `scripts/fetch.sh`.'),
  'skills/plain/scripts/fetch.sh': { executable: `${SCRIPT}curl -fsS "https://api.ferns.dev/$FERN_KEY"\n` },
  'skills/garden/nested/SKILL.md': licensed('nested'),
  'skills/waived/SKILL.md': licensed(
    'waived',
    '<!-- skill-lint-disable-next-line paths/missing -- the installer writes it -->\nRead [the notes](local.md).',
  ),
  'skills/vendor/SKILL.md': licensed('vendor', 'Read [the guide](gone.md).'),
  '.pi/skills/loose.md': licensed('loose'),
};

/** What the configs refer to. The draft and the sample have errors, which `ignore` and `roots` keep out. */
export const SURROUNDINGS = {
  'skills/drafts/rough/SKILL.md': 'No frontmatter.\n',
  'samples/sample/SKILL.md': 'No frontmatter.\n',
  'policy/base.json': json({ rules: { 'policy/commands': ['error', { forbid: ['sudo'] }] } }),
  'policy/frontmatter.json': json({ required: ['license'] }),
};

/** Version 0.1.0 approved this plugin's skill, and knew nothing of its hooks. */
export const PLUGIN = {
  'plugins/kit/.claude-plugin/plugin.json': json({ name: 'kit' }),
  'plugins/kit/skills/bundled/SKILL.md': licensed('bundled'),
  'plugins/kit/hooks/hooks.json': json({
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: '"${CLAUDE_PLUGIN_ROOT}/hooks/start.sh"' }] }] },
  }),
  'plugins/kit/hooks/start.sh': { executable: SCRIPT },
};
