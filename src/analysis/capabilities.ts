import type { Capabilities } from '../approval/types.ts';
import { isObject } from '../skills/packages/bundle.ts';
import { parseObject } from '../skills/packages/packages.ts';
import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { shellFences, shellOf } from '../syntax/embedded-shell.ts';
import { locateInJson } from '../syntax/json.ts';
import { spanOf } from '../syntax/markdown.ts';
import type { Shell } from '../syntax/shell.ts';
import { variablesSetBy } from '../syntax/shell-variables.ts';
import { LIMITS } from '../util/limits.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import { redact } from '../util/secrets.ts';
import { type Span, spanOfMatch } from '../util/span.ts';
import { SECRET_MARGIN, sortedUnique } from '../util/wording.ts';
import { externalImportsOf } from './external-imports.ts';
import { hostOf, isUrl } from './flows/addresses.ts';
import { behaviourOf, behaviourOfPieces, hostsOf, isTraced, shellPiece } from './flows/behaviour.ts';
import type { Behaviour } from './flows/effects.ts';
import { startsWithAny } from './flows/names.ts';
import { isKnownProgram } from './flows/programs/index.ts';
import { behaviourOfHook, type Hook, hooksOf, isOwnPackageJson, promptsOf, shellOfHook } from './hooks.ts';
import { scriptFactsOf } from './script-facts/index.ts';
import type { NamedFact } from './script-facts/types.ts';
import { hostsIn } from './script-facts/urls.ts';

interface Use {
  kind: keyof Capabilities;
  value: string;
  span: Span;
}

interface CapabilityUse extends Use {
  file: SourceFile;
}

const TOOL = /[^\s,()]{1,200}(?:\([^)]{0,1000}\))?/g;
/** Claude Code finds these commands in the raw text, so they are not sought in the Markdown tree. */
const INJECTION = /(?<!\S)!`([^`]{1,10000})`/g;
const INLINE_DOWNLOAD = /`(?:curl|wget) /g;

/** npm's shorthand for a repository, as in `owner/name` or `gitlab:owner/name`. */
const FORGE = /^(?:(github|gitlab|bitbucket|gist):|\w[\w.-]{0,99}\/[\w.-]{1,100}(?:#|$))/;
const FORGE_HOSTS: Record<string, string> = {
  gitlab: 'gitlab.com',
  bitbucket: 'bitbucket.org',
  gist: 'gist.github.com',
};

export function toolsGranted({ frontmatter }: Pick<SourceFile, 'frontmatter'>): Use[] {
  const span = frontmatter.locate(['allowed-tools']);
  return [frontmatter.data['allowed-tools']]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? (item.match(TOOL) ?? []) : []))
    .map((value) => ({ kind: 'tools', value, span }));
}

const asUses = (kind: Use['kind'], facts: readonly NamedFact[]): Use[] =>
  facts.map(({ name, span }) => ({ kind, value: name, span }));

const usesOf = (behaviour: Behaviour): Use[] => [
  ...asUses('commands', behaviour.commands),
  ...asUses('hosts', hostsOf(behaviour)),
  ...asUses('variables', behaviour.variables),
  ...asUses('credentials', behaviour.credentials),
  ...asUses('persistence', behaviour.persistence),
];

/** By convention, a shell variable in lower case is the script's own, unless it sets a proxy. */
const variablesIn = (script: SourceFile | Shell): Use[] =>
  asUses('variables', scriptFactsOf(script).environmentReads).filter(
    ({ value }) => !/[a-z]/.test(value) || value.endsWith('_proxy'),
  );

function usesOfHook(hook: Hook): CapabilityUse[] {
  const { value, isCommand, span, file } = hook;
  const uses = isCommand ? usesOf(behaviourOfHook(hook)) : asUses('hosts', isUrl(value) ? hostsIn(value) : []);
  const own: Use = { kind: 'onLoad', value, span };
  return [own, ...uses, ...variablesIn(shellOfHook(hook))].map((use) => ({ ...use, span, file }));
}

function usesOnLoad(skill: Skill): CapabilityUse[] {
  const prompts = promptsOf(skill);
  const injected = prompts.flatMap((file) =>
    [...file.text.matchAll(INJECTION)]
      .filter(({ index }) => index >= file.frontmatter.bodyStart)
      .map((match) => ({ value: match[1] as string, isCommand: true, span: spanOfMatch(match), file })),
  );
  return [
    ...[...hooksOf(skill), ...injected].flatMap(usesOfHook),
    ...prompts.flatMap((file) =>
      shellFences(file.markdown)
        .filter(({ lang }) => lang === '!')
        .map((node): CapabilityUse => ({ kind: 'onLoad', value: node.value, span: spanOf(node), file })),
    ),
  ];
}

/** Fences hold prose and output too. Some file systems ignore case, so `Curl` still counts. */
const opensSentence = (name: string): boolean =>
  /^[A-Z](?:[a-z]+|[A-Z]+)$/.test(name) && !['Rscript', 'Xvfb'].includes(name) && !isKnownProgram(name.toLowerCase());

/** A page's fences are read as one session: what an earlier one sets or defines, a later one may use. */
function usesInPage(file: SourceFile): Use[] {
  const shells = shellFences(file.markdown).map((node) => shellOf(file, node));
  file.markdown.visit(
    { inlineCode: (node) => startsWithAny(node.value, 'curl ', 'wget ') && shells.push(shellOf(file, node)) },
    INLINE_DOWNLOAD,
  );
  const functions = new Set(shells.flatMap((shell) => shell.functionNames));
  const traced = usesOf(behaviourOfPieces(shells.map(shellPiece), file));
  // The host fills in $ARGUMENTS before any shell sees it.
  const set = new Set(['ARGUMENTS']);
  const variables = shells.flatMap((shell) => {
    const uses = variablesIn(shell).filter(({ value }) => !set.has(value));
    for (const name of variablesSetBy(shell).keys()) if (!isExported(shell, name)) set.add(name);
    return uses;
  });
  return [
    ...traced.filter(({ kind, value }) => kind !== 'commands' || !(functions.has(value) || opensSentence(value))),
    ...variables,
  ];
}

