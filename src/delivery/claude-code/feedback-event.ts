import { isObject } from '../../skills/packages/bundle.ts';
import { absolute } from '../../util/paths.ts';
import type { HookHandler } from './hook.ts';

export const onEdit: HookHandler = async ({ tool_name: tool, tool_input: input, cwd }) => {
  const written = /^(?:Write|Edit|MultiEdit)$/.test(String(tool)) && isObject(input) ? input.file_path : undefined;
  if (typeof written !== 'string') return undefined;
  // The guard shares this program, and has no need of that module.
  const { placeOfFile, skillFolderOf } = await import('../../config/project-of-file.ts');
  const file = placeOfFile(absolute(typeof cwd === 'string' ? cwd : '.', written));
  // Most edits are to no skill, and must not wait for the linter to load.
  if (skillFolderOf(file) === undefined) return undefined;
  const additionalContext = await (await import('../feedback.ts')).feedbackOn(file);
  return additionalContext ? { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } } : undefined;
};
