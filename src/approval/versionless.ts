import { isObject } from '../skills/packages/bundle.ts';
import { parseObject } from '../skills/packages/manifests.ts';

const MANIFEST = /^(?:\.(?:claude|codex)-plugin\/(?:plugin|marketplace)|package|package-lock|npm-shrinkwrap)\.json$/;
/** Anything else in that place could be a path or a message, and so needs review. */
const VERSION_NUMBER = /^v?\d[\w.+-]{0,63}$/;

export const holdsVersion = (pathInPackage: string): boolean => MANIFEST.test(pathInPackage);

/** A package's manifest without its own version, so that a release needs no approval. Undefined if it is not JSON. */
export function withoutVersion(bytes: Buffer): Buffer | undefined {
  const data = parseObject(bytes.toString());
  if (!data) return undefined;
  const listed = Array.isArray(data.plugins) ? data.plugins : [];
  for (const holder of [data, data.metadata, isObject(data.packages) && data.packages[''], ...listed]) {
    if (isObject(holder) && typeof holder.version === 'string' && VERSION_NUMBER.test(holder.version))
      delete holder.version;
  }
  try {
    return Buffer.from(`${JSON.stringify(data, null, 2)}\n`);
  } catch {
    // It is nested too deeply to write.
    return undefined;
  }
}
