import type { Rule } from '../../src/rule-api.ts';
import brokenEntry from './broken-entry.ts';
import conflictingManifests from './conflicting-manifests.ts';
import piDependency from './pi-dependency.ts';
import skillLeftOut from './skill-left-out.ts';
import unpublishedFile from './unpublished-file.ts';
import unreadableManifest from './unreadable-manifest.ts';

export default [
  unreadableManifest,
  brokenEntry,
  conflictingManifests,
  skillLeftOut,
  piDependency,
  unpublishedFile,
] as Rule[];
