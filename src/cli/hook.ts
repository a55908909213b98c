import fs from 'node:fs';
import { parseJson } from '../config/data-file.ts';
import { onEdit } from '../delivery/claude-code/feedback-event.ts';
import { onConfigChange, onSessionStart, onToolCall, onTypedCommand } from '../delivery/claude-code/guard-events.ts';
import type { HookHandler } from '../delivery/claude-code/hook.ts';
import { isObject } from '../skills/packages/bundle.ts';
import { SkillLintError } from '../util/errors.ts';
import { absolute } from '../util/paths.ts';
import { assertAtMost, defineCommand, oneOf } from './arguments.ts';
import { print } from './terminal.ts';

const USAGE = 'hook claude-code [--lock FILE]';

/** Any other event is let through. A handler that needs the linter must load it only when it is called. */
const HANDLERS = new Map<unknown, HookHandler>([
  ['SessionStart', onSessionStart],
  ['ConfigChange', onConfigChange],
  ['PreToolUse', onToolCall],
  ['UserPromptExpansion', onTypedCommand],
  ['PostToolUse', onEdit],
]);

export default defineCommand({
  usage: USAGE,
  summary: 'Answers a hook event from standard input, to guard skills or to lint an edit',
  examples: ['hook claude-code', 'hook claude-code --lock skill-lint.lock.json'],
  flags: {
    lock: { value: 'FILE', multiple: true, help: 'Also count this lock, as if it were trusted (repeatable)' },
    library: { value: 'FILE', help: 'Use this library, whatever the environment says' },
  },
  async run(positionals, { lock = [], library }) {
    assertAtMost(1, positionals, USAGE);
    oneOf(positionals[0] ?? '', ['claude-code'], 'The host');
    const event = parseJson(fs.readFileSync(0, 'utf8'), 'standard input');
    if (!isObject(event) || typeof event.hook_event_name !== 'string')
      throw new SkillLintError('Standard input is not a hook event: it has no "hook_event_name".');
    const options = { locks: lock.map((file) => absolute(file)), library: library && absolute(library) };
    const reply = await HANDLERS.get(event.hook_event_name)?.(event, options);
    if (reply) print(`${JSON.stringify(reply)}\n`);
    return 0;
  },
});
