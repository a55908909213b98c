import { defineRule, hooksOf, nameOf, type Skill, type SourceFile, scriptFactsOf } from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { isSourcing } from './utils/file-roles.ts';
import { orderedRunOf, runsOf } from './utils/invocations.ts';
import { isWorking } from './utils/working-scripts.ts';

const OWN_PATH = /\$\{?0|BASH_SOURCE|__file__|__dirname|import\.meta/;
/** Each variable, and the sign that a script has another way to find such a folder. */
const FALLBACKS = new Map([
  ['CLAUDE_PLUGIN_ROOT', OWN_PATH],
  ['CLAUDE_SKILL_DIR', OWN_PATH],
  ['CLAUDE_PLUGIN_DATA', /HOME|~\/|\bhome(?:dir)?\(|te?mp(?:dir|file|\/)/],
]);

/** Whether the script runs in the agent's shell. Hooks and servers are given the plugin's variables, and pass them on. */
function isRunByAgent(skill: Skill, file: SourceFile): boolean {
  const stem = nameOf(file.path).split('.', 1)[0] as string;
  const hooks = hooksOf(skill).map(({ value }) => value);
  if (hooks.some((hook) => hook.includes(stem))) return false;
  if (!skill.isPackage) return runsOf(skill, file).length > 0 || orderedRunOf(skill, file) !== undefined;
  // A package's skills are not in view here, so a script counts if nothing ties it to a hook or to other code.
  // A hook reads its event from standard input.
  return (
    file.path.startsWith('scripts/') &&
    !/hook|\bmcp\b|\$\(cat\)|\bstdin\b/i.test(file.path + file.text) &&
    !skill.scripts.some((other) => other !== file && other.text.includes(stem))
  );
}

/** Whether the value may come from elsewhere: an assignment, a default, an argument or a sourced file. */
function isSupplied(skill: Skill, file: SourceFile, name: string): boolean {
  const given = new RegExp(`${name}(?:=|:?-[^}])|:-"?\\$\\{?${name}`);
  return (
    skill.texts.some((each) => (each === file || each.language === 'markdown') && given.test(each.text)) ||
    (file.language === 'shell' && file.shell.commands.some((each) => isSourcing(each.name)))
  );
}

export default defineRule({
  id: 'scripts/unset-variable',
  summary: "A script that the agent runs reads one of Claude Code's folders from the environment.",
  why: `Claude Code fills \`\${CLAUDE_PLUGIN_ROOT}\`, \`\${CLAUDE_PLUGIN_DATA}\` and \`\${CLAUDE_SKILL_DIR}\` into the text of a skill, and gives the first two to hooks and servers. The agent's shell has none of them, so a script that it runs finds them empty.

Left alone: a script that a hook or a server runs, one whose command sets the variable, and one that has a default or another way to find the folder. It is a note where a shell script tests whether the variable is set.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => {
    const script = `${STRICT}cat "$CLAUDE_PLUGIN_DATA/ferns.txt"`;
    return {
      bad: [running('Read from the environment', script)],
      good: [
        running('The command passes it on', script, undefined, {
          body: 'Run `CLAUDE_PLUGIN_DATA="${CLAUDE_PLUGIN_DATA}" scripts/water.sh`.',
        }),
        running('With a default', `${STRICT}cat "\${CLAUDE_PLUGIN_DATA:-.}/ferns.txt"`),
      ],
    };
  },
  check(skill, { report }) {
    for (const file of skill.scripts) {
      for (const [name, fallback] of file.text.includes('CLAUDE_') ? FALLBACKS : []) {
        if (!file.text.includes(name) || fallback.test(file.text) || !isWorking(skill, file)) continue;
        const read = scriptFactsOf(file).environmentReads.find((each) => each.name === name);
        if (!read || isSupplied(skill, file, name) || !isRunByAgent(skill, file)) continue;
        report({
          file,
          span: read.span,
          // A script that tests whether it is set has been written to do without it.
          severity: file.text.includes(`\${${name}:-}`) && file.text.includes('-n "$') ? 'note' : undefined,
          message: `${name} is not set in the agent's shell, so this script finds it empty.`,
          help: `Pass "\${${name}}" as an argument in SKILL.md, where Claude Code fills it in.`,
        });
      }
    }
  },
});
