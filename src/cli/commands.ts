import type { Command } from './arguments.ts';

/** Each is loaded only when it is run. With no command, `lint` is. */
export const COMMANDS: Record<string, () => Promise<{ default: unknown }>> = {
  manifest: () => import('./manifest.ts'),
  approve: () => import('./approve.ts'),
  revoke: () => import('./revoke.ts'),
  verify: () => import('./verify.ts'),
  diff: () => import('./diff.ts'),
  install: () => import('./install.ts'),
  trust: () => import('./trust.ts'),
  hook: () => import('./hook.ts'),
  export: () => import('./export.ts'),
  inspect: () => import('./inspect.ts'),
  list: () => import('./list.ts'),
  prompt: () => import('./prompt.ts'),
  rules: () => import('./rules.ts'),
  explain: () => import('./explain.ts'),
  init: () => import('./init.ts'),
  new: () => import('./new.ts'),
  lsp: () => import('./lsp.ts'),
};

export async function loadCommand(name: string | undefined): Promise<Command> {
  const load = (name && COMMANDS[name]) || (() => import('./lint.ts'));
  return (await load()).default as Command;
}
