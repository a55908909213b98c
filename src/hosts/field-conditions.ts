import { excerpt } from '../syntax/frontmatter-messages.ts';
import type { FieldPath } from '../syntax/frontmatter-quirks.ts';
import { type Condition, causeOfField, type Facts, writtenValue } from './conditions.ts';
import { STANDARD_FIELDS } from './fields.ts';

/** How a field that should be text falls short. `yaml-1.1` is text to YAML 1.2, but a date or a number to 1.1. */
type Shape = 'missing' | 'null' | 'empty' | 'blank' | 'scalar' | 'collection' | 'yaml-1.1';

export type FieldConditionKind =
  | `${'name' | 'description'}-${Shape | 'long'}`
  | 'description-tag'
  | `name-${'characters' | 'reserved' | 'unlike-folder'}`
  | `metadata-${'not-a-map' | 'internal' | 'short-description'}`
  | `${'tools' | 'hint' | 'flag'}-type`
  | 'compatibility-long'
  | 'extra-field'
  | 'tab-separator';

const VALID_NAME = /^(?!-)(?!.*--)[a-z0-9-]+(?<!-)$/;
const XML_TAG = /<\/?[A-Za-z][^<>]{0,200}>/;
const YAML_1_1 =
  /^(?:\d{4}-\d\d-\d\d(?:[Tt ]\d\d?:\d\d:\d\d\S{0,20})?|[-+]?(?:0b[01_]+|[1-9][\d_]{0,40}(?::[0-5]?\d){0,9}))$/;

const SHAPES: Record<Shape, string> = {
  missing: 'is missing',
  null: 'has no value',
  empty: 'is empty',
  blank: 'is blank',
  scalar: 'is not text',
  collection: 'is a list or a map, not text',
  'yaml-1.1': 'is a date or a number to an older YAML parser',
};

const isCollection = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isMap = (value: unknown): value is Record<string, unknown> => isCollection(value) && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';

function shapeOf(facts: Facts, key: string): Shape | undefined {
  const value = facts.frontmatter.data[key];
  if (value === undefined) return 'missing';
  if (value === null) return 'null';
  if (!isText(value)) return isCollection(value) ? 'collection' : 'scalar';
  if (!value.trim()) return value ? 'blank' : 'empty';
  return YAML_1_1.test(value) && writtenValue(facts, key) === value ? 'yaml-1.1' : undefined;
}

/** The name that a host goes by when it falls back on the folder's. */
export function effectiveName({ frontmatter: { data }, layout }: Facts): string {
  return isText(data.name) && data.name ? data.name : layout.folderName;
}

export function fieldConditions(facts: Facts): Condition<FieldConditionKind>[] {
  const { frontmatter, layout } = facts;
  const { data } = frontmatter;
  const conditions: Condition<FieldConditionKind>[] = [];
  /** Adds a violation of the schema, whose cause is its field. */
  const violation = (kind: FieldConditionKind, key: string, fault: string, help: string) => {
    const span = frontmatter.locate([key]);
    conditions.push({ kind, cause: causeOfField(key), message: `\`${key}\` ${fault}.`, help, span });
  };
  const add = (kind: FieldConditionKind, path: FieldPath, message: string, help: string, part?: 'key') => {
    const cause = part ? `${kind}:${path[0]}` : kind;
    conditions.push({ kind, cause, message, help, span: frontmatter.locate(path, part) });
  };

  for (const key of ['name', 'description'] as const) {
    const shape = shapeOf(facts, key);
    const help = shape === 'scalar' || shape === 'yaml-1.1' ? 'Put it in quotes.' : `Give the skill a ${key}.`;
    if (shape) violation(`${key}-${shape}`, key, SHAPES[shape], help);
  }

  const name = effectiveName(facts);
  if (name.length > 64) violation('name-long', 'name', 'is over 64 characters', 'Shorten it.');
  if (!VALID_NAME.test(name)) {
    violation('name-characters', 'name', 'is not in kebab case', 'Use a-z, 0-9 and single hyphens.');
  }
  if (isText(data.name)) {
    const reserved = /anthropic|claude/i.exec(name)?.[0];
    if (reserved)
      add('name-reserved', ['name'], `The name holds the reserved word "${reserved}".`, 'Rename the skill.');
    if (name !== layout.folderName && !layout.loose && name.normalize('NFKC') !== layout.folderName.normalize('NFKC')) {
      const message = `The name "${excerpt(name)}" is not that of the folder, "${excerpt(layout.folderName)}".`;
      add('name-unlike-folder', ['name'], message, 'Rename one of them to match the other.');
    }
  }
  if (isText(data.description)) {
    if (data.description.length > 1024) {
      violation(
        'description-long',
        'description',
        'is over 1,024 UTF-16 units, of which an emoji takes two',
        'Shorten it.',
      );
    }
    const tag = XML_TAG.exec(data.description)?.[0];
    if (tag) {
      const message = `The description holds \`${excerpt(tag)}\`, which looks like an XML tag.`;
      add('description-tag', ['description'], message, 'Write it without angle brackets.');
    }
  }

  const { metadata, compatibility } = data;
  if (isMap(metadata)) {
    if (metadata.internal === true) {
      const message = '`metadata.internal` hides the skill from the installer.';
      add('metadata-internal', ['metadata', 'internal'], message, 'Remove it if others should install the skill.');
    }
    if (isCollection(metadata['short-description'])) {
      violation('metadata-short-description', 'metadata', 'has a `short-description` that is not text', 'Quote it.');
    }
  } else if (metadata !== undefined && (metadata !== null || writtenValue(facts, 'metadata'))) {
    violation('metadata-not-a-map', 'metadata', 'is not a map', 'Write `key: value` lines below it, or remove it.');
  }
  if (isText(compatibility) && compatibility.length > 500 && [...compatibility].length > 500) {
    violation('compatibility-long', 'compatibility', 'is over 500 characters', 'Shorten it.');
  }

  for (const key in data) {
    const value = data[key];
    if (key === 'allowed-tools' && !isText(value) && !(Array.isArray(value) && value.every(isText))) {
      violation('tools-type', key, 'is neither text nor a list of texts', 'Name the tools, or remove the field.');
    } else if (key === 'argument-hint' && !isText(value)) {
      violation('hint-type', key, 'is not text', 'Put it in quotes.');
    } else if ((key === 'disable-model-invocation' || key === 'user-invocable') && typeof value !== 'boolean') {
      violation('flag-type', key, 'is not a boolean', 'Write `true` or `false`, without quotes.');
    }
    if (!STANDARD_FIELDS.includes(key)) {
      const message = `\`${excerpt(key)}\` is not a field of the Agent Skills specification.`;
      add('extra-field', [key], message, 'Move it under `metadata`, or remove it.', 'key');
    }
  }

  const tab = facts.text.slice(0, frontmatter.yaml.end).indexOf(':\t');
  if (tab >= 0) {
    const span = { start: tab + 1, end: tab + 2 };
    const [message, help] = ['A tab follows the colon of a field.', 'Use a space.'];
    conditions.push({ kind: 'tab-separator', cause: 'tab-separator', message, help, span });
  }
  return conditions;
}
