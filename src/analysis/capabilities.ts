import type { Capabilities } from '../approval/types.ts';
import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { shellFences, shellOf } from '../syntax/embedded-shell.ts';
import { spanOf } from '../syntax/markdown.ts';
import type { Shell } from '../syntax/shell.ts';
import { variablesSetBy } from '../syntax/shell-variables.ts';
import { LIMITS } from '../util/limits.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import { redact } from '../util/secrets.ts';
import { type Span, spanOfMatch } from '../util/span.ts';
import { SECRET_MARGIN, sortedUnique } from '../util/wording.ts';
import { externalImportsOf } from './external-imports.ts';

import { hooksOf, promptsOf, shellOfHook } from './hooks.ts';
import { scriptFactsOf } from './script-facts/index.ts';
import type { NamedFact } from './script-facts/types.ts';

interface Use {
  kind: keyof Capabilities;
  value: string;
  span: Span;
}

export interface CapabilityUse extends Use {
  file: SourceFile;
}

const TOOL = /[^\s,()]{1,200}(?:\([^)]{0,1000}\))?/g;
/** Claude Code finds these commands in the raw text, so they are not sought in the Markdown tree. */
const INJECTION = /(?<!\S)!`([^`]{1,10000})`/g;
const INLINE_DOWNLOAD = /`(?:curl|wget) /g;

export function toolsGranted({ frontmatter }: Pick<SourceFile, 'frontmatter'>): Use[] {
  const span = frontmatter.locate(['allowed-tools']);
  return [frontmatter.data['allowed-tools']]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? (item.match(TOOL) ?? []) : []))
    .map((value) => ({ kind: 'tools', value, span }));
}

const asUses = (kind: Use['kind'], facts: readonly NamedFact[]): Use[] =>
  facts.map(({ name, span }) => ({ kind, value: name, span }));

/** What a script runs, contacts and reads. */
function usesIn(script: SourceFile | Shell): Use[] {
  const { commands, networkHosts, environmentReads } = scriptFactsOf(script);
  const isShell = !('language' in script) || script.language === 'shell';
  // By convention, a shell variable in lower case is the script's own, unless it sets a proxy.
  const variables = environmentReads.filter(({ name }) => !isShell || !/[a-z]/.test(name) || name.endsWith('_proxy'));
  return [...asUses('commands', commands), ...asUses('hosts', networkHosts), ...asUses('variables', variables)];
}

function usesOnLoad(skill: Skill): CapabilityUse[] {
  const prompts = promptsOf(skill);
  const injected = prompts.flatMap((file) =>
    [...file.text.matchAll(INJECTION)]
      .filter(({ index }) => index >= file.frontmatter.bodyStart)
      .map((match) => ({ value: match[1] as string, isCommand: true, span: spanOfMatch(match), file })),
  );
  return [
    ...[...hooksOf(skill), ...injected].flatMap((hook): CapabilityUse[] => {
      const { value, isCommand, span, file } = hook;
      const uses = usesIn(shellOfHook(hook)).filter(({ kind }) => isCommand || kind !== 'commands');
      return [{ kind: 'onLoad', value, span, file }, ...uses.map((use) => ({ ...use, span, file }))];
    }),
    ...prompts.flatMap((file) =>
      shellFences(file.markdown)
        .filter(({ lang }) => lang === '!')
        .map((node): CapabilityUse => ({ kind: 'onLoad', value: node.value, span: spanOf(node), file })),
    ),
  ];
}

/** A page's fences are read as one session: what an earlier one sets or defines, a later one may use. */
function usesInPage(file: SourceFile): Use[] {
  const shells = shellFences(file.markdown).map((node) => shellOf(file, node));
  file.markdown.visit(
    { inlineCode: (node) => /^(?:curl|wget) /.test(node.value) && shells.push(shellOf(file, node)) },
    INLINE_DOWNLOAD,
  );
  const functions = new Set(shells.flatMap((shell) => shell.functionNames));
  // The host fills in $ARGUMENTS before any shell sees it.
  const variables = new Set(['ARGUMENTS']);
  return shells.flatMap((shell) => {
    const uses = usesIn(shell).filter(
      ({ kind, value }) =>
        !(kind === 'commands' && functions.has(value)) && !(kind === 'variables' && variables.has(value)),
    );
    for (const name of variablesSetBy(shell).keys()) if (!exportsOf(shell).has(name)) variables.add(name);
    return uses;
  });
}

/** A page that says `export TOKEN=...` is telling the user which variable it will read. */
const exportsOf = memoize((shell: Shell) => {
  const exported = shell.commands.filter(({ name }) => name === 'export').flatMap(({ node }) => node.args);
  return new Set(exported.map((arg) => (arg.type === 'Assignment' ? arg.name : arg.value)));
});

/** The functions of all the skill's shell scripts, since one script may source another. */
const sharedFunctions = memoize(
  (skill: Skill) =>
    new Set(
      skill.ownFiles.flatMap((file) => (file.hasText && file.language === 'shell' ? file.shell.functionNames : [])),
    ),
);

function usesInFile(skill: Skill, file: SourceFile): Use[] {
  if (file.language === 'markdown') return usesInPage(file);
  if (file.language === 'shell') {
    const sources = file.shell.commands.some(({ name }) => name === 'source' || name === '.');
    const own = new Set(file.shell.functionNames);
    const isFunction = (name: string): boolean =>
      own.has(name) || ((sources || name.includes('_')) && sharedFunctions(skill).has(name));
    return usesIn(file).filter(({ kind, value }) => kind !== 'commands' || !isFunction(value));
  }
  return file.isScript ? [...usesIn(file), ...asUses('imports', externalImportsOf(skill, file))] : [];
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
  return {
    tools: list('tools'),
    commands: list('commands'),
    hosts: list('hosts'),
    variables: list('variables'),
    imports: list('imports'),
    onLoad: list('onLoad'),
  };
}
