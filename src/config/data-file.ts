import { isUtf8 } from 'node:buffer';
import type { Tree } from '../fs/tree.ts';
import { checkSize, loadYaml } from '../syntax/frontmatter-yaml.ts';
import { jsonErrorIn } from '../syntax/json.ts';
import { explainViolations, type SchemaError } from '../syntax/schema-errors.ts';
import { fileError, reasonOf, SkillLintError } from '../util/errors.ts';
import { formatBytes } from '../util/limits.ts';
import { Lines } from '../util/span.ts';

/** Reads a config, lock, baseline or manifest. `label` is how messages name it. */
export function readText(tree: Tree, path: string, label: string, limit: number): string {
  let bytes: Buffer;
  try {
    const content = tree.read(path, limit);
    if (!content.whole) throw new Error(`it is over ${formatBytes(limit)}`);
    bytes = content.bytes;
  } catch (error) {
    throw fileError('read', label, error);
  }
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new SkillLintError(`${label} is not UTF-8 text.`, 'It may be UTF-16 or a legacy encoding. Save it as UTF-8.');
  }
  return new TextDecoder().decode(bytes);
}

function syntaxError(label: string, text: string, offset: number, what: string, help?: string): SkillLintError {
  const conflict = text.search(/^<{7}(?: |$)/m);
  const start = conflict < 0 ? offset : conflict;
  const { line, column } = new Lines(text).position({ start, end: start });
  return new SkillLintError(
    `${label}:${line}:${column}: ${conflict < 0 ? what : 'the file holds a merge conflict'}.`,
    help,
  );
}

export function parseJson(text: string, label: string, help?: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Node's own message quotes the text and, on some versions, gives no position.
    const what = text.trim() ? 'this is not valid JSON' : 'the file is empty';
    throw syntaxError(label, text, jsonErrorIn({ text })?.start ?? 0, what, help);
  }
}

export function parseYaml(text: string, label: string): unknown {
  const yaml = loadYaml();
  const fail = (offset: number, why: string): SkillLintError =>
    syntaxError(label, text, offset, `this is not valid YAML (${why})`);
  try {
    checkSize(yaml, text);
    const document = yaml.parseDocument(text.replace(/\r(?!\n)/g, '\n'), { prettyErrors: false, logLevel: 'silent' });
    const [first] = document.errors;
    if (first) throw fail(first.pos[0], first.message);
    return document.toJS() ?? {};
  } catch (error) {
    throw error instanceof SkillLintError ? error : fail(0, reasonOf(error));
  }
}

/** Throws the first of a schema's errors, as a sentence that names the key and what was expected. */
export function assertNoErrors(
  errors: readonly SchemaError[] | null | undefined,
  data: unknown,
  label: string,
  help?: string,
): void {
  const [first] = explainViolations(errors?.slice(0, 1) ?? [], data, 'The file');
  if (first) throw new SkillLintError(`${label}: ${first.message}`, help ?? first.help);
}

export function assertValid<Data>(
  kind: 'config' | 'lock' | 'baseline',
  data: unknown,
  label: string,
  help?: string,
): Data {
  const validate = (require('./validators.ts') as typeof import('./validators.ts'))[kind];
  if (!validate(data)) assertNoErrors(validate.errors, data, label, help);
  return data as Data;
}

export function assertVersion(data: unknown, label: string, newest = 1): void {
  const version = (data as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && (version < 1 || version > newest)) {
    throw new SkillLintError(
      `${label} has format version ${version}, and this skill-lint reads ${newest > 1 ? `versions 1 to ${newest}` : 'version 1'}.`,
      'Upgrade skill-lint.',
    );
  }
}
