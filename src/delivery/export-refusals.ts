import type { ShippedEntry } from '../approval/types.ts';
import { INDEX_LIMITS, UPLOAD_LIMITS } from '../hosts/archive-limits.ts';
import type { Host } from '../hosts/names.ts';
import type { LibrarySkill } from '../skills/facts.ts';
import { nameOf } from '../util/paths.ts';
import { formatNumber, quote } from '../util/wording.ts';

const INDEX_NAME = /^(?!-|.*--|.*-$)[a-z0-9-]{1,64}$/;
const INDEX_DESCRIPTION_LENGTH = 1024;

function excessOf({ files }: ShippedEntry, limits: { files: number; bytes: number }): string[] {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const excess: string[] = [];
  if (files.length > limits.files)
    excess.push(`It has ${formatNumber(files.length)} files, and the limit is ${formatNumber(limits.files)}.`);
  if (bytes >= limits.bytes)
    excess.push(`Its files take ${formatNumber(bytes)} bytes, and must stay under ${formatNumber(limits.bytes)}.`);
  return excess;
}

/** Where the skill lies in its repository does not matter to an archive. */
function dropsBy(host: Host, skill: LibrarySkill): string[] {
  if (skill.hosts[host] !== 'drops') return [];
  const { causes } = skill.open().loading;
  return causes.flatMap(({ layout, effects, message }) => (!layout && effects[host] === 'drops' ? message : []));
}

/** Why claude.ai or the Claude API would refuse the skill's archive, in sentences. */
export function uploadRefusalsOf(entry: ShippedEntry, skill: LibrarySkill): string[] {
  const second = entry.files.find(({ path }) => path !== 'SKILL.md' && nameOf(path) === 'SKILL.md');
  return [
    ...dropsBy('claude-api', skill),
    ...excessOf(entry, UPLOAD_LIMITS),
    ...(second ? [`It holds a second SKILL.md, ${quote(second.path, 200)}.`] : []),
  ];
}

/** Why the `skills` installer would pass over the skill in an index, in sentences. */
export function indexRefusalsOf(entry: ShippedEntry, skill: LibrarySkill): string[] {
  const refusals = [...dropsBy('skills', skill), ...excessOf(entry, INDEX_LIMITS)];
  if (!INDEX_NAME.test(entry.name))
    refusals.push('Its name must be up to 64 lower-case letters, digits and single inner hyphens.');
  if (entry.description === '' || entry.description.length > INDEX_DESCRIPTION_LENGTH)
    refusals.push(`Its description must have 1 to ${formatNumber(INDEX_DESCRIPTION_LENGTH)} characters.`);
  return refusals;
}
