import { placeOfFile, skillFolderOf } from '../../config/project-of-file.ts';
import { isObject } from '../../skills/packages/bundle.ts';
import { absolute } from '../../util/paths.ts';
import type { HookHandler } from './hook.ts';

export const onEdit: HookHandler = async ({ tool_name: tool, tool_input: input, cwd }) => {
  const written = /^(?:Write|Edit|MultiEdit)$/.test(String(tool)) && isObject(input) ? input.file_path : undefined;
  if (typeof written !== 'string') return undefined;
  const file = placeOfFile(absolute(typeof cwd === 'string' ? cwd : '.', written));
  // Most edits are to no skill, and must not wait for the linter to load.
  if (skillFolderOf(file) === undefined) return undefined;
  const additionalContext = await (await import('../feedback.ts')).feedbackOn(file);
  return additionalContext ? { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } } : undefined;
};
