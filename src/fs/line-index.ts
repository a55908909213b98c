import fs from 'node:fs';
import { sha256 } from '../util/hash.ts';
import { childOf } from '../util/paths.ts';
import { makeFolder } from './make-folder.ts';
import { stampOf } from './stamp.ts';
import { writeAtomically } from './write.ts';

/** A header and a list of items, as one line of JSON each. Finding a few items costs a search, and no parse of the rest. */
export class LineIndex<Header, Item> {
  readonly header: Header;
  readonly #bytes: Buffer;
  readonly #firstItem: number;

  /** Throws if the bytes are cut short. */
  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#firstItem = bytes.indexOf('\n') + 1;
    const [header, length] = JSON.parse(bytes.toString('utf8', 0, this.#firstItem));
    if (length !== bytes.length - this.#firstItem) throw new Error('it is cut short');
    this.header = header;
  }

  static bytesOf(header: unknown, items: readonly unknown[]): Buffer {
    const body = Buffer.from(items.map((item) => `${JSON.stringify(item)}\n`).join(''));
    return Buffer.concat([Buffer.from(`${JSON.stringify([header, body.length])}\n`), body]);
  }

  /** The items that hold a string that starts with `text`, and perhaps others. By default, all. */
  mentioning(text = ''): Item[] {
    const bytes = this.#bytes;
    const sought = JSON.stringify(text).slice(0, -1);
    const items: Item[] = [];
    for (let at = bytes.indexOf(sought, this.#firstItem); at >= 0; ) {
      const end = bytes.indexOf('\n', at);
      items.push(JSON.parse(bytes.toString('utf8', bytes.lastIndexOf('\n', at) + 1, end)));
      at = bytes.indexOf(sought, end);
    }
    return items;
  }
}

/** An index of what `read` finds in a file. It is kept in `folder` for as long as the file is untouched. */
export function indexOfFile<Header, Item>(
  file: string,
  folder: string,
  read: () => { header: Header; items: readonly Item[] },
): LineIndex<Header, Item> {
  const current = stampOf(file);
  const stamp = Buffer.from(`${BUILD_ID} ${current}\n`);
  const saved = childOf(folder, `${sha256(file)}.jsonl`);
  try {
    const bytes = fs.readFileSync(saved);
    if (current && stamp.equals(bytes.subarray(0, stamp.length))) return new LineIndex(bytes.subarray(stamp.length));
  } catch {
    // It is made anew.
  }
  const { header, items } = read();
  const bytes = LineIndex.bytesOf(header, items);
  try {
    if (current) makeFolder(folder, 0o700);
    if (current) writeAtomically(saved, Buffer.concat([stamp, bytes]));
  } catch {
    // An index that cannot be saved only costs time.
  }
  return new LineIndex(bytes);
}
