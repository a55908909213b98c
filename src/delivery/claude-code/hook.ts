/** What Claude Code writes to a hook's standard input. */
export type HookEvent = Record<string, unknown>;

export interface HookOptions {
  /** Locks that count as if the user trusted them. */
  locks: string[];
  /** The user's library, where it is not the one that the environment names. */
  library: string | undefined;
}

/** Gives the reply, or nothing to let the host go on. To throw is to refuse. */
export type HookHandler = (event: HookEvent, options: HookOptions) => object | undefined | Promise<object | undefined>;

/** An event that a hook is added for, in the settings. */
export interface Subscription {
  event: string;
  matcher?: string;
}

export const GUARD_EVENTS: readonly Subscription[] = [
  { event: 'SessionStart' },
  { event: 'ConfigChange', matcher: 'skills' },
  { event: 'PreToolUse', matcher: 'Skill' },
  { event: 'UserPromptExpansion' },
];

export const FEEDBACK_EVENTS: readonly Subscription[] = [{ event: 'PostToolUse', matcher: 'Write|Edit|MultiEdit' }];

/** How long the host waits. Older versions then let the skill through, so the guard gives up sooner, and refuses. */
export const HOOK_SECONDS = 60;
