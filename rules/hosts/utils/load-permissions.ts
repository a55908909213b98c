import type { Shell, ShellCommand } from '../../../src/rule-api.ts';

/** What Claude Code runs unasked because it only reads. The list errs on the side of allowing. */
const READS_ONLY =
  /^(?:\[|basename|cat|cd|cmp|column|comm|cut|date|df|diff|dirname|du|echo|[ef]?grep|expr|false|fd|file|find|head|hostname|id|jq|ls|nl|paste|printf|ps|pwd|readlink|realpath|rg|sed|seq|sleep|sort|stat|tac|tail|test|time|timeout|tr|tree|true|type|uname|uniq|wc|which|whoami|xargs|command -v|docker (?:ps|images|logs|inspect)|(?:node|python3?|claude) (?:--version|-[vV])|git(?! (?:add|checkout|clone|commit|fetch|merge|pull|push|rebase|reset|switch) )) /;

const wordsOf = ({ node }: ShellCommand): string[] =>
  [node.name, ...node.args].flatMap((word) => (word?.type === 'Word' ? word.value : []));

/** Whether a rule such as `git *` or `git:*` covers a command. Quotes are set aside, which errs on the side of allowing. */
function covers(rule: string, command: string): boolean {
  const [first = '', ...rest] = rule.replace(/["']/g, '').replace(/:\*$/, ' *').split('*');
  if (rest.length === 0 || command === first.trimEnd()) return command === first.trimEnd();
  let at = command.startsWith(first) ? first.length : -1;
  for (const part of rest) if (at >= 0) at = `${command} `.indexOf(part, at);
  return at >= 0;
}

/** The first command that neither `allowed-tools` nor Claude Code's own list lets run. */
export function firstRefused(shell: Shell, tools: readonly string[]): string | undefined {
  if (tools.includes('Bash')) return undefined;
  const rules = tools.flatMap((tool) => /^Bash\((.*)\)$/.exec(tool)?.[1] ?? []);
  const refused = shell.commands
    .map(wordsOf)
    .find((words) => !READS_ONLY.test(`${words.join(' ')} `) && !rules.some((rule) => covers(rule, words.join(' '))));
  return refused?.[0];
}
