// Plugins and marketplaces with one oddity each, for Claude Code to judge. Each case is `{ id, files }`.
import fs from 'node:fs';
import path from 'node:path';

export const VERDICTS_FILE = path.join(import.meta.dirname, '../cases/claude-manifests.txt');

const PLUGIN = '.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';
const page = (name) =>
  `---\nname: ${name}\ndescription: Sorts seeds. Use when the user has a packet.\n---\n\nSort them.\n`;
const run = { type: 'command', command: 'date' };
const onStop = (hook) => ({ Stop: [{ hooks: [hook] }] });
const author = { name: 'Garden Club' };
const plugin = { name: 'garden', version: '1.0.0', description: 'Skills for a garden.', author };
const entry = { name: 'garden', source: './' };
const marketplace = { name: 'nursery', description: 'Plugins for a garden.', owner: author, plugins: [entry] };
const FILES = {
  [PLUGIN]: plugin,
  'skills/sow/SKILL.md': page('sow'),
  'more/weed.md': page('weed'),
  'more/hooks.json': { hooks: onStop(run) },
  'more/servers.json': { mcpServers: { soil: { command: 'soil' } } },
};

/** One object for each value of each key. `undefined` leaves the key out. */
const each = (table) => Object.entries(table).flatMap(([key, values]) => values.map((value) => ({ [key]: value })));

