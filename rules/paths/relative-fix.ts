import { posix } from 'node:path';
import type { Fix, Skill } from '../../src/engine/rule.ts';
import type { Reference } from './references.ts';

/** A path in the skill as this reference should write it: a link from its page, anything else from the skill's folder. */
export function spellingOf({ page, mention }: Reference, path: string): string {
  return mention.isTarget ? posix.relative(`/${posix.dirname(page.path)}`, `/${path}`).replaceAll(' ', '%20') : path;
}

/** Offered only where the new path names the very same file, and needs no quoting. */
export function relativeFix(skill: Skill, reference: Reference): Fix | undefined {
  const { target, mention } = reference;
  const setting = reference.setting();
  if (
    target === undefined ||
    !skill.file(target) ||
    !/^\w[\w./-]*$/.test(target) ||
    setting?.project ||
    setting?.isLive
  )
    return undefined;
  // A shell looks for a bare name on the PATH.
  const text =
    setting?.place !== 'link' && !target.includes('/') && skill.file(target)?.isScript
      ? `./${target}`
      : spellingOf(reference, target);
  return { title: `Write ${text}`, edits: [{ start: mention.start, end: mention.end, text }] };
}

/** Whether the path is given for the agent to follow, rather than shown in a sample or as a place to install to. */
export function isFollowed(reference: Reference): boolean {
  const setting = reference.setting();
  if (setting?.isLive) return true;
  if (!setting || setting.place === 'sample' || setting.place === 'label') return false;
  return setting.place === 'link' || setting.place === 'program' || (!setting.output && !setting.hypothetical);
}
