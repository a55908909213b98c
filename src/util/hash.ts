let crypto: typeof import('node:crypto') | undefined;

/** The SHA-256 of some text or bytes, or of a stream of chunks, in hex. */
export function sha256(data: string | Uint8Array | Iterable<string | Uint8Array>): string {
  crypto ??= process.getBuiltinModule('node:crypto');
  if (typeof data === 'string' || data instanceof Uint8Array) return crypto.hash('sha256', data);
  const hash = crypto.createHash('sha256');
  for (const chunk of data) hash.update(chunk);
  return hash.digest('hex');
}