const METADATA = {
  name: [undefined, '', 'Garden', 'my garden', 'my_garden', 'a/b', 'a.b', '@club/garden', 'a:b', 5],
  displayName: ['Garden', 5],
  version: ['1', 'v1.0', 1, null],
  description: ['', ['a'], null],
  author: ['Club', {}, { name: '' }, { name: 'A', email: 5 }, { name: 'A', url: 'club', github: 'a' }, [author]],
  homepage: ['https://example.com', 'example.com', '', {}],
  repository: ['club/garden', { url: 'https://example.com' }],
  license: ['MIT', { type: 'MIT' }],
  keywords: [['a'], 'a, b', [5]],
  dependencies: [
    ['soil'],
    ['soil@nursery'],
    [{ name: 'soil', version: '^1' }],
    [{ version: '1' }],
    { soil: '1' },
    'soil',
    ['a b'],
  ],
  unheardOf: [1],
};
const COMPONENTS = {
  skills: ['./skills', ['./'], ['./skills/sow'], 'skills', './gone', [{ name: 'sow' }], {}, [], '../skills'],
  commands: [
    './more',
    ['./more/weed.md'],
    'more',
    './gone',
    ['./more/*.md'],
    [{ name: 'weed' }],
    '../more',
    true,
    '.',
    './',
    { weed: { source: './more/weed.md' } },
    { weed: { content: 'Weed.' } },
    { weed: './more/weed.md' },
    { weed: { source: './gone.md' } },
    { weed: {} },
  ],
  agents: [
    './more',
    './more/',
    './more/weed.md',
    ['./more/weed.md'],
    ['./more'],
    ['more/weed.md'],
    ['./gone.md'],
    [{ name: 'weed' }],
    {},
  ],
  outputStyles: ['./more', 'more', './gone', 5],
  hooks: [
    './more/hooks.json',
    ['./more/hooks.json'],
    './more',
    'more/hooks.json',
    './gone.json',
    ['./more/hooks.json', './more/hooks.json'],
    onStop(run),
    [onStop(run)],
    { hooks: onStop(run) },
    { Stopp: [] },
    { Stop: [run] },
    { Stop: 'date' },
    onStop({ type: 'command' }),
    [{ event: 'Stop', command: 'date' }],
    true,
  ],
  mcpServers: [
    './more/servers.json',
    ['./more/servers.json'],
    'more/servers.json',
    './gone.json',
    './more',
    'https://example.com/a.mcpb',
    ['soil'],
    { soil: { command: 'soil' } },
    { soil: { url: 'https://example.com' } },
    { soil: { command: 'soil', args: 'a' } },
    { soil: {} },
    { mcpServers: { soil: { command: 'soil' } } },
    [{ name: 'soil', command: 'soil' }],
  ],
  lspServers: [
    { go: { command: 'gopls', extensionToLanguage: { '.go': 'go' } } },
    { go: { command: 'gopls' } },
    './gone.json',
  ],
};
const PLUGIN_ONLY = {
  userConfig: [
    { key: { type: 'string', title: 'Key', description: 'A key.' } },
    { key: { description: 'A key.' } },
    { key: { type: 'text', title: 'Key', description: 'A key.' } },
    { key: { type: 'string', title: 'Key' } },
    [],
  ],
  plugins: [[entry]],
  category: ['tools'],
  strict: [false],
  source: ['./'],
  settings: [{}, 'a'],
};
const ENTRY_ONLY = {
  source: [
    undefined,
    '.',
    'plugins/garden',
    './gone',
    '../garden',
    'https://example.com/garden.git',
    5,
    {},
    { source: 'github', repo: 'club/garden' },
    { source: 'github' },
    { source: 'github', url: 'https://example.com' },
    { source: 'github', repo: 'club/garden', sha: 'abc' },
    { source: 'github', repo: 'club/garden', ref: 5 },
    { type: 'github', repo: 'club/garden' },
    { source: 'url', url: 'https://example.com/garden.git' },
    { source: 'url' },
    { source: 'git', url: 'https://example.com/garden.git' },
    { source: 'git-subdir', url: 'club/garden', path: 'a' },
    { source: 'git-subdir', url: 'club/garden' },
    { source: 'npm', package: 'garden' },
    { source: 'npm' },
    { source: 'pip', package: 'garden' },
    { source: 'archive', url: 'https://example.com/a.zip' },
    { source: 'command', command: 'date' },
    { source: 'local', path: './' },
    { source: 'directory', path: './' },
    { source: './' },
  ],
  category: ['tools', ['tools']],
  tags: [['a'], 'a'],
  strict: [true, 'false'],
  version: ['2.0.0'],
  name: ['orchard'],
};
const MARKETPLACE_FIELDS = {
  name: [
    undefined,
    '',
    'My Nursery',
    'Nursery',
    'a/b',
    'a..b',
    5,
    'claude-plugins-official',
    'anthropic-plugins',
    'agent-skills',
    'official-claude-plugins',
    'claude-skills',
    'claude-code-plugins',
    'claude-code-marketplace',
    'anthropic-marketplace',
    'anthropic-agent-skills',
    'claude-community',
    'claude-plugins-community',
    'knowledge-work-plugins',
    'life-sciences',
    'inline',
    'builtin',
    'pépinière',
  ],
  owner: [undefined, 'Club', {}, { name: '' }, { name: 'A', email: 5 }],
  plugins: [undefined, [], {}, ['./'], [entry, entry]],
  description: [5],
  version: ['1', 1],
  metadata: [
    { description: 'A.', version: '1', pluginRoot: './' },
    { version: 1 },
    { description: 5 },
    { other: 1 },
    'a',
  ],
  author: [author],
  unheardOf: [1],
};
const HOOKS = [
  run,
  'date',
  {},
  { command: 'date' },
  { type: 'command' },
  { type: 'script', command: 'date' },
  { type: 'prompt', prompt: 'Check.' },
  { type: 'prompt' },
  { type: 'agent', prompt: 'Check.' },
  { type: 'http', url: 'https://example.com' },
  { type: 'http' },
  { type: 'mcp_tool', server: 'a', tool: 'b' },
  { type: 'mcp_tool' },
  ...each({
    command: ['', ['date'], '${CLAUDE_PLUGIN_ROOT}/more/weed.md', 'cat "${CLAUDE_PLUGIN_ROOT}/more/weed.md"'],
    args: [['-u'], '-u'],
    timeout: [5, 0.5, '5', 0],
    async: [true, 'true'],
    shell: ['bash', 'zsh'],
    once: ['yes'],
    if: ['Bash(git *)', 5],
    statusMessage: [5],
    unheardOf: [1],
  }).map((field) => ({ ...run, ...field })),
];
const { enum: EVENTS } = JSON.parse(
  fs.readFileSync(path.join(import.meta.dirname, '../../schema/hooks.schema.json'), 'utf8'),
).definitions.events.propertyNames;
const HOOK_FILES = [
  { hooks: Object.fromEntries(EVENTS.map((event) => [event, []])) },
  {},
  [],
  onStop(run),
  { hooks: {} },
  { hooks: [] },
  { hooks: [{ event: 'Stop', command: 'date' }] },
  { description: 'A.', hooks: onStop(run) },
  { description: 5, hooks: onStop(run) },
  { version: 1, hooks: onStop(run) },
  { hooks: { stop: [{ hooks: [run] }] } },
  { hooks: { PreCommit: [] } },
  { hooks: { Stop: { hooks: [run] } } },
  { hooks: { Stop: [run] } },
  { hooks: { Stop: ['date'] } },
  { hooks: { PreToolUse: [run] } },
  { hooks: { PreToolUse: [{ hooks: [{ type: 'command' }] }] } },
  { hooks: { PreToolUse: {} } },
  { hooks: { PermissionRequest: [run] } },
  { hooks: { UserPromptSubmit: [run] } },
  ...each({ matcher: ['*', '', { tool: 'Bash' }, ['Bash'], null], hooks: [run, []], description: ['A.'] }).map(
    (field) => ({ hooks: { PostToolUse: [{ hooks: [run], ...field }] } }),
  ),
  ...HOOKS.map((hook) => ({ hooks: onStop(hook) })),
];
const SERVERS = [
  'soil',
  {},
  { command: 'soil' },
  { command: '' },
  { command: ['soil'] },
  { command: 'soil', args: 'a' },
  { command: 'soil', args: [5] },
  { command: 'soil', env: { A: 5 } },
  { command: 'soil', env: [] },
  { command: 'soil', unheardOf: 1 },
  { type: 'stdio', command: 'soil' },
  { type: 'stdio' },
  { type: 'local', command: 'soil' },
  { url: 'https://example.com' },
  { type: 'http' },
  { type: 'http', url: '${SOIL_URL}' },
  ...['http', 'sse', 'ws', 'streamable-http', 'streamableHttp', 'url', 'remote'].map((type) => ({
    type,
    url: 'https://example.com',
  })),
  { type: 'http', url: 'https://example.com', headers: { A: 5 } },
];

