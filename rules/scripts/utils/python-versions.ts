import {
  dottedNameOf,
  isGuarded,
  keywordOf,
  memoize,
  once,
  type PythonNode,
  type PythonTree,
  pythonOf,
  type Skill,
  type SourceFile,
  type Span,
  scriptFactsOf,
} from '../../../src/rule-api.ts';
import { isShownWith } from './invocations.ts';
import { annotationAround } from './python-names.ts';
import { isForMachine, namesPlatform, requirementsIn, statedRequirements } from './requirements.ts';
import { filesAbove, filesOver, guidesOf, isCatalogue } from './surroundings.ts';

export const ON_MACOS = 9;

/** Something that Python has had only since 3.`minor`. */
interface PythonFeature {
  what: string;
  minor: number;
  span: Span;
}

/** The parts of the standard library that scripts often use, by the minor version that added them. */
const ADDED = {
  9: 'zoneinfo graphlib functools.cache typing.Annotated',
  10: 'itertools.pairwise typing.TypeAlias typing.TypeGuard typing.ParamSpec typing.Concatenate types.NoneType types.UnionType dataclasses.KW_ONLY contextlib.aclosing sys.stdlib_module_names',
  11: 'tomllib datetime.UTC enum.StrEnum typing.Self typing.Never typing.Required typing.NotRequired typing.LiteralString typing.Unpack typing.assert_never asyncio.TaskGroup asyncio.timeout contextlib.chdir hashlib.file_digest',
  12: 'itertools.batched typing.override',
  13: 'typing.ReadOnly typing.TypeIs warnings.deprecated copy.replace',
};
const KEYWORDS_OF_3_10 = [
  ['zip', 'strict'],
  ['dataclass', 'slots'],
  ['dataclass', 'kw_only'],
] as const;

const addedIn = once(
  () => new Map(Object.entries(ADDED).flatMap(([minor, names]) => names.split(' ').map((name) => [name, +minor]))),
);

/** Before 3.12 an f-string was read as a plain string first, so its braces could not hold what would end one. */
function breaksOldFString(tree: PythonTree, { parent, children: [expression] }: PythonNode): boolean {
  const [code, mark] = [tree.textOf(expression), tree.textOf(parent?.children.at(-1))];
  return code.includes('\\') || code.includes(mark) || (mark.length === 1 && code.includes('\n'));
}

