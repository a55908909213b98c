import { parseJson, readText } from '../../config/data-file.ts';
import { Disk } from '../../fs/disk.ts';
import { writeAtomically } from '../../fs/write.ts';
import { isObject } from '../../skills/packages/bundle.ts';
import { SkillLintError } from '../../util/errors.ts';
import { LIMITS } from '../../util/limits.ts';
import { HOOK_SECONDS, type Subscription } from './hook.ts';

const HELP = 'It was left as it is. Mend it, and run this again.';
/** Finds our hook in a command, whichever program it names. */
const OUR_ARGUMENTS = / hook claude-code\b.*/s;

const listAt = (holder: unknown, key: string): unknown[] =>
  isObject(holder) && Array.isArray(holder[key]) ? holder[key] : [];

/**
 * Adds a hook for each event, and leaves the rest of the text as it is. A hook of ours that is there already is kept, or
 * given the new program if only that differs. Returns the settings, and whether they changed.
 */
export function addHooks(file: string, label: string, subscriptions: readonly Subscription[], command: string) {
  const { applyEdits, modify } = require('jsonc-parser') as typeof import('jsonc-parser');
  const disk = new Disk();
  const written = disk.kindOf(file) ? readText(disk, file, label, LIMITS.textBytes) : '';
  const before = written.trim() ? written : '{}\n';
  const settings = parseJson(before, label, HELP);
  const hooks = isObject(settings) && (settings.hooks === undefined ? {} : settings.hooks);
  if (
    !isObject(settings) ||
    !isObject(hooks) ||
    subscriptions.some(({ event }) => event in hooks && !Array.isArray(hooks[event]))
  )
    throw new SkillLintError(`${label} is not an object whose "hooks" has a list for each event.`, HELP);

  const indent = /^[ \t]+(?=")/m.exec(before)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  const set = (text: string, path: (string | number)[], value: unknown): string =>
    applyEdits(text, modify(text, ['hooks', ...path], value, { formattingOptions }));
  // Older versions ignore `onFailure`, and take only status 2 for a refusal.
  const hook = { type: 'command', command: `${command} || exit 2`, timeout: HOOK_SECONDS, onFailure: 'block' };
  const argumentsOf = (each: unknown): string | undefined =>
    isObject(each) ? OUR_ARGUMENTS.exec(String(each.command))?.[0] : undefined;

  const after = subscriptions.reduce((text, { event, matcher }) => {
    const groups = listAt(hooks, event);
    const takesIn = (group: unknown): boolean =>
      isObject(group) &&
      (!group.matcher ||
        group.matcher === '*' ||
        group.matcher === matcher ||
        String(group.matcher)
          .split('|')
          .includes(matcher ?? ''));
    const at = groups.findIndex((group) => takesIn(group) && listAt(group, 'hooks').some(argumentsOf));
    if (at < 0) return set(text, [event, groups.length], { matcher, hooks: [hook] });
    const index = listAt(groups[at], 'hooks').findIndex((each) => argumentsOf(each) === argumentsOf(hook));
    const isStale = index >= 0 && (listAt(groups[at], 'hooks')[index] as typeof hook).command !== hook.command;
    return isStale ? set(text, [event, at, 'hooks', index, 'command'], hook.command) : text;
  }, before);
  if (after !== before) writeAtomically(file, after);
  return { settings, changed: after !== before };
}
