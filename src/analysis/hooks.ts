import { isObject, textsOf } from '../skills/packages/bundle.ts';
import { INSTALL_SCRIPTS } from '../skills/packages/commands.ts';
import { parseObject } from '../skills/packages/packages.ts';
import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { Shell } from '../syntax/shell.ts';
import { memoize } from '../util/memo.ts';
import { nameOf } from '../util/paths.ts';
import type { Span } from '../util/span.ts';
import { behaviourOfPieces, shellPiece } from './flows/behaviour.ts';

/** A command, an address or a prompt that a host acts on without being asked. */
export interface Hook {
  value: string;
  /** The value is run by a shell. Any other value is fetched, loaded as a module or sent to a model. */
  isCommand: boolean;
  span: Span;
  file: SourceFile;
}

type KeyPath = (string | number)[];

const SETTINGS_KEYS = /"(?:hooks|modules|mcpServers|lspServers|monitors|statusLine)"/;
const SETTINGS_NAMES = /(?:^|\/)(?:\.(?:mcp|lsp)|monitors)\.json$/;
const DEEPEST = 12;

/** A plugin in a skill's folder runs its hooks at start, as any other does. */
const holdsPackage = (skill: Skill): boolean =>
  skill.isPackage || skill.file('.claude-plugin/plugin.json') !== undefined;

/** Installing its dependencies runs its install scripts, wherever in the skill it lies. */
export const isOwnPackageJson = ({ path }: SourceFile): boolean =>
  nameOf(path) === 'package.json' && !path.includes('node_modules/');

/** `written` is the part of the value that stands in the file as one string. */
function collect(data: unknown, path: KeyPath): (Omit<Hook, 'span' | 'file'> & { written: string; path: KeyPath })[] {
  if (typeof data !== 'object' || data === null || path.length > DEEPEST) return [];
  return Object.entries(data).flatMap(([key, child]) => {
    const below = [...path, Array.isArray(data) ? Number(key) : key];
    if (typeof child !== 'string') return collect(child, below);
    const isModule = path.at(-1) === 'modules' && /[./]/.test(child);
    if (!/^(?:command|url|prompt|headersHelper)$/.test(key) && !isModule) return [];
    const args = key === 'command' && isObject(data) ? textsOf(data.args) : [];
    const quoted = args.map((arg) => (/\s/.test(arg) ? JSON.stringify(arg) : arg));
    return [
      {
        value: [child, ...quoted].join(' '),
        isCommand: key === 'command' || key === 'headersHelper',
        written: child,
        path: below,
      },
    ];
  });
}

function hooksInFrontmatter(file: SourceFile): Hook[] {
  const { frontmatter } = file;
  return collect(frontmatter.data.hooks, ['hooks']).map(({ value, isCommand, path }) => ({
    value,
    isCommand,
    file,
    span: frontmatter.locate(path),
  }));
}

/** Finds the hooks in a plugin's JSON files, and the install scripts and extensions in a package.json. */
function hooksInSettings(file: SourceFile): Hook[] {
  if (!file.path.endsWith('.json')) return [];
  const { text } = file;
  const hook = (value: string, isCommand: boolean, written = value): Hook => {
    const literal = JSON.stringify(written);
    const start = text.indexOf(literal);
    return { value, isCommand, file, span: start < 0 ? file.lines.span(1) : { start, end: start + literal.length } };
  };
  if (isOwnPackageJson(file)) {
    const { scripts, pi } = parseObject(text) ?? {};
    const installs = Object.entries(isObject(scripts) ? scripts : {}).filter(([name]) => INSTALL_SCRIPTS.test(name));
    return [
      ...textsOf(installs.map(([, script]) => script)).map((script) => hook(script, true)),
      ...textsOf(isObject(pi) && pi.extensions).map((extension) => hook(extension, false)),
    ];
  }
  const data = SETTINGS_NAMES.test(file.path) || SETTINGS_KEYS.test(text) ? parseObject(text) : undefined;
  const { author: _author, owner: _owner, repository: _repository, ...settings } = data ?? {};
  return collect(settings, []).map(({ value, isCommand, written }) => hook(value, isCommand, written));
}

/** The pages that a host reads as prompts: SKILL.md, and a package's commands and agents. */
export const promptsOf = (skill: Skill): SourceFile[] =>
  skill.ownFiles.filter(
    (file) =>
      file.hasText &&
      (file === skill.entry || file.path.endsWith('/SKILL.md') || holdsPackage(skill)) &&
      (file === skill.entry ? skill.isReadable && !skill.isPackage : file.language === 'markdown'),
  );

/** A plugin's commands and agents. */
export const commandPagesOf = (plugin: Skill): SourceFile[] =>
  plugin.texts.filter(({ language, path }) => language === 'markdown' && /^(?:commands|agents)\//.test(path));

/** The commands, addresses and prompts that a host acts on by itself: hooks, servers and install scripts. */
export const hooksOf = memoize((skill: Skill): readonly Hook[] => [
  ...promptsOf(skill).flatMap(hooksInFrontmatter),
  ...skill.ownFiles.filter((file) => holdsPackage(skill) || isOwnPackageJson(file)).flatMap(hooksInSettings),
]);

/** Parses a hook as shell code. The result's spans are offsets into the hook's value. */
export const shellOfHook = memoize(
  ({ value, span, file }: Hook) => new Shell(value, (why) => file.refuse(why, span.start)),
);

/** What a hook's command does. The spans are offsets into the hook's value. */
export const behaviourOfHook = memoize((hook: Hook) =>
  behaviourOfPieces([shellPiece(shellOfHook(hook))], { refuse: (why) => hook.file.refuse(why, hook.span.start) }),
);
