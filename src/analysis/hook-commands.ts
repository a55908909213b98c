import type { EntryKind } from '../fs/tree.ts';
import { isObject, type JsonPath, realPathIn, textsOf } from '../skills/packages/bundle.ts';
import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { locateInJson } from '../syntax/json.ts';
import { absolute, relative } from '../util/paths.ts';
import type { Span } from '../util/span.ts';
import type { LibraryContents } from './library.ts';
import { isYetToCome } from './package-entries.ts';
import { pluginsOf, settingsFilesOf } from './plugins.ts';

/** A command that Claude Code starts for a hook or an MCP server. */
export interface HookCommand {
  file: SourceFile;
  /** Where it stands. This costs a parse, so it is a function. */
  locate(): Span | undefined;
  kind: 'hook' | 'server';
  command: string;
  /** Set where no shell reads the command, which is then only the program. */
  args: string[] | undefined;
  /** For a hook on an event about tools, which tools it is for. */
  matcher?: string;
  /** What lies at a path from the plugin's root. It is `unknown` outside the plugin and in what a build makes. */
  probe(path: string): EntryKind | 'none' | 'unknown';
  /** For a hook in frontmatter, whether the skill holds a file at this path. */
  isBesidePage?(path: string): boolean;
}

type Found = Pick<HookCommand, 'kind' | 'command' | 'args' | 'matcher'> & { at: JsonPath };

const DEEPEST = 6;
const TOOL_EVENTS = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'PermissionRequest'];

function commandsIn(kind: HookCommand['kind'], value: unknown, at: JsonPath, depth = 0): Found[] {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return [];
  if (!isObject(value) || typeof value.command !== 'string') {
    const found = Object.entries(value).flatMap(([key, child]) =>
      commandsIn(kind, child, [...at, Array.isArray(value) ? Number(key) : key], depth + 1),
    );
    const matcher = isObject(value) && TOOL_EVENTS.includes(String(at.at(-2))) ? value.matcher : undefined;
    return typeof matcher === 'string' ? found.map((each) => ({ ...each, matcher })) : found;
  }
  // A server that its author has switched off is not meant to start.
  if (value.shell === 'powershell' || (kind === 'server' && value.disabled === true)) return [];
  const args = kind === 'server' || value.args !== undefined ? textsOf(value.args) : undefined;
  return [{ kind, command: value.command, args, at: [...at, 'command'] }];
}

/** The commands in the manifests, hook files and server files of each plugin. */
export function pluginCommandsOf(library: LibraryContents): HookCommand[] {
  const { tree } = library;
  const placed = (file: SourceFile, root: string, found: Found[]): HookCommand[] =>
    found.map(({ at, ...command }) => ({
      ...command,
      file,
      locate: () => locateInJson(file, at),
      probe(written) {
        const path = realPathIn(tree, root, absolute(root, written));
        if (path === undefined) return 'unknown';
        return tree.kindOf(path) ?? (isYetToCome(tree, root, path) || tree.isIgnored(path) ? 'unknown' : 'none');
      },
    }));
  return [
    ...settingsFilesOf(library).flatMap(({ kind, file, root, data }) =>
      placed(file, root, commandsIn(kind === 'mcp' ? 'server' : 'hook', data, [])),
    ),
    ...pluginsOf(library).flatMap(({ root, declarations }) =>
      declarations.flatMap(({ manifest, at, data }) =>
        placed(manifest.file, root, [
          ...commandsIn('hook', data.hooks, [...at, 'hooks']),
          ...commandsIn('server', data.mcpServers, [...at, 'mcpServers']),
        ]),
      ),
    ),
  ];
}

/** The commands of the hooks in a skill's frontmatter. */
export function frontmatterCommandsOf(skill: Skill): HookCommand[] {
  const { frontmatter, entry, placement, location } = skill;
  const [root] = placement.packageRoots;
  return commandsIn('hook', frontmatter.data.hooks, ['hooks']).map(({ at, ...command }) => ({
    ...command,
    file: entry,
    locate: () => frontmatter.locate(at),
    isBesidePage: (path) => skill.file(path.replace(/^\.\//, '')) !== undefined,
    probe(path) {
      const kind = root === undefined ? 'beyond' : skill.probe(relative(location.folder, absolute(root, path)));
      return kind === 'beyond' ? 'unknown' : kind;
    },
  }));
}
