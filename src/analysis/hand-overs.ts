import { entriesOf, type Tree } from '../fs/tree.ts';
import type { LibrarySkill } from '../skills/facts.ts';
import { isObject } from '../skills/packages/bundle.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { getOrCompute, groupBy, memoize } from '../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf } from '../util/paths.ts';
import { lineBefore, type Span, spanOfMatch } from '../util/span.ts';
import { closest } from '../util/wording.ts';
import type { LibraryContents } from './library.ts';
import { sectionAt } from './mentions/outline.ts';
import { fileIn, type Plugin, pagesIn, pagesOf, pluginsOf } from './plugins.ts';

/** A skill, a command or an agent, which is called by name. */
interface Callable {
  kind: 'skill' | 'command' | 'agent';
  /** The name of its folder or file. */
  name: string;
  /** Undefined if it lies behind a link that is not followed. */
  file: SourceFile | undefined;
}

/** A place where a skill names another. */
export interface HandOver {
  span: Span;
  written: string;
  /** The model is told to call it, as opposed to speaking of it or leaving it to the user. */
  isCall: boolean;
  /** Undefined if nothing answers to it. */
  target: Callable | undefined;
  /** What was probably meant, where nothing answers to what is written. */
  meant?: string;
}

const NAME = '[a-z][a-z0-9_-]{0,63}';
/** `plugin:name`, alone in a code span, in quotes or in bold, after a slash, or as a bare word. */
const QUALIFIED = new RegExp(`(?<=[\\s\`"'(*])(/?)(${NAME}):(${NAME})(?=[\`"')*,;]|[.]?(?:\\s|$))`, 'g');
/** A search for a colon is far quicker than one that tries every word. */
const PREFIX = new RegExp(`:(?=[a-z])(?<=[\\s\`"'(*]/?(${NAME}):)`, 'g');
const BARE = new RegExp(`(?<=[\\s\`"'(*])/?(${NAME})(?=[\`"')*\\s,.])`, 'g');
/** An agent's name, as the tool that starts it is given it. */
const AGENT_TYPE = new RegExp(
  `(?<=\\bsubagent_type[\\s\`"'*]{0,4}[:=][\\s\`"'*]{0,6})${NAME}(?![\\w:-])|(?<=\\bTask )${NAME}(?=\\()`,
  'g',
);
/** A name in a code span that the page calls a skill. */
const CALLED_SKILL = new RegExp(`\` skill\\b(?<=\`(${NAME})\` skill)`, 'g');
/** Up to this many names are sooner sought one by one than by looking up every word. */
const FEW_NAMES = 30;
/** The words right before a name with which a sentence orders a call. */
const ORDER =
  /(?:^\W{0,9}(?:\d{1,3}\.\W{1,4})?|[.,:;]\W{1,3}|\b(?:then|and|must|first|always) )(?:invoke|call|run|use|load|launch|trigger)\*{0,2}(?: the)?(?: skill(?: tool (?:with|to (?:invoke|run|call|load)))?)?[\s`"'*]{1,4}$|\bSkill\((?:skill[:=] ?)?["']?$/i;
/** A clause that is about the user, forbids, or allows for absence orders nothing. */
const NO_ORDER = /\b(?:users?|they|not|never|don't|suggest|recommend|tell|instead|see)\b/i;
/** The name stands at the line break. */
const LABELLED = /\b(?:skills?|agent|subagent_type|command)[^\w,.]{1,9}\n|\n\W{1,4}(?:skill|agent|command)\b/i;
const SHOWN_ONLY =
  /\b(?:e\.g\.|etc\.|ex ?[.:] )|\bex[ae]mples?\b|\b(?:renamed|formerly|no longer|retired|removed|deprecated|replaces|was)\b|\bif (?:it is )?(?:installed|available)/i;

/** Under such a heading, a name that nothing answers to is given because it is gone. */
const FORMER_NAMES = /\b(?:migrat\w{1,3}|old|legacy|renamed|retired|removed|deprecated)\b/i;

function skillsIn(tree: Tree, root: string, folder: string): Callable[] {
  const own = fileIn(tree, root, childOf(folder, 'SKILL.md'));
  if (own) return [{ kind: 'skill', name: nameOf(folder), file: own }];
  return entriesOf(tree, folder).flatMap(({ name, kind }) => {
    const file = kind === 'file' ? undefined : fileIn(tree, root, childOf(folder, `${name}/SKILL.md`));
    return file || kind === 'link' ? { kind: 'skill' as const, name, file } : [];
  });
}

const callables = memoize((_library: LibraryContents) => new Map<Plugin, Callable[]>());

/** It asks the tree, since a run over some skills has not read the others. */
export const callablesOf = (library: LibraryContents, plugin: Plugin): Callable[] =>
  getOrCompute(callables(library), plugin, () => {
    const { tree } = library;
    const { root, skillFolders, declarations } = plugin;
    const page =
      (kind: Callable['kind']) =>
      (path: string): Callable => ({ kind, name: nameOf(path).slice(0, -3), file: fileIn(tree, root, path) });
    const inline = declarations.flatMap(({ data }) => Object.keys(isObject(data.commands) ? data.commands : {}));
    const workflows = entriesOf(tree, childOf(root, 'workflows')).map(({ name }) => name.split('.')[0] as string);
    return [
      ...[...skillFolders].flatMap((folder) => skillsIn(tree, root, folder)),
      ...pagesOf(library, plugin, 'commands').map(page('command')),
      ...[...new Set([...pagesOf(library, plugin, 'agents'), ...pagesIn(tree, root, 'agents')])].map(page('agent')),
      ...[...inline, ...workflows].map((name): Callable => ({ kind: 'command', name, file: undefined })),
    ];
  });

/** Each goes by its folder or file, and by the name in its frontmatter. */
const byName = memoize((all: readonly Callable[]): Map<string, Callable> => {
  const declared = all.flatMap((each): [string, Callable][] => {
    const name = each.file?.frontmatter.data.name;
    return typeof name === 'string' ? [[name.slice(name.lastIndexOf(':') + 1), each]] : [];
  });
  return new Map([...declared, ...all.toReversed().map((each): [string, Callable] => [each.name, each])]);
});

/** The plugins by name. Several entries on one folder, or two plugins of one name, leave it unsure what a name holds. */
const namedPlugins = memoize((library: LibraryContents): Map<string, Plugin[]> => {
  const named = new Map<string, Plugin[]>();
  for (const plugin of pluginsOf(library))
    for (const name of new Set(plugin.declarations.map(({ data }) => String(data.name))))
      getOrCompute(named, name, () => []).push(plugin);
  return named;
});

/** The skills of a library that only the user may start, by the folder that they lie in and by name. */
const userOnlySkills = memoize(({ skills }: LibraryContents): Map<string, Map<string, LibrarySkill>> => {
  const hidden = skills.filter(({ commandOnly }) => commandOnly);
  const byFolder = new Map<string, Map<string, LibrarySkill>>();
  for (const skill of hidden)
    getOrCompute(byFolder, parentOf(skill.location.path), () => new Map()).set(skill.name, skill);
  return byFolder;
});

const skillsByName = memoize(({ skills }: LibraryContents) => groupBy(skills, ({ name }) => name));

/** Whether a plugin has the skill where it is not loaded. Then a generator copies it, or its place is the fault. */
const holdsUnloaded = (library: LibraryContents, { root }: Plugin, name: string): boolean =>
  (skillsByName(library).get(name) ?? []).some(
    ({ location, placement }) =>
      !location.unloaded && isWithin(root, location.path) && (placement.packageRoots[0] ?? root) === root,
  );

/** A page that has the user add a marketplace and install a plugin does not mean the one that it came in. */
const installsPlugin = ({ text }: SourceFile, name: string): boolean =>
  text.includes('plugin marketplace add ') && text.includes(`plugin install ${name}`);

/** What stands before a name in its sentence, and after it on its line. */
function wordsAround({ text, lines }: SourceFile, { start, end }: Span): [before: string, after: string] {
  const line = lines.span(lines.lineAt(start));
  const before = text.slice(Math.max(line.start, start - 200), start);
  return [before.replace(/^.*(?:[a-z]{2}[.!?] |\|)/, ''), text.slice(end, Math.min(line.end, end + 100))];
}

const orders = (before: string, after = ''): boolean =>
  ORDER.test(before) && !NO_ORDER.test(before) && !after.slice(0, 19).includes('instead');

/** Whether the words beside a name say that it is a skill, a command or an agent. */
const isLabelled = (before: string, after: string): boolean => LABELLED.test(`${before}\n${after}`);

/** Whether the order before a name stands inside a quotation, which makes it a message for the user. */
function isQuoted({ text }: SourceFile, { start }: Span): boolean {
  const line = lineBefore(text, start);
  const order = ORDER.exec(line);
  if (!order || order[0].includes('(')) return false;
  const lead = line.slice(0, order.index + order[0].search(/[a-z]/i));
  return ['"', '`'].some((mark) => lead.split(mark).length % 2 === 0);
}

