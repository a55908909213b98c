import { parseJson, readText } from '../config/data-file.ts';
import { Disk } from '../fs/disk.ts';
import { Git } from '../fs/git.ts';
import { isObject } from '../skills/packages/bundle.ts';
import { LIMITS } from '../util/limits.ts';
import { childOf, nameOf } from '../util/paths.ts';
import { redact } from '../util/secrets.ts';
import type { ManifestEntry, Review } from './types.ts';

/** What the `skills` installer writes in a project. Its versions agree on the keys that are read here. */
const INSTALLER_LOCK = 'skills-lock.json';

/** Only an identity that the user set counts, and not one that git makes up from the machine's name. */
const gitIdentity = (root: string): string | undefined =>
  new Git(root, []).ask(['-c', 'user.useConfigOnly=true', 'var', 'GIT_AUTHOR_IDENT'])?.replace(/(?<=>) [^>]*$/, '');

function installedSkills(root: string): Record<string, unknown> {
  const [disk, file] = [new Disk(), childOf(root, INSTALLER_LOCK)];
  if (disk.kindOf(file) !== 'file') return {};
  const help = 'It names the source of each installed skill. Mend it, and approve again.';
  const data = parseJson(readText(disk, file, INSTALLER_LOCK, LIMITS.recordBytes), INSTALLER_LOCK, help);
  return isObject(data) && isObject(data.skills) ? data.skills : {};
}

/** An address may carry a password or a token, which must not be copied into the lock. */
const withoutCredentials = (source: string): string =>
  redact(source.replace(/(?<=:\/\/)[^/]*@/, '').replace(/\?[^#]*/, ''));

/** Gives entries the record of an approval that is made now, in this project. */
export function reviewerIn(root: string, note: string | undefined): (entry: ManifestEntry) => ManifestEntry {
  const [by, installed] = [gitIdentity(root), installedSkills(root)];
  const date = new Date().toISOString().slice(0, 10);
  return (entry) => {
    const record = entry.package
      ? undefined
      : [entry.name, nameOf(entry.path)].map((key) => installed[key]).find(isObject);
    const source = [record?.sourceUrl, record?.source].find((each) => typeof each === 'string');
    const review = { by, date, note: note && redact(note), source: source && withoutCredentials(source) };
    return { ...entry, review };
  };
}

/** "by Name <address> on 2027-01-04, from owner/repo: the note". */
export const describeReview = ({ by, date, note, source }: Review): string =>
  redact(`${by ? `by ${by} ` : ''}on ${date}${source ? `, from ${source}` : ''}${note ? `: ${note}` : ''}`);
