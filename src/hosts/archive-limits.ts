/** The Claude API documents the size. The number of files is from the error messages of claude.ai. */
export const UPLOAD_LIMITS = { files: 200, bytes: 30_000_000 } as const;

/** What the `skills` installer unpacks from one archive of an index. */
export const INDEX_LIMITS = { files: 1000, bytes: 50 * 1024 * 1024 } as const;
