const BRAND = Symbol.for('skill-lint.error');

/** The job could not be done. The message names the cause, and the exit status is 2. */
export class SkillLintError extends Error {
  override name = 'SkillLintError';
  readonly help: string | undefined;

  constructor(message: string, help?: string) {
    super(message);
    this.help = help;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** A plugin may load its own copy of this class, and its errors must count as ours. Subclasses are tested as usual. */
  static [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the class that stands after `instanceof`.
    return this === SkillLintError ? BRAND in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }
}

const SYSTEM_REASONS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a symbolic link',
  ENOSPC: 'no space is left on the device',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the file system is read-only',
  ENAMETOOLONG: 'the path is too long',
  ENXIO: 'it is not a regular file',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why something failed, in words, and without the absolute path that Node puts in its messages. */
export function reasonOf(error: unknown): string {
  return SYSTEM_REASONS[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

/** The error for a file that could not be used. `label` is how the message names the file. */
export const fileError = (action: 'read' | 'write', label: string, error: unknown): SkillLintError =>
  new SkillLintError(`Cannot ${action} ${label}: ${reasonOf(error)}.`);
