import type { Rule } from '../../src/rule-api.ts';
import brokenEntry from './broken-entry.ts';
import brokenHook from './broken-hook.ts';
import brokenPath from './broken-path.ts';
import conflictingManifests from './conflicting-manifests.ts';
import longServerName from './long-server-name.ts';
import misplacedFile from './misplaced-file.ts';
import nameClash from './name-clash.ts';
import piDependency from './pi-dependency.ts';
import schema from './schema.ts';
import skillLeftOut from './skill-left-out.ts';
import unpublishedFile from './unpublished-file.ts';
import unreadableManifest from './unreadable-manifest.ts';

export default [
  unreadableManifest,
  schema,
  misplacedFile,
  brokenEntry,
  brokenHook,
  brokenPath,
  conflictingManifests,
  nameClash,
  longServerName,
  skillLeftOut,
  piDependency,
  unpublishedFile,
] as Rule[];
