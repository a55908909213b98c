import {
  groupBy,
  hasAlternative,
  lineBefore,
  memoize,
  offer,
  posix,
  type Reference,
  type Report,
  referencesOf,
  type Skill,
} from '../../../src/rule-api.ts';
import { isForAgent, neededUsageOf } from './diagnose.ts';

/** A path in the skill as this reference should write it: a link from its page, anything else from the skill's folder. */
export function spellingOf({ page, mention }: Reference, path: string): string {
  return mention.isTarget ? posix.relative(`/${posix.dirname(page.path)}`, `/${path}`).replaceAll(' ', '%20') : path;
}

const pathsByFile = memoize((skill: Skill) => {
  const paths = referencesOf(skill).all.filter(({ target }) => target !== undefined);
  const groups = groupBy(paths, ({ page, target }) => `${page.path}\n${target}`);
  return new Map([...groups].map(([key, same]) => [key, new Set(same.map(({ mention }) => mention.path))]));
});

/** Whether the page names the same file by another path too. */
const hasOtherPath = (skill: Skill, { page, target }: Reference): boolean =>
  pathsByFile(skill).get(`${page.path}\n${target}`)?.size !== 1;

/**
 * Only a link is known to start from its page. A command starts from wherever it is run, and a sentence may be about
 * the path itself. A quoted link is for some other page, and two paths to one file may be alternatives.
 */
function isPlainLink(skill: Skill, reference: Reference): boolean {
  const { page, mention, usage } = reference;
  const { place, role, saidOwner, mayBeAbsent } = usage() ?? {};
  return (
    place === 'link' &&
    role === 'read' &&
    saidOwner !== 'project' &&
    !mayBeAbsent &&
    !page.markdown.nodesAt(mention.start).some(({ type }) => type === 'blockquote') &&
    !hasOtherPath(skill, reference)
  );
}

/** Offers the path from the skill, where it names the very same file and needs no quoting. */
export function offerRelativePath(skill: Skill, reference: Reference): Pick<Report, 'fix' | 'suggestion'> {
  const { target, mention } = reference;
  const place = reference.usage()?.place;
  if (target === undefined || !skill.file(target) || !/^\w[\w./-]*$/.test(target) || place === 'code') return {};
  // A shell looks for a bare name on the PATH.
  const text =
    place !== 'link' && !target.includes('/') && skill.file(target)?.isScript
      ? `./${target}`
      : spellingOf(reference, target);
  const edits = [{ start: mention.start, end: mention.end, text }];
  return offer({ title: `Write ${text}`, edits }, isPlainLink(skill, reference));
}

/** Whether the agent depends on this very path: it needs the file, is the one addressed, and is given no other way. */
export function isReliedOn(skill: Skill, reference: Reference): boolean {
  return neededUsageOf(reference) !== undefined && isForAgent(reference) && !hasAlternative(skill, reference);
}

/** Whether a command changes to the folder, or keeps it in a variable. A folder that is only named does no harm. */
export function entersFolder({ page, mention }: Reference): boolean {
  const before = lineBefore(page.text, mention.start).replaceAll('"', '').replaceAll("'", '');
  return ['cd ', 'pushd ', '='].some((ending) => before.endsWith(ending));
}

/** A path that is only cited costs the agent nothing, and outside SKILL.md neither does one that is only listed. */
export function isActedOn(skill: Skill, reference: Reference): boolean {
  const { place, evidence, isOrdered, isDescribed } = reference.usage() ?? {};
  if (place !== 'span' && place !== 'prose') return true;
  if (reference.page !== skill.entry) return isOrdered === true && !isDescribed;
  return evidence !== 'named' || !hasOtherPath(skill, reference);
}
