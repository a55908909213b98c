import { COMMON_FLAGS, type Command, type CommandGroup, type Flags } from './arguments.ts';

function columns(rows: readonly [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

const commandLines = (groups: readonly CommandGroup[]): string[] =>
  columns(
    groups.flatMap(({ title, commands }) =>
      commands.map(({ usage, summary }, at): [string, string] => [
        `${(at === 0 ? title : '').padEnd(8)} ${usage.split(' ', 1)}`,
        summary,
      ]),
    ),
  );

export function helpFor(command: Command, others: readonly CommandGroup[]): string {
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
    ...(others.length > 0 ? [['Commands, each with its own --help:', ...commandLines(others)]] : []),
    ['Options:', ...columns(flags)],
    ['Exit status: 0 passed; 1 errors, too many warnings or drift; 2 could not do the job.'],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
