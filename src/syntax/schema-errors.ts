import type { ErrorObject } from 'ajv';
import { didYouMean, formatNumber, listOf, quote } from '../util/wording.ts';
import { type Explanation, fieldName } from './frontmatter-messages.ts';
import type { FieldPath } from './frontmatter-quirks.ts';

/** ajv's error, spelt out so that our published types need none of its own. */
export interface SchemaError {
  keyword: string;
  instancePath: string;
  schemaPath: string;
  params: Record<string, unknown>;
  message?: string;
  data?: unknown;
  parentSchema?: Record<string, unknown>;
}

/** A field that a schema refuses. */
export interface SchemaViolation extends Explanation {
  keyword: string;
  path: FieldPath;
  /** Whether it is the key or the value that is at fault. */
  part: 'key' | 'value';
  value: unknown;
}

const TYPES: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'a map',
  boolean: 'true or false',
  number: 'a number',
  integer: 'a whole number',
};

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value, 40)}`;
  if (typeof value === 'object') return value === null ? 'empty' : Array.isArray(value) ? 'a list' : 'a map';
  return `the ${typeof value} ${value}`;
}

function explain(
  { keyword, params, message, parentSchema }: ErrorObject,
  field: string,
  value: unknown,
): [string, string] {
  switch (keyword) {
    case 'required':
      return [`${field} is missing.`, `Add ${field}.`];
    case 'additionalProperties':
      return [
        `${field} is not an allowed field.`,
        didYouMean(params.additionalProperty, Object.keys(parentSchema?.properties ?? {})) ?? 'Remove it.',
      ];
    case 'unevaluatedProperties':
    case 'false schema':
      return [`${field} is not an allowed field.`, 'Remove it.'];
    case 'type': {
      const types: string[] = [params.type].flat();
      const wanted =
        listOf(
          types.flatMap((type) => TYPES[type] ?? []),
          8,
          'or',
        ) || 'empty';
      const sentence = `${field} must be ${wanted}, but is ${describe(value)}.`;
      if (value === null) return [sentence, 'Give it a value.'];
      if (types.includes('boolean')) return [sentence, 'Write `true` or `false`, without quotes.'];
      return [sentence, types.includes('string') ? 'Write it as text, in quotes.' : `Write it as ${wanted}.`];
    }
    case 'const':
    case 'enum': {
      const allowed = ((params.allowedValues ?? [params.allowedValue]) as unknown[]).map(String);
      const wanted = listOf(
        allowed.map((item) => quote(item)),
        12,
        'or',
      );
      return [
        `${field} must be ${wanted}, but is ${describe(value)}.`,
        didYouMean(allowed.find((each) => value && each.startsWith(String(value))) ?? String(value), allowed) ??
          'Use an allowed value.',
      ];
    }
    case 'maxLength': {
      const { length } = [...String(value)];
      const sentence = `${field} has ${formatNumber(length)} characters, and the limit is ${formatNumber(params.limit)}.`;
      return [sentence, `Shorten it by ${formatNumber(length - params.limit)} or more.`];
    }
    case 'minLength':
      if (value === '') return [`${field} is empty.`, 'Give it a value.'];
      return [`${field} must have at least ${params.limit} characters.`, 'Say more.'];
    case 'pattern':
      return [`${field} is ${describe(value)}, which does not match /${params.pattern}/.`, 'Write it in that form.'];
    case 'anyOf':
    case 'oneOf':
      return [
        `${field} is ${describe(value)}, which is not one of the allowed forms.`,
        'See the schema for the forms.',
      ];
    default:
      return [`${field} ${message}.`, 'Change it to meet the schema.'];
  }
}

/** Turns ajv's errors into sentences, one for each field at fault. */
export function explainViolations(
  errors: readonly SchemaError[],
  data: unknown,
  whole = 'The frontmatter',
): SchemaViolation[] {
  const violations = new Map<string, SchemaViolation>();
  for (const error of errors as readonly ErrorObject[]) {
    // Why each alternative failed says less than that all of them did.
    if (error.keyword === 'if' || /\/(?:anyOf|oneOf)\/\d/.test(error.schemaPath)) continue;
    const { missingProperty, additionalProperty, unevaluatedProperty, propertyName } = error.params;
    const key: string | undefined =
      missingProperty ?? additionalProperty ?? unevaluatedProperty ?? propertyName ?? error.propertyName;
    const steps = error.instancePath
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    const path: (string | number)[] = [];
    let value = data;
    for (const step of key === undefined ? steps : [...steps, key]) {
      path.push(Array.isArray(value) ? Number(step) : step);
      value = (value as Record<string, unknown> | undefined)?.[step];
    }
    const id = JSON.stringify(path);
    if (violations.has(id)) continue;
    const [message, help] = explain(error, path.length ? fieldName(path) : whole, value);
    violations.set(id, {
      keyword: error.keyword,
      path,
      part: key === undefined ? 'value' : 'key',
      value,
      message,
      help,
    });
  }
  return [...violations.values()];
}
