import {
  enteredIn,
  fileIndexOf,
  getOrCompute,
  groupBy,
  hooksOf,
  isShellFence,
  lineAfter,
  lineBefore,
  memoize,
  nameOf,
  type Shell,
  type ShellCommand,
  type Skill,
  type SourceFile,
  type Span,
  shellOf,
  shellOfHook,
  spanOf,
  usageOf,
} from '../../../src/rule-api.ts';
import {
  instructionPages,
  isNotForAgent,
  isPlainSh,
  isSourcing,
  isTemplate,
  isTest,
  shellScripts,
} from './file-roles.ts';

export interface Place {
  file: SourceFile;
  span: Span;
}

/** A place where a script's file name stands. */
interface Mention extends Place {
  /** The line up to the path, and the path as written. */
  before: string;
  path: string;
}

const MOST_MENTIONS = 200;
const LONGEST_COMMAND = 2_000;
const INTERPRETER =
  /^(?:(?:ba|z|da|k)?sh|python[\d.]{0,5}|py|node|bun|deno|tsx|ts-node|ruby|perl|php|pwsh|Rscript|uv|poetry|pipx|source)$/;
const BEFORE_A_COMMAND = /^(?:sudo|env|exec|nohup|time|if|then|else|do|while)$|[`|;&({>$!)"']$|=/;
/** A lone dash leads up to a remark. */
const OPTION = /^--?\w/;
const ASSIGNMENT = /^(?:(?:local|readonly|export) )?(\w{1,80})=/;
const WITH_INTERPRETER = /^[`*)]{0,3} (?:with|using|through|via|under|in) `?(?:bash|sh|python|node|uv|bun|deno)/i;

/** Whether a path in a command can mean this script: from the skill's folder, a variable, or the script's own folder. */
function leadsTo(skill: Skill, written: string, script: SourceFile): boolean {
  const parts = written.split('/');
  const base = parts.findLastIndex((part) => /[$<>{})]|^_{3}|^\.{1,2}$/.test(part));
  const tail = parts.slice(base + 1).join('/');
  if (tail === script.path || `/${tail}`.endsWith(`/${skill.folderName}/${script.path}`)) return true;
  // A part of a path is too little to pick out a template, or a test's stand-in for a real program.
  if (isTemplate(script) || isTest(script) || !script.path.endsWith(`/${tail}`)) return false;
  // Of several scripts with that ending, the one nearest the top is the entry point.
  return !fileIndexOf(skill)
    .named(nameOf(tail))
    .some((other) => `/${other}`.endsWith(`/${tail}`) && other.split('/').length < script.path.split('/').length);
}

/** The last run of plain characters in a script's name, by which its mentions are found in one pass over each text. */
const keyOf = (name: string): string => /[\w.-]{0,255}$/.exec(name)?.[0] ?? '';

/** Matches the ends of these words, which are mostly a few extensions, and captures the whole word. */
function wordsEndingLike(words: readonly string[]): RegExp {
  const endings = new Set(words.map((word) => word.slice(-3).replaceAll('.', '\\.')));
  return new RegExp(
    String.raw`(?:${[...endings].join('|')})(?!\.?[\w-])(?<=([\w-]{1,255}(?:\.[\w-]{1,255}){0,9}))`,
    'g',
  );
}

const mentionsBySkill = memoize((skill: Skill) => {
  const programs = skill.texts.filter((file) => file.isScript || !nameOf(file.path).includes('.'));
  const names = groupBy(new Set(programs.map(({ path }) => nameOf(path))), keyOf);
  const byName = new Map<string, Mention[]>();
  const words = wordsEndingLike([...names.keys()]);
  for (const file of names.size > 0 ? [...instructionPages(skill), ...shellScripts(skill)] : []) {
    const { text } = file;
    for (const { 0: ending, 1: word = '', index: at } of text.matchAll(words)) {
      const end = at + ending.length;
      const index = end - word.length;
      const name = names.get(word)?.find((each) => text.endsWith(each, end));
      if (!name || text[index - 1] === '.' || text[end] === '/') continue;
      const mentions = getOrCompute(byName, name, (): Mention[] => []);
      if (mentions.length >= MOST_MENTIONS) continue;
      const line = lineBefore(text, end - name.length);
      const folder = line.split(/[\s`([]/).at(-1) as string;
      const span = { start: end - name.length - folder.length, end };
      mentions.push({ file, span, before: line.slice(0, line.length - folder.length), path: folder + name });
    }
  }
  return byName;
});

const mentionsOf = (skill: Skill, script: SourceFile): Mention[] =>
  (mentionsBySkill(skill).get(nameOf(script.path)) ?? []).filter(({ file }) => file !== script);