const nearPlugins = memoize((_library: LibraryContents) => new Map<string, string | undefined>());

/** The plugin that a prefix names, or is a slip for. */
function pluginMeantBy(library: LibraryContents, prefix: string): string | undefined {
  const plugins = namedPlugins(library);
  if (plugins.has(prefix)) return prefix;
  if (!prefix.includes('-')) return undefined;
  const isRespelt = (name: string): boolean =>
    prefix === `${name.split('-')[0]}-${name}` ||
    (name.slice(0, name.lastIndexOf('-')) === prefix && !name.endsWith('-plugin'));
  return getOrCompute(
    nearPlugins(library),
    prefix,
    () => [...plugins.keys()].find(isRespelt) ?? closest(prefix, plugins.keys()),
  );
}

/** The names of the form `plugin:name`. */
function* qualifiedIn(library: LibraryContents, file: SourceFile): Iterable<HandOver> {
  if (![...file.text.matchAll(PREFIX)].some(([, prefix = '']) => pluginMeantBy(library, prefix))) return;
  for (const match of file.text.matchAll(QUALIFIED)) {
    const [written, slash, prefix = '', name = ''] = match;
    const owner = pluginMeantBy(library, prefix);
    const owners = owner && namedPlugins(library).get(owner);
    if (!owners) continue;
    const span = spanOfMatch(match);
    const [before, after] = wordsAround(file, span);
    // Labels, script names and scopes have this form too, so the text must show that it is called.
    const isNamed = slash || isLabelled(before, after) || orders(before);
    // A name that ends in a hyphen is the start of a pattern.
    if (!isNamed || name.endsWith('-') || `-${name}`.endsWith('-name') || SHOWN_ONLY.test(before + after)) continue;
    const known = owners.map((plugin) => byName(callablesOf(library, plugin)));
    const target = known.find((names) => names.has(name))?.get(name);
    const isCall = orders(before, after) && !isQuoted(file, span) && (!slash || (before + after).includes('Skill'));
    if (owner !== prefix) {
      if (target) yield { span, written, isCall, target: undefined, meant: `${owner}:${name}` };
    } else if (target) {
      yield { span, written, isCall, target };
    } else if (
      !installsPlugin(file, prefix) &&
      (isCall || !FORMER_NAMES.test(sectionAt(file, span.start).title)) &&
      !owners.some((plugin) => holdsUnloaded(library, plugin, name))
    ) {
      const near = closest(name, known[0]?.keys() ?? []);
      yield { span, written, isCall, target, meant: near && `${owner}:${near}` };
    }
  }
}

