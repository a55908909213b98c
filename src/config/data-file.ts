import { isUtf8 } from 'node:buffer';
import type { ErrorObject } from 'ajv';
import type { ParseError } from 'jsonc-parser';
import type { Tree } from '../fs/tree.ts';
import { checkSize, loadYaml } from '../syntax/frontmatter-yaml.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { formatBytes } from '../util/limits.ts';
import { Lines } from '../util/span.ts';
import { didYouMean, listOf, quote } from '../util/wording.ts';

/** Reads a config, lock, baseline or manifest. `label` is how messages name it. */
export function readText(tree: Tree, path: string, label: string, limit: number): string {
  let bytes: Buffer;
  try {
    const content = tree.read(path, limit);
    if (!content.whole) throw new Error(`it is over ${formatBytes(limit)}`);
    bytes = content.bytes;
  } catch (error) {
    throw new SkillLintError(`Cannot read ${label}: ${reasonOf(error)}.`);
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
    const { parse, printParseErrorCode } = require('jsonc-parser') as typeof import('jsonc-parser');
    const errors: ParseError[] = [];
    try {
      parse(text, errors, { disallowComments: true });
    } catch {
      // Nested too deeply to say where.
    }
    const [first] = errors;
    const words =
      first &&
      printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
    const what = text.trim() ? `this is not valid JSON${words ? ` (${words})` : ''}` : 'the file is empty';
    throw syntaxError(label, text, first?.offset ?? 0, what, help);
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

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  object: 'a map of keys',
  integer: 'a whole number',
  boolean: 'true or false',
};

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  return value !== null && typeof value === 'object'
    ? (TYPE_NAMES[Array.isArray(value) ? 'array' : 'object'] as string)
    : String(value);
}

/** One of ajv's errors as a sentence that names the key and what was expected. */
export function schemaError(error: ErrorObject, label: string, help?: string): SkillLintError {
  const steps = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const key = steps.map((step, index) => (/^\d+$/.test(step) ? `[${step}]` : index ? `.${step}` : step)).join('');
  const subject = key ? quote(key, 200) : 'the file';
  const fail = (what: string, advice?: string): SkillLintError =>
    new SkillLintError(`${label}: ${what}.`, help ?? advice);
  const { params, data } = error;
  switch (error.keyword) {
    case 'additionalProperties': {
      const known = Object.keys(error.parentSchema?.properties ?? {}).filter((name) => name !== '$schema');
      const expected = known.length > 0 ? `Expected ${listOf(known, 20, 'or')}.` : 'It takes none.';
      return fail(
        `${subject} has the unknown key ${quote(params.additionalProperty)}`,
        didYouMean(params.additionalProperty, known) ?? expected,
      );
    }
    case 'required':
      return fail(`${subject} lacks the key ${quote(params.missingProperty)}`);
    case 'type': {
      const types = [params.type].flat().map((type: string) => TYPE_NAMES[type] ?? `a ${type}`);
      return fail(`${subject} must be ${listOf(types, 8, 'or')}, but is ${describeValue(data)}`);
    }
    case 'enum': {
      const allowed: string[] = params.allowedValues;
      const meant = allowed.find((value) => data && value.startsWith(String(data))) ?? String(data);
      return fail(
        `${subject} must be ${listOf(allowed.map(describeValue), 20, 'or')}, but is ${describeValue(data)}`,
        didYouMean(meant, allowed),
      );
    }
    default:
      return fail(`${subject} ${error.message}`);
  }
}

export function assertValid<Data>(
  kind: 'config' | 'lock' | 'baseline',
  data: unknown,
  label: string,
  help?: string,
): Data {
  const validate = (require('./validators.ts') as typeof import('./validators.ts'))[kind];
  const error = validate(data) ? undefined : validate.errors?.[0];
  if (error) throw schemaError(error, label, help);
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
