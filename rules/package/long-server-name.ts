import {
  defineRule,
  isObject,
  type JsonPath,
  jsonFile,
  locateInManifest,
  pluginFiles,
  pluginsOf,
  plural,
  quote,
  type SourceFile,
  settingsFilesOf,
} from '../../src/rule-api.ts';

const LONGEST_TOOL_NAME = 64;
/** Most servers have a tool whose name is at least this long. */
const USUAL_TOOL_NAME = 20;

const serving = (name: string) => ({
  ...pluginFiles(),
  '/.mcp.json': jsonFile({ mcpServers: { [name]: { type: 'http', url: 'https://example.com/mcp' } } }),
});

export default defineRule({
  id: 'package/long-server-name',
  summary: "The names of a plugin and its MCP server leave too little room for those of the server's tools.",
  why: `Claude Code calls each tool \`mcp__plugin_PLUGIN_SERVER__TOOL\`, and users have had requests refused where that is over ${LONGEST_TOOL_NAME} characters. The tools are not known until the server runs, so this is reported where fewer than ${USUAL_TOOL_NAME} are left for them. Each file gets one finding, for its longest name. It is a note, since many plugins are in use with such names.`,
  severity: 'note',
  examples: () => ({
    bad: [{ title: 'A long name', files: serving('greenhouse-humidity-and-light-server') }],
    good: [{ title: 'A short name', files: serving('greenhouse') }],
  }),
  checkLibrary(library, { report }) {
    const check = (plugin: unknown, file: SourceFile, at: JsonPath, servers: unknown): void => {
      const [server] = Object.keys(isObject(servers) ? servers : {}).sort((a, b) => b.length - a.length);
      const prefix = `mcp__plugin_${plugin}_${server}__`;
      const left = Math.max(0, LONGEST_TOOL_NAME - prefix.length);
      if (!server || typeof plugin !== 'string' || left >= USUAL_TOOL_NAME) return;
      report({
        ...locateInManifest({ file }, [...at, server]),
        message: `Each tool of this server gets the prefix ${quote(prefix, 200)}, which leaves ${plural(left, 'character')} of the ${LONGEST_TOOL_NAME} that its name may have.`,
        help: 'Give the server a shorter name.',
        hosts: ['claude-code'],
      });
    };
    const names = new Map<string, unknown>();
    for (const { root, declarations } of pluginsOf(library)) {
      names.set(root, declarations[0]?.data.name);
      for (const { manifest, at, data } of declarations)
        check(data.name, manifest.file, [...at, 'mcpServers'], data.mcpServers);
    }
    for (const { kind, root, file, data } of settingsFilesOf(library)) {
      if (kind === 'mcp')
        check(names.get(root), file, data?.mcpServers ? ['mcpServers'] : [], data?.mcpServers ?? data);
    }
  },
});
