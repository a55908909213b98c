import { type Entry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { quote } from '../util/wording.ts';
import { Disk } from './disk.ts';
import { assertUnpackable, type PackedFile } from './memory-tree.ts';

/** `strict` refuses an archive that another tool could read differently. Names are checked here, to say which is at fault. */
const OPTIONS = {
  strictness: 'strict',
  filenameValidation: 'tolerant',
  checkCrc32: true,
  useWebWorkers: false,
} as const;

const pathOf = ({ filename }: Entry): string => filename.replace(/^(?:\.\/)+|\/$/g, '');

function faultOf(entry: Entry): string | undefined {
  const stored = Buffer.from(entry.rawFilename).toString('latin1');
  if (entry.symlink) return 'is a link';
  if (entry.encrypted) return 'is encrypted';
  if (entry.filename.includes('\\')) return 'has a backslash, which parts folders on Windows alone';
  if (/^[ -~]*$/.test(stored) && stored !== entry.filename) return `is also named ${quote(stored, 200)}`;
  if (entry.directory && entry.uncompressedSize > 0) return 'is marked as a folder, and has content';
  return undefined;
}

/** On macOS and Windows, one of two such files would replace the other. */
function assertDistinct(entries: readonly Entry[]): void {
  const seen = new Map<string, string>();
  for (const path of entries.filter(({ directory }) => !directory).map(pathOf)) {
    const key = path.toUpperCase().toLowerCase().normalize();
    const first = seen.get(key);
    if (first === path) throw new SkillLintError(`it has ${quote(path, 200)} twice`);
    if (first !== undefined)
      throw new SkillLintError(
        `the entries ${quote(first, 200)} and ${quote(path, 200)} differ only in letter case or Unicode form`,
      );
    seen.set(key, path);
  }
}

async function entriesIn(bytes: Buffer): Promise<Entry[]> {
  const entries: Entry[] = [];
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), OPTIONS);
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory && pathOf(entry) === '') continue;
      if (entries.push(entry) > LIMITS.sourceEntries) break;
    }
  } catch (error) {
    // The library refuses a repeated name too, and does not say which.
    assertDistinct(entries);
    throw new SkillLintError(`it is not a sound zip archive (${explain(error)})`);
  }
  return entries;
}

/** The files of a zip archive. Every name and size is checked before anything is inflated, and a false size stops that. */
export async function readZip(file: string): Promise<PackedFile[]> {
  const { bytes, whole } = new Disk().read(file, LIMITS.sourceBytes);
  if (!whole) throw new SkillLintError(`it is over ${formatBytes(LIMITS.sourceBytes)}`);
  const entries = await entriesIn(bytes);
  assertUnpackable(entries.map((entry) => ({ path: pathOf(entry), size: entry.uncompressedSize })));
  for (const entry of entries) {
    const fault = faultOf(entry);
    if (fault) throw new SkillLintError(`the entry ${quote(entry.filename, 200)} ${fault}`);
  }
  assertDistinct(entries);
  const files: PackedFile[] = [];
  for (const entry of entries) {
    if (entry.directory) continue;
    const data = await entry.getData(new Uint8ArrayWriter()).catch((error) => {
      throw new SkillLintError(`the entry ${quote(entry.filename, 200)} cannot be unpacked (${explain(error)})`);
    });
    const content = Buffer.from(data.buffer, data.byteOffset, data.length);
    files.push({ path: pathOf(entry), kind: 'file', executable: entry.executable, bytes: content });
  }
  return files;
}

function explain(error: unknown): string {
  const { reason } = error as { reason?: unknown };
  return [reasonOf(error), ...(typeof reason === 'string' ? [reason] : [])].join(': ').toLowerCase();
}
