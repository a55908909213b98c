import type { Rule } from '../../src/rule-api.ts';
import argumentPlaceholder from './argument-placeholder.ts';
import brokenHandOver from './broken-hand-over.ts';
import builtinName from './builtin-name.ts';
import forkAsksUser from './fork-asks-user.ts';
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
  brokenHandOver,
  forkAsksUser,
  builtinName,
  openaiYaml,
  ignoredField,
  uploadSize,
] as Rule[];
