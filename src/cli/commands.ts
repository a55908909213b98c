import type { Command, CommandGroup } from './arguments.ts';

type Loaders = Record<string, () => Promise<{ default: unknown }>>;

/** In the order of a skill's life, as the help shows them. Each is loaded only when it is run. With no command, `lint` is. */
const GROUPS: Record<string, Loaders> = {
  Write: {
    new: () => import('./new.ts'),
    lsp: () => import('./lsp.ts'),
  },
  Check: {
    init: () => import('./init.ts'),
    list: () => import('./list.ts'),
    prompt: () => import('./prompt.ts'),
    rules: () => import('./rules.ts'),
    explain: () => import('./explain.ts'),
  },
  Review: {
    inspect: () => import('./inspect.ts'),
    diff: () => import('./diff.ts'),
    approve: () => import('./approve.ts'),
    revoke: () => import('./revoke.ts'),
  },
  Deliver: {
    install: () => import('./install.ts'),
    export: () => import('./export.ts'),
    manifest: () => import('./manifest.ts'),
    verify: () => import('./verify.ts'),
    trust: () => import('./trust.ts'),
    hook: () => import('./hook.ts'),
  },
};

export const COMMANDS: Loaders = Object.assign({}, ...Object.values(GROUPS));

export async function loadCommand(name: string | undefined): Promise<Command> {
  const load = (name && COMMANDS[name]) || (() => import('./lint.ts'));
  return (await load()).default as Command;
}

export const loadGroups = (): Promise<CommandGroup[]> =>
  Promise.all(
    Object.entries(GROUPS).map(async ([title, loaders]) => ({
      title,
      commands: await Promise.all(Object.keys(loaders).map(loadCommand)),
    })),
  );
