import type { Rule } from '../../src/rule-api.ts';
import absolute from './absolute.ts';
import deadAnchor from './dead-anchor.ts';
import ignored from './ignored.ts';
import installPath from './install-path.ts';
import longChain from './long-chain.ts';
import missing from './missing.ts';
import outside from './outside.ts';
import repositoryRelative from './repository-relative.ts';
import symlink from './symlink.ts';
import unreferenced from './unreferenced.ts';
import wrongCase from './wrong-case.ts';

export default [
  missing,
  wrongCase,
  deadAnchor,
  absolute,
  installPath,
  repositoryRelative,
  outside,
  symlink,
  ignored,
  unreferenced,
  longChain,
] as Rule[];
