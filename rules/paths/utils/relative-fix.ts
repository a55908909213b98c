import { groupBy, memoize, offer, posix, type Report, type Skill } from '../../../src/rule-api.ts';
import { type Reference, referencesOf } from './references.ts';

/** A path in the skill as this reference should write it: a link from its page, anything else from the skill's folder. */
export function spellingOf({ page, mention }: Reference, path: string): string {
  return mention.isTarget ? posix.relative(`/${posix.dirname(page.path)}`, `/${path}`).replaceAll(' ', '%20') : path;
}

const pathsByFile = memoize((skill: Skill) => {
  const paths = referencesOf(skill).all.filter(({ target }) => target !== undefined);
  const groups = groupBy(paths, ({ page, target }) => `${page.path}\n${target}`);
  return new Map([...groups].map(([key, same]) => [key, new Set(same.map(({ mention }) => mention.path))]));
});

/**
 * Only a link is known to start from its page. A command starts from wherever it is run, and a sentence may be about
 * the path itself. A quoted link is for some other page, and two paths to one file may be alternatives.
 */
function isPlainLink(skill: Skill, { page, mention, target, context }: Reference): boolean {
  const { place, project, output, hypothetical } = context() ?? {};
  return (
    place === 'link' &&
    !(project || output || hypothetical) &&
    !page.markdown.nodesAt(mention.start).some(({ type }) => type === 'blockquote') &&
    pathsByFile(skill).get(`${page.path}\n${target}`)?.size === 1
  );
}

/** Offers the path from the skill, where it names the very same file and needs no quoting. */
export function offerRelativePath(skill: Skill, reference: Reference): Pick<Report, 'fix' | 'suggestion'> {
  const { target, mention } = reference;
  const context = reference.context();
  if (target === undefined || !skill.file(target) || !/^\w[\w./-]*$/.test(target) || context?.isLive) return {};
  // A shell looks for a bare name on the PATH.
  const text =
    context?.place !== 'link' && !target.includes('/') && skill.file(target)?.isScript
      ? `./${target}`
      : spellingOf(reference, target);
  const edits = [{ start: mention.start, end: mention.end, text }];
  return offer({ title: `Write ${text}`, edits }, isPlainLink(skill, reference));
}

/** Whether the path is given for the agent to follow, rather than shown in a sample or as a place to install to. */
export function isFollowed(reference: Reference): boolean {
  const context = reference.context();
  if (context?.isLive) return true;
  if (!context || context.place === 'sample' || context.place === 'label') return false;
  return context.place === 'link' || context.place === 'program' || (!context.output && !context.hypothetical);
}
