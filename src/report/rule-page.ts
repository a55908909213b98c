import { exampleFiles, examplePath } from '../engine/example.ts';
import { type Example, examplesOf, type Rule } from '../rule.ts';
import { visible } from '../util/escape.ts';
import { extensionOf } from '../util/paths.ts';
import { redact } from '../util/secrets.ts';

const LINES_SHOWN = 24;
const LINE_WIDTH = 200;

export function fence(text: string, language: string): string {
  const ticks = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${ticks}${language}\n${text}\n${ticks}`;
}

function showFile(path: string, content: string | Uint8Array, executable: boolean): string {
  const title = `\`${visible(path)}\`${executable ? ' (executable)' : ''}`;
  if (typeof content !== 'string') return `${title}, ${content.length} bytes that are not UTF-8 text`;
  const lines = redact(content).replace(/\n$/, '').split('\n');
  const shown = lines
    .slice(0, LINES_SHOWN)
    .map((line) => visible(line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH)}…` : line));
  if (lines.length > LINES_SHOWN) shown.push(`… ${lines.length - LINES_SHOWN} more lines`);
  return `${title}\n\n${fence(shown.join('\n'), extensionOf(path))}`;
}

function showExample(example: Example, output: string | undefined): string[] {
  const executable = example.executable?.map(examplePath) ?? [];
  const files = [...exampleFiles(example)];
  const skillIsPlain =
    example.frontmatter === undefined && example.body === undefined && !('SKILL.md' in (example.files ?? {}));
  const telling = files.filter(([path]) => !(skillIsPlain && files.length > 1 && path === examplePath('SKILL.md')));
  return [
    `### ${example.title}`,
    ...telling.slice(0, 5).map(([path, content]) => showFile(path, content, executable.includes(path))),
    ...(telling.length > 5 ? [`… and ${telling.length - 5} more files.`] : []),
    ...Object.entries(example.symlinks ?? {}).map(
      ([link, target]) => `\`${examplePath(link)}\` is a link to \`${target}\`.`,
    ),
    ...(output ? [fence(output, 'text')] : []),
  ];
}

/** A rule's page, in Markdown. `outputs` has what linting each bad example printed. */
export function rulePage(rule: Rule, outputs: readonly string[] = []): string {
  const { bad, good } = rule.examples ? examplesOf(rule) : { bad: [], good: [] };
  const options = Object.entries((rule.options ?? {}) as Record<string, { description: string; default: unknown }>);
  const rows = options.map(
    ([name, option]) => `| \`${name}\` | \`${JSON.stringify(option.default) ?? 'none'}\` | ${option.description} |`,
  );
  const parts = [
    `# ${rule.id}`,
    rule.summary,
    `Default severity: ${rule.severity}.${rule.fixable ? ' `--fix` repairs it where that is safe.' : ''}`,
    rule.why,
    ...(rows.length > 0 ? ['## Options', ['| Option | Default | Meaning |', '|---|---|---|', ...rows].join('\n')] : []),
    ...(bad.length > 0
      ? ['## Reported', ...bad.flatMap((example, index) => showExample(example, outputs[index]))]
      : []),
    ...(good.length > 0 ? ['## Not reported', ...good.flatMap((example) => showExample(example, undefined))] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}
