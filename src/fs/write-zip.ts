import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';

export interface ZipEntry {
  path: string;
  executable: boolean;
  bytes: Uint8Array;
}

/** Nothing in an archive may depend on the clock, the time zone or the machine. */
const OPTIONS = {
  // Midnight on 1 January 1980, the earliest time that the format has.
  rawLastModDate: 0x0021_0000,
  extendedTimestamp: false,
  // Node's own zlib gives other bytes on other versions and processors.
  useCompressionStream: false,
  useWebWorkers: false,
  dataDescriptor: false,
} as const;

/** Writes a new archive with the entries in their order, and returns its SHA-256. */
export async function writeZip(file: string, entries: Iterable<ZipEntry>): Promise<string> {
  const hash = createHash('sha256');
  const descriptor = fs.openSync(file, 'wx', 0o644);
  const write = (chunk: Uint8Array): void => {
    hash.update(chunk);
    fs.writeFileSync(descriptor, chunk);
  };
  try {
    const writer = new ZipWriter(new WritableStream({ write }), OPTIONS);
    for (const { path, executable, bytes } of entries)
      await writer.add(path, new Uint8ArrayReader(new Uint8Array(bytes)), {
        unixMode: executable ? 0o100755 : 0o100644,
      });
    await writer.close();
  } finally {
    fs.closeSync(descriptor);
  }
  return hash.digest('hex');
}
