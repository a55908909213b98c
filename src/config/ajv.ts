import Ajv, { type ValidateFunction } from 'ajv';
import Ajv2019 from 'ajv/dist/2019.js';
import Ajv2020 from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/** Compiles a schema that is not known when bundling: a team's, or a plugin's for its options. */
export function compileSchema(schema: Record<string, unknown>): ValidateFunction {
  const dialect = String(schema.$schema);
  const Compiler = dialect.includes('2020-12') ? Ajv2020 : dialect.includes('2019-09') ? Ajv2019 : Ajv;
  const ajv = new Compiler({ allErrors: true, verbose: true, strict: false, logger: false });
  // Given a promise for an answer, every skill would pass.
  return addFormats(ajv).compile({ ...schema, $schema: undefined, $async: false });
}
