import type { Rule } from '../../src/rule-api.ts';
import cutValue from './cut-value.ts';
import invalidYaml from './invalid-yaml.ts';
import missing from './missing.ts';
import misspeltField from './misspelt-field.ts';
import nameMismatch from './name-mismatch.ts';
import schema from './schema.ts';
import teamSchema from './team-schema.ts';

export default [missing, invalidYaml, cutValue, schema, misspeltField, nameMismatch, teamSchema] as Rule[];