const exportsOf = memoize((shell: Shell) => {
  const exported = shell.commands.filter(({ name }) => name === 'export').flatMap(({ node }) => node.args);
  return new Set(exported.map((arg) => (arg.type === 'Assignment' ? arg.name : arg.value)));
});

/** A page that says `export TOKEN=...` is telling the user which variable it will read. */
const isExported = (shell: Shell, name: string): boolean => exportsOf(shell).has(name);

/** The functions of all the skill's shell scripts, since one script may source another. */
const sharedFunctions = memoize(
  (skill: Skill) =>
    new Set(
      skill.ownFiles.flatMap((file) => (file.hasText && file.language === 'shell' ? file.shell.functionNames : [])),
    ),
);

/** An address that one script keeps may be contacted by another, which imports or sources it. */
const contactsUnknownHost = memoize((skill: Skill) =>
  skill.ownFiles.some((file) => file.hasText && file.isScript && behaviourOf(file).contactsUnknownHost),
);

function usesInScript(skill: Skill, file: SourceFile): Use[] {
  if (!isTraced(file)) {
    const { commands, networkHosts, environmentReads } = scriptFactsOf({ language: 'other-script', text: file.text });
    return [
      ...asUses('commands', commands),
      ...asUses('hosts', networkHosts),
      ...asUses('variables', environmentReads),
    ];
  }
  const uses = usesOf({ ...behaviourOf(file), contactsUnknownHost: contactsUnknownHost(skill) });
  if (file.language !== 'shell') return [...uses, ...asUses('imports', externalImportsOf(skill, file))];
  const sources = file.shell.commands.some(({ name }) => name === 'source' || name === '.');
  const own = new Set(file.shell.functionNames);
  const isFunction = (name: string): boolean =>
    own.has(name) || ((sources || name.includes('_')) && sharedFunctions(skill).has(name));
  return [...uses.filter(({ kind, value }) => kind !== 'commands' || !isFunction(value)), ...variablesIn(file)];
}

/** A dependency from git or from an address is code that no registry has seen. */
function usesInPackageJson(file: SourceFile): Use[] {
  const manifest = parseObject(file.text) ?? {};
  return ['dependencies', 'devDependencies', 'optionalDependencies'].flatMap((key) =>
    Object.entries(isObject(manifest[key]) ? manifest[key] : {}).flatMap(([name, source]): Use[] => {
      if (typeof source !== 'string') return [];
      const forge = FORGE.exec(source);
      const host = forge
        ? (FORGE_HOSTS[forge[1] ?? ''] ?? 'github.com')
        : (isUrl(source) || source.startsWith('git@')) && hostOf(source);
      if (!host) return [];
      const span = locateInJson(file, [key, name]) ?? file.lines.span(1);
      return [
        { kind: 'imports', value: `${name} from ${source}`, span },
        { kind: 'hosts', value: host, span },
      ];
    }),
  );
}

function usesInFile(skill: Skill, file: SourceFile): Use[] {
  if (file.language === 'markdown') return usesInPage(file);
  if (isOwnPackageJson(file)) return usesInPackageJson(file);
  return file.isScript ? usesInScript(skill, file) : [];
}

/** One line, with no secret in it, that reads the same from a checkout with CRLF. */
function presentable(value: string): string {
  const line = value.trim().replace(/\s+/g, ' ');
  const safe = redact(line.slice(0, LIMITS.capabilityLength + SECRET_MARGIN));
  if (safe.length <= LIMITS.capabilityLength) return safe;
  return `${safe.slice(0, LIMITS.capabilityLength - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** Every use of a capability, where it stands. A value that is used twice comes twice. */
export const capabilityUses = memoize((skill: Skill): readonly CapabilityUse[] => {
  const shown = new Map<string, string>();
  const placed = (file: SourceFile, uses: Use[]): CapabilityUse[] => uses.map((use) => ({ ...use, file }));
  return [
    ...promptsOf(skill).flatMap((file) => placed(file, toolsGranted(file))),
    ...usesOnLoad(skill),
    ...skill.ownFiles.flatMap((file) => (file.hasText ? placed(file, usesInFile(skill, file)) : [])),
  ].map((use) => ({ ...use, value: getOrCompute(shown, use.value, () => presentable(use.value)) }));
});

export function capabilitiesOf(skill: Skill): Capabilities {
  const uses = capabilityUses(skill);
  const list = (wanted: keyof Capabilities): string[] => {
    const values = sortedUnique(uses.filter(({ kind }) => kind === wanted).map(({ value }) => value));
    const over = values.length - LIMITS.capabilitiesPerKind;
    return over > 0 ? sortedUnique([...values.slice(0, -over), `(and ${over} more)`]) : values;
  };
  const [credentials, persistence] = [list('credentials'), list('persistence')];
  return {
    tools: list('tools'),
    commands: list('commands'),
    hosts: list('hosts'),
    variables: list('variables'),
    imports: list('imports'),
    onLoad: list('onLoad'),
    ...(credentials.length > 0 && { credentials }),
    ...(persistence.length > 0 && { persistence }),
  };
}
