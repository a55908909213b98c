import fs from 'node:fs';
import path from 'node:path';
import { makeFolder } from '../fs/make-folder.ts';
import { sha256 } from '../util/hash.ts';
import { LIMITS } from '../util/limits.ts';

// A cache file is the checksum of the rest, and then its entries as JSON. Whatever goes wrong with one only costs time.

const CHECKSUM_LENGTH = 64;

export function readCacheFile<Value>(file: string): Map<string, Value> {
  try {
    // A FIFO would never end.
    const bytes = fs.statSync(file).isFile() ? fs.readFileSync(file) : Buffer.alloc(0);
    const body = bytes.subarray(CHECKSUM_LENGTH);
    return new Map(bytes.toString('latin1', 0, CHECKSUM_LENGTH) === sha256(body) ? JSON.parse(body.toString()) : []);
  } catch {
    return new Map();
  }
}

/** Keeps the entries that fit in `room` bytes, the earliest first. */
export function writeCacheFile(file: string, entries: Iterable<[string, unknown]>, room: number): void {
  let left = room;
  const kept = Array.from(entries, (entry) => JSON.stringify(entry)).filter(({ length }) => {
    left -= length;
    return left >= 0;
  });
  const body = `[${kept.join(',')}]`;
  const temporary = `${file}.${process.pid}`;
  try {
    const isNew = !fs.existsSync(file);
    makeFolder(path.dirname(file), 0o700);
    fs.writeFileSync(temporary, sha256(body) + body, { mode: 0o600 });
    fs.renameSync(temporary, file);
    if (isNew) prune(path.dirname(file));
  } catch {
    // The folder cannot be written.
  }
}

function prune(folder: string): void {
  const files = fs
    .readdirSync(folder)
    .map((name) => ({ file: path.join(folder, name), ...fs.statSync(path.join(folder, name)) }));
  let total = 0;
  for (const [rank, { file, size }] of files.sort((a, b) => b.mtimeMs - a.mtimeMs).entries()) {
    total += size;
    if (rank >= LIMITS.cacheFiles || total > LIMITS.cacheBytes) fs.rmSync(file, { force: true });
  }
}