const cases = (label, variants, filesOf) =>
  variants.map((variant) => {
    const files = Object.entries({ ...FILES, ...filesOf(variant) });
    return {
      id: `${label} ${JSON.stringify(variant, (_, value) => (value === undefined ? '(absent)' : value))}`,
      files: Object.fromEntries(
        files.map(([name, data]) => [name, typeof data === 'string' ? data : JSON.stringify(data, null, 2)]),
      ),
    };
  });

export const manifestCases = () => [
  ...cases('plugin', [METADATA, COMPONENTS, PLUGIN_ONLY].flatMap(each), (field) => ({
    [PLUGIN]: { ...plugin, ...field },
  })),
  ...cases('beside hooks/hooks.json', each({ hooks: ['./hooks/hooks.json', './more/hooks.json'] }), (field) => ({
    [PLUGIN]: { ...plugin, ...field },
    'hooks/hooks.json': { hooks: onStop(run) },
  })),
  ...cases('marketplace', each(MARKETPLACE_FIELDS), (field) => ({ [MARKETPLACE]: { ...marketplace, ...field } })),
  ...cases('entry', [METADATA, COMPONENTS, ENTRY_ONLY].flatMap(each), (field) => ({
    [MARKETPLACE]: { ...marketplace, plugins: [{ ...entry, ...field }] },
  })),
  ...cases('hooks', HOOK_FILES, (data) => ({ 'hooks/hooks.json': data })),
  ...cases(
    'servers',
    [
      ...SERVERS.map((soil) => ({ mcpServers: { soil } })),
      {},
      [],
      { mcpServers: [] },
      { soil: { command: 'soil' } },
      { soil: { url: 'https://example.com' } },
      { servers: { soil: { command: 'soil' } } },
      { $schema: 'a', soil: { command: 'soil' } },
    ],
    (data) => ({ '.mcp.json': data }),
  ),
];

/** What Claude Code made of each case, by its id: `accepts`, `warns` or `refuses`. */
export function recordedVerdicts() {
  const lines = fs.readFileSync(VERDICTS_FILE, 'utf8').trimEnd().split('\n');
  return new Map(lines.map((line) => line.split('\t').reverse()));
}
