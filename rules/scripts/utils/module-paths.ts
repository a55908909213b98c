import { type Load, posix, pythonOf, quote, type Skill, type SourceFile } from '../../../src/rule-api.ts';
import { lacksName } from './python-names.ts';

const SUFFIXES = ['.js', '.mjs', '.cjs', '.ts', '.tsx', '.jsx', '.d.ts', '.json', '.node'];
/** A build or an install makes these, so they need not be there yet. */
const MADE_LATER = /(?:^|\/)(?:dist|build|out|generated|node_modules|vendor)\//;

const beside = ({ path }: SourceFile, relative: string): string =>
  posix.normalize(`${posix.dirname(path)}/${relative}`);

/** `isStrict` is for Node's own `import`, which guesses no extension. */
export function faultInJavaScriptImport(
  skill: Skill,
  file: SourceFile,
  load: Load,
  isStrict: boolean,
): string | undefined {
  const { specifier, form } = load;
  const path = beside(file, specifier.split(/[?#]/, 1)[0] as string);
  if (!/^\.\.?\//.test(specifier) || path.startsWith('..') || MADE_LATER.test(path)) return undefined;
  const kind = skill.probe(path);
  if (kind !== 'none' && kind !== 'folder') return undefined;
  const stem = path.replace(/\.[cm]?jsx?$/, '');
  const guesses = [
    ...SUFFIXES.map((suffix) => path + suffix),
    ...['.ts', '.tsx', '.mts', '.cts'].map((suffix) => stem + suffix),
  ];
  if (kind === 'none' && guesses.every((guess) => skill.probe(guess) === 'none')) {
    const spellings = new Set([path, ...guesses].map((guess) => guess.toLowerCase()));
    const twin = skill.texts.find((each) => spellings.has(each.path.toLowerCase()));
    return twin
      ? `On Linux the letter case of ${quote(specifier)} does not match ${quote(twin.path)}`
      : `${quote(specifier)} is not in the skill`;
  }
  return isStrict && form === 'import'
    ? `Node imports a file only by its whole name, which ${quote(specifier)} is not`
    : undefined;
}

export function faultInPythonImport(skill: Skill, file: SourceFile, { specifier, members }: Load): string | undefined {
  const dots = specifier.length - specifier.replace(/^\.+/, '').length;
  const parts = specifier.slice(dots).split('.');
  const path = beside(file, `${'../'.repeat(Math.max(0, dots - 1))}${parts.join('/')}`);
  // Any other name may be that of an installed package.
  const isOwn = dots > 0 || skill.file(beside(file, `${parts[0]}/__init__.py`)) || skill.file(`${path}.py`);
  if (!isOwn || path.startsWith('..') || skill.probe(path) === 'folder') return undefined;
  const module = skill.file(`${path}.py`);
  if (!module) return skill.probe(`${path}.py`) === 'none' ? `${quote(specifier)} is not in the skill` : undefined;
  // A module of the same name elsewhere on the search path may be the one that is meant.
  if (module === file || (dots === 0 && (file.text.includes('sys.path') || skill.file(beside(file, '__init__.py')))))
    return undefined;
  const absent = module.hasText && members.find((member) => lacksName(pythonOf(module), member));
  return absent ? `${quote(module.path)} does not define ${quote(absent)}` : undefined;
}
