import type { Rule } from '../../src/rule-api.ts';
import argumentPlaceholder from './argument-placeholder.ts';
import builtinName from './builtin-name.ts';
import ignoredField from './ignored-field.ts';
import loadCommand from './load-command.ts';
import notLoaded from './not-loaded.ts';
import openaiYaml from './openai-yaml.ts';
import unsetVariable from './unset-variable.ts';
import uploadSize from './upload-size.ts';

export default [
  notLoaded,
  argumentPlaceholder,
  loadCommand,
  unsetVariable,
  builtinName,
  openaiYaml,
  ignoredField,
  uploadSize,
] as Rule[];
