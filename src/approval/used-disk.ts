import fs from 'node:fs';
import { Disk } from '../fs/disk.ts';
import { digestOfChunks } from '../skills/source-file.ts';
import { reasonOf } from '../util/errors.ts';
import { sha256 } from '../util/hash.ts';
import { childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';

const BYTECODE = /\/__pycache__\/[^/]+\.pyc$/;

/** Finder writes this file into every folder that it shows. */
export const isDesktopLitter = (disk: Disk, path: string): boolean =>
  nameOf(path) === '.DS_Store' && disk.kindOf(path) === 'file' && (fs.lstatSync(path).mode & 0o100) === 0;

/**
 * The disk, ignoring what using a skill leaves in it. That alone would be unsafe: bytecode runs in place of its source,
 * and Node loads what is in node_modules. So a guard also calls `removeBytecode`, and compares `dependenciesDigest`.
 */
export class UsedDisk extends Disk {
  readonly #folder: string;
  readonly #approved: Set<string>;

  /** An approved file in `folder` is never ignored. */
  constructor(folder: string, approvedFiles: readonly string[] = []) {
    super();
    this.#folder = folder;
    this.#approved = new Set(approvedFiles.flatMap((file) => selfAndAncestors(file, folder)));
  }

  override isIgnored(path: string): boolean {
    return !this.#approved.has(path.normalize()) && this.isLeftOver(path);
  }

  protected isLeftOver(path: string): boolean {
    return this.isDependency(path) || isDesktopLitter(this, path) || this.#isBytecode(path);
  }

  /** Whether `npm install` would have written the path. */
  isDependency(path: string): boolean {
    if (!isWithin(this.#folder, path)) return false;
    if (nameOf(path) === 'package-lock.json') return this.kindOf(`${parentOf(path)}/node_modules`) !== undefined;
    return /(?:^|\/)node_modules(?:\/|$)/.test(relative(this.#folder, path));
  }

  #isBytecode(path: string): boolean {
    return BYTECODE.test(path) && this.kindOf(path) === 'file';
  }

  /** Deletes what Python compiled from these files, which it does again when it needs to. Says why, if that failed. */
  removeBytecode(files: readonly string[]): string | undefined {
    const folders = files.filter((file) => /\.pyw?$/.test(file)).map((file) => `${parentOf(file)}/__pycache__`);
    for (const cache of new Set(folders)) {
      const kind = this.kindOf(cache);
      if (kind === undefined) continue;
      try {
        if (kind === 'link') throw new Error('it is a symbolic link');
        const paths = kind === 'folder' ? this.list(cache).map(({ name }) => childOf(cache, name)) : [];
        for (const path of paths)
          if (BYTECODE.test(path) && !this.#approved.has(path)) fs.rmSync(path, { force: true });
      } catch (error) {
        return `${relative(this.#folder, cache)} could run in place of its source, and cannot be emptied: ${reasonOf(error)}`;
      }
    }
    return undefined;
  }

  /** One digest for the dependencies among the ignored paths, or nothing if there are none. A link counts as its text. */
  dependenciesDigest(ignored: readonly string[]): string | undefined {
    const linesOf = (path: string): string[] => {
      const kind = this.kindOf(path);
      if (kind === 'folder') return this.list(path).flatMap(({ name }) => linesOf(childOf(path, name)));
      if (isDesktopLitter(this, path)) return [];
      const content =
        kind === 'file' ? digestOfChunks(this.chunks(path)).sha256 : kind === 'link' && this.linkTarget(path);
      return [JSON.stringify([relative(this.#folder, path), kind, content])];
    };
    const paths = ignored.map((path) => childOf(this.#folder, path)).filter((path) => this.isDependency(path));
    const lines = paths.flatMap(linesOf);
    return lines.length > 0 ? `sha256:${sha256(lines)}` : undefined;
  }
}