const pluginsByRoot = memoize(
  (library: LibraryContents) => new Map(pluginsOf(library).map((each) => [each.root, each])),
);

/** Claude Code knows a plugin's agent only by the plugin's name and its own together. */
function* bareAgentsIn(library: LibraryContents, file: SourceFile, plugin: Plugin): Iterable<HandOver> {
  // What no marketplace lists is often installed by copying its folders, and its agents then have bare names.
  const isListed = plugin.declarations.some(({ manifest }) => manifest.kind === 'marketplace');
  if (!isListed || (!file.text.includes('subagent_type') && !file.text.includes('Task '))) return;
  for (const match of file.text.matchAll(AGENT_TYPE)) {
    const [written] = match;
    const span = spanOfMatch(match);
    const agent = callablesOf(library, plugin).find(({ kind, name }) => kind === 'agent' && name === written);
    const groups = agent?.file?.path.split('/').slice(1, -1) ?? [];
    const meant = [plugin.declarations[0]?.data.name, ...groups, written].join(':');
    // Claude Code has agents of its own by these names.
    if (['explore', 'plan'].includes(written)) continue;
    // A page that gives both forms has allowed for both ways to install.
    if (agent && !file.text.includes(meant) && !SHOWN_ONLY.test(wordsAround(file, span).join('')))
      yield { span, written, isCall: true, target: undefined, meant };
  }
}

