import { extensionOf, nameOf } from './paths.ts';

export type Language = 'markdown' | 'shell' | 'python' | 'javascript' | 'other-script' | 'other';

export interface Shebang {
  /** The program's name, with `env` and its options looked through. */
  interpreter: string;
  args: string[];
}

const EXTENSIONS: [Language, string[]][] = [
  ['markdown', ['md', 'markdown', 'mdx']],
  ['shell', ['sh', 'bash']],
  ['python', ['py']],
  ['javascript', ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts', 'jsx', 'tsx']],
  ['other-script', ['zsh', 'fish', 'ksh', 'rb', 'pl', 'php', 'lua', 'r', 'ps1', 'psm1', 'bat', 'cmd', 'awk']],
];
const BY_EXTENSION = new Map(EXTENSIONS.flatMap(([language, all]) => all.map((one) => [one, language] as const)));

export function readShebang(text: string): Shebang | undefined {
  const line = /^\uFEFF?#!([^[\r\n][^\r\n]{0,255})/.exec(text)?.[1];
  if (line === undefined) return undefined;
  const words = line.trim().split(/\s+/);
  const viaEnv = nameOf(words[0] ?? '') === 'env';
  const at = viaEnv ? words.findIndex((word, index) => index > 0 && !/^-|=/.test(word)) : 0;
  return { interpreter: nameOf(words[at] ?? ''), args: words.slice(at + 1) };
}

/** The shebang outranks the extension, except in Markdown, which an agent reads whatever its first line. */
export function languageOf(path: string, shebang: Shebang | undefined): Language {
  const named = BY_EXTENSION.get(extensionOf(path)) ?? 'other';
  if (!shebang || named === 'markdown') return named;
  if (/^(?:ba|da|a)?sh$/.test(shebang.interpreter)) return 'shell';
  if (/^(?:python[\d.]*|pypy3?|uv)$/.test(shebang.interpreter)) return 'python';
  if (/^(?:node|nodejs|bun|deno|tsx|ts-node|zx)$/.test(shebang.interpreter)) return 'javascript';
  return named === 'python' || named === 'javascript' ? named : 'other-script';
}

/** Whether a file's name alone shows that it is code. */
export const isNamedAsCode = (path: string): boolean => !['markdown', 'other'].includes(languageOf(path, undefined));
