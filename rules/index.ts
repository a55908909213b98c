import type { Rule } from '../src/rule-api.ts';
import approvalRules from './approval/index.ts';
import bodyRules from './body/index.ts';
import descriptionRules from './description/index.ts';
import fileRules from './file/index.ts';
import frontmatterRules from './frontmatter/index.ts';
import hostsRules from './hosts/index.ts';
import libraryRules from './library/index.ts';
import packageRules from './package/index.ts';
import pathsRules from './paths/index.ts';
import policyRules from './policy/index.ts';
import scriptsRules from './scripts/index.ts';
import securityRules from './security/index.ts';
import suppressionRules from './suppression/index.ts';

export const RULES: readonly Rule[] = [
  ...fileRules,
  ...frontmatterRules,
  ...descriptionRules,
  ...bodyRules,
  ...pathsRules,
  ...scriptsRules,
  ...securityRules,
  ...hostsRules,
  ...libraryRules,
  ...packageRules,
  ...policyRules,
  ...approvalRules,
  ...suppressionRules,
];
