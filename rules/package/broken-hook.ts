import {
  defineRule,
  frontmatterCommandsOf,
  type HookCommand,
  isHomePath,
  misspeltVariable,
  pluginCommandsOf,
  plural,
  posix,
  quote,
  type Report,
  type Shell,
  shellOfHook,
  variableOf,
} from '../../src/rule-api.ts';
import { hookFiles } from './utils/examples.ts';
import { belowPluginRoot } from './utils/plugin-root.ts';

type Fault = Pick<Report, 'message' | 'help' | 'severity' | 'convention'> & { subject: string };

const FOLDER_VARIABLE = /^CLAUDE_(?:PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)$/;
const RELATIVE_SCRIPT = /^[\w.][\w./-]{0,200}\.(?:sh|py|[cm]?[jt]s|rb)$/;
/** The start of an MCP tool's name, or a tool in the wrong letter case. */
const NO_TOOL = /^(?:mcp__(?:[a-z\d]{1,60}(?:__)?)?|bash|read|write|edit)$/;
const PERMISSION_RULE = /^(?:Bash|Read|Write|Edit|WebFetch)\([\w-]{0,60}[ :*/.][^|]{0,200}\)$/;
const RUNS_A_FILE = /^(?:(?:ba|z)?sh|source|\.|node|bun|deno|tsx|python[\d.]*|uv|ruby|perl|pwsh|cat)$/;

/** The words that name what must exist for a command to work: the program, and the script that an interpreter is given. */
function neededWords([program = '', ...args]: string[]): string[] {
  const script =
    RUNS_A_FILE.test(program.slice(program.lastIndexOf('/') + 1)) &&
    args.find((arg) => !arg.startsWith('-') && arg !== 'run');
  return script ? [program, script] : [program];
}

