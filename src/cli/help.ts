import { COMMON_FLAGS, type Command, type Flags } from './arguments.ts';

function columns(rows: readonly [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

export function helpFor(command: Command, others: readonly Command[]): string {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS } as Flags).map(
    ([name, { short, value, help }]): [string, string] => [
      `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`,
      help,
    ],
  );
  const sections = [
    [command.summary],
    [`Usage: skill-lint ${command.usage}`],
    ['Examples:', ...command.examples.map((example) => `  skill-lint ${example}`.trimEnd())],
    ...(others.length > 0 ? [['Commands:', ...columns(others.map(({ usage, summary }) => [usage, summary]))]] : []),
    ['Options:', ...columns(flags)],
    ['Exit status: 0 passed; 1 errors, too many warnings or drift; 2 could not do the job.'],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
