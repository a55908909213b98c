import validateFrontmatter from '../../schema/frontmatter.schema.json?validator';
import validateOpenai from '../../schema/openai.schema.json?validator';
import { explainViolations, type SchemaViolation } from '../syntax/schema-errors.ts';

/** Checks data against one of the schemas that skill-lint ships: for SKILL.md's frontmatter, or for `agents/openai.yaml`. */
export function violationsOf(schema: 'frontmatter' | 'openai', data: unknown): SchemaViolation[] {
  const validate = schema === 'frontmatter' ? validateFrontmatter : validateOpenai;
  return validate(data) ? [] : explainViolations(validate.errors ?? [], data);
}
