import {
  defineRule,
  entryFaultsOf,
  isPassedOver,
  type JsonPath,
  jsonFile,
  type Library,
  locateInJson,
  type ManifestViolation,
  manifestsOf,
  manifestViolationsOf,
  type PackageFile,
  pluginFiles,
  type Report,
  type SettingsFile,
  type Severity,
  settingsFilesOf,
  strayKeysOf,
} from '../../src/rule-api.ts';
import { hookFiles, marketplace, piPackage } from './utils/examples.ts';

type Outcome = [result: string, severity: Severity];

/** Claude Code skips a faulty hook, unless it is one that could refuse a tool call. */
const isGuard = (event: string | undefined): boolean => event === 'PreToolUse' || event === 'PermissionRequest';
const SKIPS_HOOK: Outcome = ['Claude Code never runs the hook.', 'warning'];

function outcomeOf(kind: PackageFile['kind'] | 'hooks' | 'mcp', { path, event }: ManifestViolation): Outcome {
  if (kind === 'npm') return ['Pi ignores it.', 'warning'];
  if (kind === 'mcp') return ['Claude Code drops the server.', 'error'];
  if (kind === 'marketplace')
    return [`Claude Code refuses the ${path[0] === 'plugins' && path.length > 1 ? 'plugin' : 'marketplace'}.`, 'error'];
  if (event !== undefined && !isGuard(event)) return SKIPS_HOOK;
  return [`Claude Code refuses the ${kind === 'hooks' ? "plugin's hooks" : 'plugin'}.`, 'error'];
}

const reportOf = (
  { keyword, path, message, help }: ManifestViolation,
  [result, severity]: Outcome,
  isPi = false,
): Report => ({
  message: `${message} ${result}`,
  help,
  severity,
  subject: `${keyword} ${path.filter((step) => typeof step === 'string').join('.')}`,
  hosts: [isPi ? 'pi' : 'claude-code'],
});

const overlap = (one: JsonPath, other: JsonPath): boolean =>
  one.every((step, at) => at >= other.length || step === other[at]);

function violationsIn(library: Library, manifest: PackageFile): ManifestViolation[] {
  const { kind, data } = manifest;
  if (!data || (kind === 'npm' && data.pi === undefined)) return [];
  // A fault in the list of skills or in a local source is told in full by package/broken-entry.
  const told = entryFaultsOf(library).get(manifest) ?? [];
  return manifestViolationsOf(kind, data).filter(({ path }) => !told.some(({ at }) => overlap(at, path)));
}

const isGeminisEvent = (event = ''): boolean =>
  ['Before', 'After', 'PreCompress'].some((each) => event.startsWith(each));

/** Copilot reads Claude Code's manifest, but has a numbered format for hooks, in which the shell's name is the key. */
const isCopilots = ({ kind, data, file }: SettingsFile): boolean =>
  kind === 'hooks' && data?.version === 1 && file.text.includes('"bash":') && !file.text.includes('CLAUDE_');

/** A plugin that is also a Gemini extension keeps both hosts' hooks in one file, and each skips the other's events. */
function violationsInSettings({ tree }: Library, settings: SettingsFile): ManifestViolation[] {
  const { kind, data, root } = settings;
  const all = data && !isCopilots(settings) ? manifestViolationsOf(kind, data) : [];
  const isShared = all.length > 0 && tree.kindOf(`${root}/gemini-extension.json`) === 'file';
  return all.filter(({ event }) => !(isShared && isGeminisEvent(event)));
}

export default defineRule({
  id: 'package/schema',
  summary: 'A manifest, a hook or an MCP server has a field that its host refuses or ignores.',
  why: `One field of the wrong type keeps a whole plugin or marketplace from being installed. The files are checked against the schemas in \`schema/\`: plugin.json, marketplace.json, hooks (in their own files, in a manifest or in frontmatter), \`.mcp.json\` and the \`pi\` key of package.json.

What the host refuses is an error. A hook that it skips, a key that Pi ignores, and a manifest that the marketplace above it does not lead to, are warnings. Fields that the schemas do not know are left alone, since hosts keep adding them, unless they are a slip for a component, such as \`mcp_servers\`. So are Gemini's hook events in a plugin that has a \`gemini-extension.json\`, and a file of hooks in Copilot's own format.`,
  severity: 'error',
  examples: () => ({
    bad: [
      { title: "An author in npm's form", files: pluginFiles({ author: 'Garden Club' }) },
      {
        title: 'A source with "type" in place of "source"',
        files: marketplace({ source: { type: 'github', repo: 'club/garden' } }),
      },
      { title: 'A misspelt event', files: hookFiles('date', 'SessionBegin') },
      {
        title: 'A server with no type',
        files: { ...pluginFiles(), '/.mcp.json': jsonFile({ soil: { url: 'https://example.com/mcp' } }) },
      },
      { title: 'One extension, not in a list', files: piPackage({ skills: ['./skills'], extensions: './index.ts' }) },
    ],
    good: [
      { title: 'A field of a newer host', files: pluginFiles({ author: { name: 'Garden Club' }, colour: 'green' }) },
    ],
  }),
  check({ frontmatter, hosts }, { report }) {
    const { hooks } = frontmatter.data;
    // The frontmatter's own schema says that it must be a map.
    if (typeof hooks !== 'object' || hooks === null || Array.isArray(hooks) || !hosts.judged.includes('claude-code'))
      return;
    for (const violation of manifestViolationsOf('hooks', { hooks }))
      report({ ...reportOf(violation, SKIPS_HOOK), span: frontmatter.locate(violation.path, violation.part) });
  },
  checkLibrary(library, { report }) {
    const checked = [
      ...[...manifestsOf(library).keys()].map((manifest) => ({
        ...manifest,
        violations: violationsIn(library, manifest),
        isIdle: isPassedOver(library, manifest),
      })),
      ...settingsFilesOf(library).map((each) => ({
        ...each,
        violations: violationsInSettings(library, each),
        isIdle: false,
      })),
    ];
    for (const { kind, file, data = {}, violations, isIdle } of checked) {
      for (const { key, ...stray } of kind === 'plugin' ? strayKeysOf(data) : [])
        report({ ...stray, file, span: locateInJson(file, [key]), severity: 'warning', hosts: ['claude-code'] });
      for (const violation of violations) {
        const found = reportOf(violation, outcomeOf(kind, violation), kind === 'npm');
        // The items of a list are mostly all written in the same wrong way.
        const convention = `${found.subject} ${file.absolute}`;
        report({
          ...found,
          ...(isIdle && { severity: 'warning' }),
          convention,
          file,
          span: locateInJson(file, violation.path),
        });
      }
    }
  },
});