const namesInLibrary = memoize(
  (library: LibraryContents) =>
    new Set([
      ...library.skills.flatMap(({ name, location }) => [name, nameOf(location.path)]),
      ...pluginsOf(library).flatMap((plugin) => callablesOf(library, plugin).map(({ name }) => name)),
      ...namedPlugins(library).keys(),
    ]),
);

/** Skills of one family share a word and so look alike. A slip shows in the words that differ. */
function isSlipFor(written: string, meant: string): boolean {
  const [ours, theirs] = [written.split('-'), meant.split('-')];
  const restOf = (words: string[], others: string[]): string => words.filter((word) => !others.includes(word)).join('');
  const [rest, otherRest] = [restOf(ours, theirs), restOf(theirs, ours)];
  return rest === '' || otherRest === '' || closest(rest, [otherRest]) !== undefined;
}

/** A bare name may be that of a skill from elsewhere, so it is stale only if it is nearly that of a neighbour. */
function* staleNamesIn(library: LibraryContents, file: SourceFile, plugin: Plugin): Iterable<HandOver> {
  for (const { 1: written = '', index } of file.text.matchAll(CALLED_SKILL)) {
    if (library.searched.length === 0 || !written.includes('-') || namesInLibrary(library).has(written)) continue;
    const span = { start: index - written.length, end: index };
    const neighbours = callablesOf(library, plugin).flatMap((each) =>
      each.kind === 'skill' && each.file?.absolute !== file.absolute ? each.name : [],
    );
    const meant = closest(written, neighbours);
    if (meant && isSlipFor(written, meant) && !SHOWN_ONLY.test(wordsAround(file, span).join('')))
      yield { span, written, isCall: false, target: undefined, meant };
  }
}

/** The calls, by a bare name, of the skills beside this one that only the user may start. */
function* userOnlyIn(file: SourceFile, skill: LibrarySkill, hidden: Map<string, LibrarySkill>): Iterable<HandOver> {
  if (hidden.size <= FEW_NAMES && ![...hidden.keys()].some((name) => file.text.includes(name))) return;
  for (const match of file.text.matchAll(BARE)) {
    const other = hidden.get(match[1] as string);
    if (!other || other === skill) continue;
    const span = spanOfMatch(match);
    const [before, after] = wordsAround(file, span);
    const isSkill = `${before.slice(-30)} ${after.slice(0, 9)}`.toLowerCase().includes('skill');
    const target: Callable = { kind: 'skill', name: other.name, file: other.open().entry };
    if (isSkill && orders(before, after) && !isQuoted(file, span))
      yield { span, written: match[0], target, isCall: true };
  }
}

/** The skills, commands and agents of this library that a skill's page names. */
export function handOversOf(library: LibraryContents, skill: LibrarySkill): HandOver[] {
  const hasPlugins = namedPlugins(library).size > 0;
  const { form, folder, entry, path } = skill.location;
  const hidden = userOnlySkills(library).get(parentOf(path));
  const file = form === 'folder' && (hasPlugins || hidden !== undefined) && fileIn(library.tree, folder, entry.path);
  if (!file) return [];
  const plugin = pluginsByRoot(library).get(skill.placement.packageRoots[0] ?? '');
  return [
    ...(hasPlugins ? qualifiedIn(library, file) : []),
    ...(plugin ? [...bareAgentsIn(library, file, plugin), ...staleNamesIn(library, file, plugin)] : []),
    ...(hidden ? userOnlyIn(file, skill, hidden) : []),
  ].filter(({ span }) => span.start >= file.frontmatter.bodyStart);
}
