import { formatBytes } from '../util/limits.ts';
import type { Condition } from './conditions.ts';
import type { Layout } from './layout.ts';

const MiB = 1024 * 1024;

interface Definition {
  applies(layout: Layout): boolean;
  message(layout: Layout): string;
  help: string;
  /** It goes away when an installer copies the skill to the top of a host's folder. */
  movable?: true;
}

const DEFINITIONS = {
  entry: {
    applies: ({ entry }) => entry !== 'file',
    message: ({ fileName }) => `${fileName} is not a regular file that can be read.`,
    help: 'Put the file itself in the folder.',
  },
  'file-name': {
    applies: ({ loose, fileName }) => !loose && fileName !== 'SKILL.md',
    message: ({ fileName }) => `The entry file is named ${fileName}, and hosts look for SKILL.md.`,
    help: 'Rename it to SKILL.md.',
  },
  encoding: {
    applies: ({ validUtf8 }) => !validUtf8,
    message: () => 'The file is not valid UTF-8.',
    help: 'Save it as UTF-8.',
  },
  size: {
    applies: ({ bytes }) => bytes > MiB,
    message: ({ bytes }) => `The file is ${formatBytes(bytes)}, which is over 1 MiB.`,
    help: 'Move material to files in references/.',
  },
  nested: {
    applies: ({ nested }) => nested,
    message: () => 'The skill lies inside another skill.',
    help: 'Move it beside that skill.',
    movable: true,
  },
  loose: {
    applies: ({ loose }) => loose,
    message: () => 'The skill is a single Markdown file with no folder of its own.',
    help: 'Move it to NAME/SKILL.md.',
    movable: true,
  },
  depth: {
    applies: ({ segments }) => segments.length > 1,
    message: ({ segments }) => `The skill lies ${segments.length} folders below its skills folder.`,
    help: 'Move it to the top of the skills folder, or install it with a tool that does.',
    movable: true,
  },
  'dot-folder': {
    applies: ({ segments }) => segments.some((segment) => segment.startsWith('.')),
    message: () => 'The skill lies in a folder whose name starts with a dot.',
    help: 'Rename the folder.',
    movable: true,
  },
  'node-modules': {
    applies: ({ segments }) => segments.includes('node_modules'),
    message: () => 'The skill lies below node_modules.',
    help: 'Copy it into a skills folder.',
    movable: true,
  },
  ignored: {
    applies: ({ hiddenByIgnoreFile }) => hiddenByIgnoreFile,
    message: () => 'An ignore file in the skills folder matches the entry file.',
    help: 'Remove the pattern from .gitignore, .ignore or .fdignore.',
  },
} satisfies Record<string, Definition>;

export type LayoutConditionKind = keyof typeof DEFINITIONS;

export function isMovable(kind: string): boolean {
  return (DEFINITIONS as Record<string, Definition>)[kind]?.movable ?? false;
}

const ALL = Object.entries<Definition>(DEFINITIONS).map(([kind, each]) => ({
  kind: kind as LayoutConditionKind,
  ...each,
}));

export function layoutConditions(layout: Layout): Condition<LayoutConditionKind>[] {
  return ALL.filter(({ applies }) => applies(layout)).map(({ kind, message, help }) => {
    return { kind, cause: kind === 'depth' && layout.nested ? 'nested' : kind, message: message(layout), help };
  });
}
