import { HOSTS } from '../hosts/names.ts';
import { groupOf } from './policy.ts';
import type { RuleMeta } from './types.ts';
import { PRESETS, SEVERITIES } from './types.ts';

const level = { $ref: '#/definitions/level' };
const strings = (description: string): object => ({
  description,
  type: 'array',
  items: { type: 'string', minLength: 1 },
});

export function optionsSchemaOf(rule: RuleMeta): object {
  return { type: 'object', properties: rule.options ?? {}, additionalProperties: false };
}

function settingSchema(options: object): object {
  const withOptions = { type: 'array', minItems: 1, maxItems: 2, items: [level, options] };
  // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
  return { if: { type: 'array' }, then: withOptions, else: level };
}

/** The source of schema/config.schema.json, which follows the list of rules. */
export function configSchemaFor(rules: readonly RuleMeta[]): object {
  const plain = { $ref: '#/definitions/settingWithoutOptions' };
  const groups = rules.map((rule) => [groupOf(rule.id), level]);
  const settings = rules.map((rule) => [
    rule.id,
    { description: rule.summary, ...(rule.options ? settingSchema(optionsSchemaOf(rule)) : plain) },
  ]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'skill-lint configuration',
    type: 'object',
    additionalProperties: false,
    properties: {
      $schema: { type: 'string' },
      extends: { ...strings('Config files to start from, by path from this one.'), type: ['string', 'array'] },
      roots: strings('Where the skills are. Linted when no path is given.'),
      ignore: strings('Paths to pass over, in the syntax of .gitignore.'),
      hosts: { description: 'The hosts that every skill must load on.', type: 'array', items: { enum: HOSTS } },
      preset: { description: '`strict` raises each severity by a step.', enum: PRESETS },
      rules: { $ref: '#/definitions/rules' },
      overrides: {
        description: 'Rule settings for some paths only. Later ones win.',
        type: 'array',
        items: {
          type: 'object',
          required: ['files', 'rules'],
          additionalProperties: false,
          properties: {
            files: { ...strings('Patterns in the syntax of .gitignore.'), type: ['string', 'array'] },
            rules: { $ref: '#/definitions/rules' },
          },
        },
      },
      waivers: {
        description: 'Single findings to excuse, each with a reason.',
        type: 'array',
        items: {
          type: 'object',
          required: ['rule', 'file', 'id', 'reason'],
          additionalProperties: false,
          properties: {
            rule: { type: 'string' },
            file: { description: "From the project's root.", type: 'string', minLength: 1 },
            id: {
              description: "The finding's id, as the text and JSON reports show it.",
              type: 'string',
              minLength: 1,
            },
            reason: { description: 'Why it is acceptable. Reviewers are shown this.', type: 'string' },
          },
        },
      },
      schema: { description: "The team's JSON Schema for frontmatter, or its path.", type: ['string', 'object'] },
      approval: {
        description: 'With `required`, a missing lock is an error. With `off`, the lock may be deleted.',
        enum: ['required', 'optional', 'off'],
      },
    },
    definitions: {
      level: { enum: ['off', ...SEVERITIES] },
      settingWithoutOptions: settingSchema({ type: 'object', properties: {}, additionalProperties: false }),
      rules: {
        description: "A level, or a level and options, for each rule or group. Other keys are for plugins' rules.",
        type: 'object',
        properties: Object.fromEntries([...groups, ...settings]),
        additionalProperties: settingSchema({ type: 'object' }),
      },
    },
  };
}