function syntaxIn(tree: PythonTree): PythonFeature[] {
  const found = (type: string, what: string, minor: number, holds = (_node: PythonNode): unknown => true) =>
    tree.all(type).flatMap((node) => (holds(node) ? [{ what, minor, span: tree.spanOf(node) }] : []));
  const isEvaluated = (node: PythonNode): boolean =>
    (annotationAround(tree, node)?.isEvaluated ?? false) && !isGuarded(tree, node);
  const isUnion = (node: PythonNode): boolean =>
    node.children[1]?.type === '|' &&
    (annotationAround(tree, node)
      ? isEvaluated(node)
      : node.children[2]?.type === 'none' || tree.textOf(node.parent?.parent?.children[0]) === 'isinstance');
  return [
    ...found('named_expression', '":="', 8),
    ...found(
      'generic_type',
      'A type such as "list[str]"',
      9,
      (node) => /^(?:list|dict|set|tuple)\[/.test(tree.textOf(node)) && isEvaluated(node),
    ),
    ...found('binary_operator', 'A union of types with "|"', 10, isUnion),
    ...found('union_type', 'A union of types with "|"', 10, isEvaluated),
    ...found('match_statement', '"match"', 10),
    ...KEYWORDS_OF_3_10.flatMap(([name, keyword]) =>
      tree.code.text.includes(`${keyword}=`)
        ? found(
            'call',
            `"${name}(${keyword}=)"`,
            10,
            (call) =>
              dottedNameOf(tree, call.children[0])?.split('.').at(-1) === name && keywordOf(tree, call, keyword),
          )
        : [],
    ),
    ...found('except_clause', '"except*"', 11, ({ start }) => tree.code.text.startsWith('except*', start)),
    ...found(
      'type_alias_statement',
      'The "type" statement',
      12,
      ({ children }) => children[0]?.children[0]?.type !== 'attribute',
    ),
    ...found('type_parameter', 'A list of type parameters', 12, ({ field }) => field === 'type_parameters'),
    ...found(
      'interpolation',
      "A backslash, a line break or the string's own quote in the braces of an f-string",
      12,
      (node) => breaksOldFString(tree, node),
    ),
    ...found(
      'except_clause',
      'A list of exceptions with no brackets',
      14,
      ({ children }) => children[1]?.field === 'value',
    ),
  ];
}

function libraryIn(file: SourceFile, tree: PythonTree): PythonFeature[] {
  const { loads } = scriptFactsOf(file);
  const modules = new Set(loads.flatMap(({ specifier, members }) => (members.length > 0 ? [] : [specifier])));
  const uses = [
    ...loads
      .filter(({ isOptional, isConditional }) => !isOptional && !isConditional)
      .flatMap(({ specifier, members, span }) =>
        [specifier, ...members.map((member) => `${specifier}.${member}`)].map((name) => ({ name, span })),
      ),
    ...tree
      .all('attribute')
      .filter(({ children: [owner] }) => owner?.type === 'identifier' && modules.has(tree.textOf(owner)))
      .filter((node) => addedIn().has(tree.textOf(node)) && !isGuarded(tree, node))
      .filter((node) => annotationAround(tree, node)?.isEvaluated ?? true)
      .map((node) => ({ name: tree.textOf(node), span: tree.spanOf(node) })),
  ];
  return uses.flatMap(({ name, span }) => {
    const minor = addedIn().get(name);
    return minor ? [{ what: `"${name}"`, minor, span }] : [];
  });
}

/** The first use of the newest feature in a script. */
export function newestFeatureOf(file: SourceFile): PythonFeature | undefined {
  const tree = pythonOf(file);
  const features = tree.errors.length > 0 ? [] : [...syntaxIn(tree), ...libraryIn(file, tree)];
  return features.sort((a, b) => b.minor - a.minor || a.span.start - b.span.start)[0];
}

/** `requires-python = ">=3.11"`, `python3.11`, `--python 3.11` or "Python 3.11+". A bare "3.8+" may be any program's. */
const VERSION = /(?<![a-z]-(?<!requires-|--))python[^\n\d]{0,24}3\.(\d{1,2})\b|\b3\.(1\d)\+/gi;
const REQUIRES = /^(?:# )?requires-python {0,9}= {0,9}["'][^\d\n]{0,9}3\.(\d{1,2})/m;

/** The highest is taken, so that a version which is merely discussed raises no alarm. */
function versionIn(texts: readonly string[]): number | undefined {
  const minors = texts.flatMap((text) => [...text.matchAll(VERSION)].map((match) => Number(match[1] ?? match[2])));
  return minors.length > 0 ? minors.reduce((a, b) => Math.max(a, b)) : undefined;
}

/** The version in a script's inline metadata or in a pyproject.toml, which tools act on. */
export const requiredBy = ({ text }: SourceFile): number | undefined => Number(REQUIRES.exec(text)?.[1]) || undefined;

const statedBySkill = memoize((skill: Skill): number | undefined => {
  const projects = [...skill.texts, ...filesAbove(skill, 'pyproject.toml')].filter(({ path }) =>
    path.endsWith('.toml'),
  );
  const pages = skill.texts.filter(({ language }) => language === 'markdown').map(({ text }) => text);
  const asked = () => guidesOf(skill).flatMap((file) => (isCatalogue(file) ? [] : requirementsIn(file.text)));
  const stated = versionIn(statedRequirements(skill)) ?? projects.map(requiredBy).find(Boolean);
  // A version that a page only mentions can excuse a script, and never lowers the bar.
  const mentioned = stated
    ? undefined
    : versionIn([...pages, ...asked(), ...skill.scripts.flatMap(({ text }) => REQUIRES.exec(text)?.[0] ?? [])]);
  return stated ?? (Number(mentioned) > ON_MACOS ? mentioned : undefined);
});

/** The minor version that a script's own head, or else its skill, states in any way. */
export const statedFor = (skill: Skill, file: SourceFile): number | undefined =>
  versionIn([file.text.slice(0, pythonOf(file).root?.children[1]?.start)]) ??
  (skill.isPackage ? filesOver(skill, file, 'pyproject.toml').map(requiredBy).find(Boolean) : undefined) ??
  statedBySkill(skill);

/** Whether a script is run by some other Python than the one that macOS ships. */
export const avoidsSystemPython = (skill: Skill, file: SourceFile): boolean =>
  file.text.includes('# /// script') ||
  isShownWith(skill, file, /^uv$/) ||
  scriptFactsOf(file).imports.some(({ name }) => name === 'mcp' || name === 'fastmcp') ||
  isForMachine(skill, file, 'gnu') ||
  namesPlatform(String(skill.frontmatter.data.compatibility), 'gnu');
