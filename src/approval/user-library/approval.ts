import { SkillLintError } from '../../util/errors.ts';
import { quote } from '../../util/wording.ts';
import type { ManifestEntry, ManifestFile } from '../types.ts';

/** Bytes that may be used: of a skill, a command or a package. */
export interface Approval {
  /** Where they lie, with links resolved. */
  path: string;
  name: string;
  package?: true;
  /** The files, as one text. A guard reads every approval and needs one, and a text is far quicker to pass over. */
  listing: string;
  /** The digest of what npm installed in the skill. */
  dependencies?: string;
  /** The lock that it came from. */
  from?: string;
  note?: string;
}

const LINE = /^([0-9a-f]{64}) (644|755) (\d{1,15})(v?)(c?) (.+)$/s;

export function approvalOf(entry: Pick<ManifestEntry, 'name' | 'files' | 'package'>, path: string): Approval {
  const lines = entry.files.map(
    (file) =>
      `${file.sha256} ${file.executable ? 755 : 644} ${file.size}${file.versionless ? 'v' : ''}${file.crlf ? 'c' : ''} ${file.path}`,
  );
  return { path, name: entry.name, ...(entry.package && { package: true }), listing: lines.join('\n') };
}

export function filesOf({ listing, name }: Approval): ManifestFile[] {
  return listing.split('\n').map((line) => {
    const [, sha256, mode, size, versionless, crlf, path] = LINE.exec(line) ?? [];
    if (!sha256 || !path) throw new SkillLintError(`The record of the files of ${quote(name)} is damaged.`);
    return {
      path,
      sha256,
      size: Number(size),
      executable: mode === '755',
      ...(versionless && { versionless: true }),
      ...(crlf && { crlf: true }),
    };
  });
}

/** Claude Code keeps each version of a plugin in a folder of its own, and a new version alone needs no approval. */
const PLUGIN_VERSION = /(\/plugins\/cache\/[^/]+\/[^/]+\/)[^/]+/;

/** The same for two paths when an approval of one holds for the other. */
export const placeKeyOf = (path: string): string => path.replace(PLUGIN_VERSION, '$1*');
