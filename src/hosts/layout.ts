/** Where a skill lies, as far as that decides whether a host finds it. */
export interface Layout {
  /** The entry file's name as it is on disk. */
  fileName: string;
  folderName: string;
  /** A Markdown file that is a skill on its own, with no folder. */
  loose: boolean;
  /** The folders from the nearest skills folder or declared package root down to the skill. Their count is its depth. */
  segments: readonly string[];
  /** The key of HOST_FOLDERS that the skill lies under, if any. */
  hostFolder?: string;
  nested: boolean;
  /** A `.gitignore`, `.ignore` or `.fdignore` at or below the skills root matches the entry file. */
  hiddenByIgnoreFile: boolean;
  /** What stands where the entry file should be. Only `file` has text. */
  entry: 'file' | 'dangling' | 'linked-file' | 'linked-folder' | 'unreadable';
  bytes: number;
  validUtf8: boolean;
}
