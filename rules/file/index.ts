import type { Rule } from '../../src/rule-api.ts';
import bom from './bom.ts';
import dangling from './dangling.ts';
import encoding from './encoding.ts';
import falseLink from './false-link.ts';
import lfsPointer from './lfs-pointer.ts';
import limit from './limit.ts';
import mergeConflict from './merge-conflict.ts';
import nested from './nested.ts';
import unreadable from './unreadable.ts';
import unsafeName from './unsafe-name.ts';
import wrongCase from './wrong-case.ts';

export default [
  wrongCase,
  dangling,
  falseLink,
  unreadable,
  lfsPointer,
  encoding,
  bom,
  nested,
  unsafeName,
  mergeConflict,
  limit,
] as Rule[];
