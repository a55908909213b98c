import { HOST_FOLDERS } from './names.ts';

const KEYS = Object.keys(HOST_FOLDERS);
const IN_HOST_FOLDER = new RegExp(`/(${KEYS.join('|').replaceAll('.', '\\.')})(?=/|$)`, 'g');

/** The nearest host folder that an absolute path lies in or is, as a key of HOST_FOLDERS and as a path. */
export function hostFolderOf(path: string): { key: string; root: string } | undefined {
  const match = path.includes('/.') ? [...path.matchAll(IN_HOST_FOLDER)].at(-1) : undefined;
  return match && { key: match[1] as string, root: path.slice(0, match.index + match[0].length) };
}

/** Whether the path is a host folder, or one on the way to it such as `.claude`. */
export function leadsToHostFolder(path: string): boolean {
  return (
    /\/\.(?:agents|claude|codex|cursor|gemini|github|opencode|pi|pi\/agent)$/.test(path) ||
    hostFolderOf(path)?.root === path
  );
}