function pathFaults({ kind, probe, isBesidePage, command }: HookCommand, words: string[]): Fault[] {
  return words.flatMap((word): Fault[] => {
    if (isHomePath(word) || word.startsWith('{{')) {
      const place = word.startsWith('{{') ? 'a blank that Claude Code does not fill in' : "one person's home folder";
      const message = `The ${kind} runs ${quote(word)}, which starts from ${place}.`;
      const help = 'Start the path from `${CLAUDE_PLUGIN_ROOT}` or `${CLAUDE_PROJECT_DIR}`.';
      return [{ subject: word, message, help, severity: 'warning' }];
    }
    const path = belowPluginRoot(word);
    const isPlain = path && ![...'$*?`{'].some((sign) => path.includes(sign));
    if (isPlain && probe(path) === 'none') {
      const message = `The ${kind} runs ${quote(path)}, which the plugin does not hold, so it fails each time.`;
      // A command that tests for the file, or has a fallback, is only useless. What is no script may be built or fetched.
      const severity = RELATIVE_SCRIPT.test(path) && !/\|\||\[ |\btest /.test(command) ? 'error' : 'warning';
      return [
        {
          subject: word,
          message,
          severity,
          help: "Add the file, or correct the path, which starts from the plugin's root.",
        },
      ];
    }
    if (!RELATIVE_SCRIPT.test(word) || command.includes('cd ') || kind === 'server') return [];
    const isSkills = isBesidePage?.(word);
    if (!isSkills && probe(word) !== 'file') return [];
    const message = `A hook runs in the user's project, so it does not find the ${isSkills ? 'skill' : 'plugin'}'s ${quote(word)}.`;
    return [
      {
        subject: word,
        message,
        severity: 'warning',
        help: isSkills
          ? 'Give its whole path, from `${CLAUDE_PLUGIN_ROOT}` or `${CLAUDE_PROJECT_DIR}`.'
          : `Write "\${CLAUDE_PLUGIN_ROOT}/${posix.normalize(word)}".`,
      },
    ];
  });
}

function variableFaults(shell: Shell): Fault[] {
  return shell.nodes.flatMap((node): Fault[] => {
    const name = variableOf(node);
    if (!name) return [];
    const around = shell.ancestorsOf(node);
    const isOneOfSeveral = around.find(({ type }) => type === 'For' || type === 'Command')?.type === 'For';
    const hasDefault = isOneOfSeveral || (node.type === 'ParameterExpansion' && node.text !== `\${${name}}`);
    const meant = misspeltVariable(name);
    if (
      (name === 'CLAUDE_SKILL_DIR' || meant) &&
      !hasDefault &&
      !around.some(({ type }) => type === 'ParameterExpansion')
    ) {
      const message = `Claude Code does not set \`${name}\` for a hook, so the path starts at the root of the disk.`;
      const help = `Use \`\${${meant && meant !== 'CLAUDE_SKILL_DIR' ? meant : 'CLAUDE_PLUGIN_ROOT'}}\`${meant ? '' : ' in a plugin, or `${CLAUDE_PROJECT_DIR}` in a project'}.`;
      return [{ subject: name, message, help, severity: 'warning' }];
    }
    // The shell splits only a bare word of a command.
    if (!FOLDER_VARIABLE.test(name) || around[0]?.type !== 'Word' || around[1]?.type !== 'Command') return [];
    const message = `\`${name}\` is not in quotes, so the hook fails where that folder's path holds a space.`;
    return [
      {
        subject: 'unquoted',
        convention: 'unquoted',
        message,
        help: 'Put the path in double quotes, which JSON writes as \\".',
        severity: 'warning',
      },
    ];
  });
}

/** A matcher is compared with a tool's name alone: exactly if it is a list of words, and else as a regular expression. */
function matcherFaults({ matcher = '' }: HookCommand): Fault[] {
  const isList = /^[\w|]+$/.test(matcher);
  const isIdle = isList ? matcher.split('|').every((name) => NO_TOOL.test(name)) : PERMISSION_RULE.test(matcher);
  if (!isIdle) return [];
  return [
    {
      subject: 'matcher',
      message: `The matcher ${quote(matcher)} is the name of no tool, so the hook never runs.`,
      help: 'Give a name such as "Bash", or a pattern such as "mcp__server__.*". The hook itself can look at the arguments.',
      severity: 'warning',
    },
  ];
}

function faultsOf(hook: HookCommand): Fault[] {
  const { command, args, file } = hook;
  if (args) return pathFaults(hook, neededWords([command, ...args]));
  if (!/[$/.]/.test(command)) return [];
  const shell = shellOfHook({ value: command, isCommand: true, file, span: { start: 0, end: 0 } });
  const words = shell.commands.flatMap(({ word, args: rest }) =>
    neededWords([word, ...rest].map(({ value }) => value)),
  );
  return [...pathFaults(hook, words), ...variableFaults(shell)];
}

/** Each kind of fault is shown once for a file, and counted for each command that has it. */
function reportsOf(hooks: readonly HookCommand[]): Report[] {
  const reports = new Map<string, Report & { members: string[] }>();
  for (const hook of hooks) {
    for (const { subject, ...fault } of [...matcherFaults(hook), ...faultsOf(hook)]) {
      const key = `${hook.file.absolute}\0${subject}`;
      const report = reports.get(key) ?? {
        ...fault,
        file: hook.file,
        span: hook.locate(),
        hosts: ['claude-code'],
        members: [],
      };
      reports.set(key, report);
      report.members.push(`${subject} ${hook.command}`);
    }
  }
  return [...reports.values()].map((report) => {
    const others = new Set(report.members).size - 1;
    return others
      ? { ...report, message: `${report.message} The same holds for ${plural(others, 'other command')}.` }
      : report;
  });
}

export default defineRule({
  id: 'package/broken-hook',
  summary: 'A hook or an MCP server never runs, or starts a command that cannot find its file.',
  why: `A hook that cannot start guards nothing, and Claude Code carries on without it. A script under \`\${CLAUDE_PLUGIN_ROOT}\` that the plugin lacks is an error. These are warnings: any other file that it lacks, since a step of the install may make it, a matcher that is no tool's name, such as \`Bash(git push*)\`, a path from one person's home folder or from a \`{{blank}}\`, a folder's variable outside quotes, a path that starts from the plugin although hooks run in the user's project, and a variable that hooks are not given, such as \`\${CLAUDE_SKILL_DIR}\`.

A file that git ignores, or in a folder that a build makes, is left alone, and so is a server that is marked \`disabled\`.`,
  severity: 'error',
  examples: () => {
    const script = { '/hooks/mist.py': 'print("Mist the ferns.")\n' };
    return {
      bad: [
        {
          title: 'The script was renamed',
          files: { ...script, ...hookFiles('python3 "${CLAUDE_PLUGIN_ROOT}/hooks/spray.py"') },
        },
        { title: "The author's own path", files: hookFiles('python3 /Users/gardener/code/mist.py') },
        { title: 'A permission rule as a matcher', files: hookFiles('date', 'PreToolUse', 'Bash(git push*)') },
        { title: 'The start of a name', files: hookFiles('date', 'PreToolUse', 'mcp__') },
        { title: 'A blank', files: hookFiles('python3 {{hooksDir}}/mist.py') },
        { title: 'No quotes', files: { ...script, ...hookFiles('python3 ${CLAUDE_PLUGIN_ROOT}/hooks/mist.py') } },
        { title: "A path from the plugin's root", files: { ...script, ...hookFiles('python3 ./hooks/mist.py') } },
      ],
      good: [
        { title: 'A pattern as a matcher', files: hookFiles('date', 'PreToolUse', 'Bash|Task(Create|Update)|mcp__.*') },
        { title: 'A quoted path', files: { ...script, ...hookFiles('python3 "${CLAUDE_PLUGIN_ROOT}/hooks/mist.py"') } },
      ],
    };
  },
  check(skill, { report }) {
    if (skill.hosts.judged.includes('claude-code'))
      for (const each of reportsOf(frontmatterCommandsOf(skill))) report(each);
  },
  checkLibrary(library, { report }) {
    for (const each of reportsOf(pluginCommandsOf(library))) report(each);
  },
});