/** The last few words of the command that a mention stands in. */
const wordsBefore = ({ before }: Mention): string[] =>
  (before.split(/[`|;&]/).at(-1) as string)
    .split(/[\s("'>]/)
    .filter(Boolean)
    .slice(-8);

function couldBeCommand({ before }: Mention): boolean {
  const last = before.trimEnd().split(/\s/).at(-1);
  return !last || BEFORE_A_COMMAND.test(last) || before.includes('$(');
}

const isInterpreted = (mention: Mention): boolean =>
  wordsBefore(mention).some((word) => INTERPRETER.test(nameOf(word))) ||
  WITH_INTERPRETER.test(lineAfter(mention.file.text, mention.span.end));

/** Whether the skill shows the script being handed to an interpreter. */
export const isRunByInterpreter = (skill: Skill, script: SourceFile): boolean =>
  mentionsOf(skill, script).some(isInterpreted);

/** Whether the skill shows the script after a word that matches. */
export const isShownWith = (skill: Skill, script: SourceFile, program: RegExp): boolean =>
  mentionsOf(skill, script).some((mention) => wordsBefore(mention).some((word) => program.test(word)));

/** Whether the skill puts the script's path in a shell variable, as it does to run it by that name. */
export const isKeptInVariable = (skill: Skill, script: SourceFile): boolean =>
  mentionsOf(skill, script).some(({ before, path }) => ASSIGNMENT.test(before.trimStart() + path));

/** Whether the skill tells the agent to set the executable bit itself. */
export const isMadeExecutable = (skill: Skill, script: SourceFile): boolean =>
  isShownWith(skill, script, /^chmod$/) || /\bchmod \S{1,5} \S{0,200}\*/.test(skill.entry.text);

/** The path is put in a variable, and that variable is sourced. */
function isSourcedByName({ before, path, file }: Mention): boolean {
  const name = ASSIGNMENT.exec(before.trimStart() + path)?.[1];
  return name !== undefined && new RegExp(`(?:source|\\.) "?\\$\\{?${name}\\b`).test(file.text);
}

/** Whether something loads the script into its own shell, which then sets the options. */
export function isSourced(skill: Skill, script: SourceFile): boolean {
  const sources = (mention: Mention): boolean =>
    isSourcing(wordsBefore(mention).find((word) => !/^(?:then|do|else|if|\$|\{)$/.test(word))) ||
    mention.path.startsWith('source=') ||
    (/(?:^|\s)(?:source|\.) "?\$\(/.test(mention.before) && mention.path.includes(')'));
  if (mentionsOf(skill, script).some((mention) => sources(mention) || isSourcedByName(mention))) return true;
  const { shell } = script;
  const definesOnly = shell.commands.every(({ node, name }) => {
    return (
      /^(?:export|readonly|declare|source|\.|return|complete)$/.test(name) || shell.ancestorsOf(node).some(isDefinition)
    );
  });
  const saysSo = /^#.{0,200}\b(?:sourced|source (?:this|it|me))\b/im.test(script.text.slice(0, 1000));
  return (definesOnly || saysSo) && !directRunOf(skill, script);
}

const isDefinition = ({ type }: { type: string }): boolean => type === 'Function' || type === 'Assignment';

/** The code that a mention stands in, and whether that code is plainly there to be run. */
function codeAround({ file, span }: Mention): { shell: Shell; isCommand: boolean; isInline: boolean } | undefined {
  if (file.language === 'shell') return { shell: file.shell, isCommand: true, isInline: false };
  const node = file.markdown.nodesAt(span.end - 1).at(-1);
  if (node?.type !== 'inlineCode' && (node?.type !== 'code' || (node.lang && !isShellFence(node)))) return undefined;
  const { start } = spanOf(node);
  const isCommand =
    node.type === 'code' ? Boolean(node.lang) || !node.value.includes('\n') : file.text[start - 1] === '!';
  return { shell: shellOf(file, node), isCommand, isInline: node.type === 'inlineCode' };
}

const commandsByEnd = memoize((shell: Shell) => {
  const byEnd = new Map<number, ShellCommand>();
  for (const command of shell.commands) {
    for (const word of [command.word, ...command.args]) {
      byEnd.set(shell.spanOf(word).end - (/["']$/.test(word.text) ? 1 : 0), command);
    }
  }
  return byEnd;
});

const runsItself = (skill: Skill, { word }: ShellCommand, script: SourceFile): boolean =>
  word.value.includes('/') && leadsTo(skill, word.value, script);

function isOrderedRun({ file, span }: Mention): boolean {
  const usage = file.language === 'markdown' ? usageOf(file, span) : undefined;
  return usage?.role === 'run' && usage.isOrdered === true;
}

/** Where a sentence says to run the script, and gives no command. */
export const orderedRunOf = (skill: Skill, script: SourceFile): Place | undefined =>
  mentionsOf(skill, script).find((mention) => leadsTo(skill, mention.path, script) && isOrderedRun(mention));

/** Whether a sentence says to read the script. */
export const isOrderedRead = (skill: Skill, script: SourceFile): boolean =>
  mentionsOf(skill, script).some(({ file, span }) => {
    const usage = file.language === 'markdown' ? usageOf(file, span) : undefined;
    return usage?.role === 'read' && usage.isOrdered === true;
  });

/** A host runs a package's scripts in the user's project, so one that counts on another folder is its author's own. */
const isAuthorsOwn = (skill: Skill, { file, path }: Mention): boolean =>
  skill.isPackage && file.isScript && !path.includes('$') && !path.startsWith('/') && !enteredIn(skill).has(file.path);

/** A command is `sure`. Prose that says to run a path is `likely`, since it may only be naming the script. */
function evidenceOfDirectRun(skill: Skill, script: SourceFile, mention: Mention): 'sure' | 'likely' | undefined {
  const { file, span, path, before } = mention;
  if (!path.includes('/') || isInterpreted(mention) || isTest(file) || isAuthorsOwn(skill, mention)) return undefined;
  // The agent hands a Python or Node file that a sentence names to its interpreter.
  const mayBeOrdered = file.language === 'markdown' && (script.language === 'shell' || path.startsWith('./'));
  // Most mentions are a path alone in a code span, or in mid-sentence, and need no parse.
  const isOnlyNamed = /(?<!!)`$/.test(before) && file.text[span.end] === '`';
  if (!mayBeOrdered && (isOnlyNamed || !couldBeCommand(mention))) return undefined;
  const isOrdered = mayBeOrdered && isOrderedRun(mention);
  const code = codeAround(mention);
  if (!code) return isOrdered && leadsTo(skill, path, script) ? 'likely' : undefined;
  const command = commandsByEnd(code.shell).get(span.end);
  if (!command || !runsItself(skill, command, script)) return undefined;
  // A path that stands alone in a fence of no language may only say where the script is.
  const node = file.language === 'markdown' ? file.markdown.nodesAt(span.end - 1).at(-1) : undefined;
  const standsAlone = node?.type === 'code' && !node.lang && node.value.trim() === path;
  if (standsAlone && !path.startsWith('./'))
    return script.shebang || script.language === 'shell' ? 'likely' : undefined;
  if (code.isCommand) return 'sure';
  // In a listing of files, what follows a path is a remark.
  const hasArguments = /^(?:--?\w|[_$"'[]|[\w./-]+\.\w+$)/.test(command.args[0]?.text ?? '');
  const isCall = command.args.length > 0 && (code.isInline || path.startsWith('./'));
  if (!isOrdered && !hasArguments && !isCall) return undefined;
  return path.startsWith('./') ? 'sure' : 'likely';
}

const hookCommands = memoize((skill: Skill) =>
  hooksOf(skill)
    .filter(({ isCommand }) => isCommand)
    .flatMap((hook) => shellOfHook(hook).commands.map((command) => ({ command, hook }))),
);

/** The hooks' commands by the file name at the end of each of their words. */
const hookWords = memoize((skill: Skill) =>
  groupBy(
    hookCommands(skill).flatMap((each) => [each.command.word, ...each.command.args].map((word) => ({ ...each, word }))),
    ({ word }) => nameOf(word.value),
  ),
);

/** A parsed command that runs a script. */
export interface Run extends Place {
  shell: Shell;
  /** Undefined where the script is run by its path alone. */
  interpreter: string | undefined;
  /** The words after the script. A hook's are left out, since they have no place in a file. */
  args: ShellCommand['args'];
  /** It stands in code that is there to be run, and not in a sentence. */
  isCommand: boolean;
}

/** How a command runs the script, if it does. */
function runIn(skill: Skill, command: ShellCommand, script: SourceFile): Pick<Run, 'interpreter' | 'args'> | undefined {
  const { name, args, word } = command;
  if (leadsTo(skill, word.value, script)) return { interpreter: undefined, args };
  const at = args.findIndex(({ value }) => leadsTo(skill, value, script));
  // With these, the interpreter runs something else and hands the script to that.
  const isHandedOn = args
    .slice(0, at)
    .some(({ value }) => /^(?:-[mcen]|--check|--test|pytest|ruff|mypy)$|\.(?:py|[cm]?js|sh)$/.test(value));
  return at >= 0 && INTERPRETER.test(name) && !isHandedOn ? { interpreter: name, args: args.slice(at + 1) } : undefined;
}

/** At least the rest of the command that a mention stands in. An open quote may carry that past the end of its line. */
function restOfCommand({ file, span }: Mention): string {
  const rest = file.text.slice(span.end, span.end + LONGEST_COMMAND);
  const [line = ''] = rest.split(/(?<!\\\r?)\n/, 1);
  return [...`"'`].some((quote) => line.slice(1).split(quote).length % 2 === 0) ? rest : line;
}

/**
 * Each command in the skill's hooks, pages and shell scripts that runs the script. Finding one costs a parse, which
 * `isWanted` can spare by the look of what follows the script's name.
 */
export function runsOf(skill: Skill, script: SourceFile, isWanted?: (rest: string) => boolean): Run[] {
  const byHooks = (hookWords(skill).get(nameOf(script.path)) ?? []).flatMap(({ command, hook }): Run[] => {
    const run = runIn(skill, command, script);
    return run
      ? [{ ...run, args: [], file: hook.file, span: hook.span, shell: shellOfHook(hook), isCommand: true }]
      : [];
  });
  const byMentions = mentionsOf(skill, script).flatMap((mention): Run[] => {
    const { file, span, before } = mention;
    const isAlone = before.endsWith('`') && file.text[span.end] === '`';
    if (isAlone || isTest(file) || isWanted?.(restOfCommand(mention)) === false) return [];
    const code = codeAround(mention);
    const command = code && commandsByEnd(code.shell).get(span.end);
    const run = command && runIn(skill, command, script);
    // A path that starts a line with no interpreter and no option may be an entry in a list of files.
    if (!run || !(code.isCommand || run.interpreter || OPTION.test(run.args[0]?.value ?? ''))) return [];
    return isNotForAgent(file, span) ? [] : [{ ...run, file, span, shell: code.shell, isCommand: code.isCommand }];
  });
  return [...byHooks, ...byMentions];
}

/** Where the skill runs the script by its path alone, so that the system must find its interpreter. */
export function directRunOf(skill: Skill, script: SourceFile): (Place & { isSure: boolean }) | undefined {
  const byHook = hookWords(skill)
    .get(nameOf(script.path))
    ?.find(({ command }) => runsItself(skill, command, script));
  if (byHook) return { ...byHook.hook, isSure: true };
  const mentions = mentionsOf(skill, script);
  const evidence = mentions.map((mention) => {
    const found = evidenceOfDirectRun(skill, script, mention);
    return found && !isNotForAgent(mention.file, mention.span) ? found : undefined;
  });
  const sure = mentions[evidence.indexOf('sure')];
  const run = sure ?? (isRunByInterpreter(skill, script) ? undefined : mentions[evidence.indexOf('likely')]);
  // A sentence often leaves out the "python3" or "node" that the agent then supplies.
  return run && { ...run, isSure: run === sure || script.language === 'shell' };
}

/** Code that mentions bash and still runs sh does so on purpose, for example as a fallback. */
const namesBash = memoize(({ source }: Shell): boolean => /\bbash\b/i.test(source.replace(/^#!.*/, '')));

/** Each `sh` that the skill hands the script to. `isPlain` marks code that is there to be run, and knows of no bash. */
export function runsWithSh(skill: Skill, script: SourceFile): (Place & { isPlain: boolean })[] {
  return mentionsOf(skill, script).flatMap((mention) => {
    const { file, span, before } = mention;
    if (!/\b(?:da)?sh /.test(before) || isNotForAgent(file, span)) return [];
    const { shell, isCommand = false } = codeAround(mention) ?? {};
    const command = shell && commandsByEnd(shell).get(span.end);
    const operand = command?.args.find(({ value }) => !value.startsWith('-'));
    if (!shell || !command || !operand || !isPlainSh(command.name)) return [];
    const isPlain = isCommand && command.word.text === 'sh' && !namesBash(shell);
    return leadsTo(skill, operand.value, script) ? [{ file, span: shell.spanOf(command.word), isPlain }] : [];
  });
}

/** Whether the skill shows the script being given its standard input. */
export const isFedInput = (skill: Skill, script: SourceFile): boolean =>
  mentionsOf(skill, script).some(
    ({ file, span, before }) =>
      (before.includes('| ') && /\b(?:echo|printf|yes|cat) /.test(before)) ||
      /^[^`|]{0,200} (?:<<|< )/.test(lineAfter(file.text, span.end)),
  );

export const describePlace = ({ file, span }: Place): string => `${file.path}:${file.lines.lineAt(span.start)}`;
