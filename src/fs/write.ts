import fs from 'node:fs';
import path from 'node:path';
import { fileError, reasonOf, SkillLintError } from '../util/errors.ts';
import { makeFolder } from './make-folder.ts';

function writeNew(file: string, chunks: Iterable<string | Uint8Array>): void {
  const descriptor = fs.openSync(file, 'wx');
  try {
    for (const chunk of chunks) fs.writeFileSync(descriptor, chunk);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * Replaces a file whole or not at all. The rename replaces a symbolic link instead of writing through it,
 * which the usual libraries do.
 */
export function writeAtomically(file: string, data: string | Uint8Array | Iterable<string>, mode?: number): void {
  const temporary = temporaryBeside(file);
  try {
    const existing = fs.lstatSync(file, { throwIfNoEntry: false });
    if (existing && !existing.isFile() && !existing.isSymbolicLink()) throw new Error('it is not a regular file');
    makeFolder(path.dirname(file));
    try {
      writeNew(temporary, typeof data === 'string' || data instanceof Uint8Array ? [data] : data);
      const wanted = mode ?? (existing?.isFile() ? existing.mode : undefined);
      if (wanted !== undefined) fs.chmodSync(temporary, wanted & 0o7777);
      fs.renameSync(temporary, file);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  } catch (error) {
    throw new SkillLintError(`Cannot write ${path.relative('.', file)}: ${reasonOf(error)}.`);
  }
}

export function temporaryBeside(target: string): string {
  return path.join(path.dirname(target), `.skill-lint-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

export const isDevice = (file: string): boolean => file.startsWith('/dev/') && !file.startsWith('/dev/shm/');

/** Writes what the user asked for by name, where a device such as /dev/stdout is a fair choice. */
export function writeOutput(file: string, text: string | Iterable<string>): void {
  if (!isDevice(file)) {
    writeAtomically(file, text);
    return;
  }
  try {
    fs.writeFileSync(file, typeof text === 'string' ? text : [...text].join(''));
  } catch (error) {
    throw fileError('write', file, error);
  }
}

/** Writes a file that must not exist yet. `label` is how a message names it. */
export function createFile(file: string, text: string, label: string): void {
  try {
    makeFolder(path.dirname(file));
    fs.writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    throw fileError('write', label, error);
  }
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
