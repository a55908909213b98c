import { manifestDigest } from '../approval/entry.ts';
import { byPath, listsOf } from '../approval/entry-lists.ts';
import type { Capabilities, Manifest, ManifestEntry, Scope, ShippedEntry } from '../approval/types.ts';
import type { Config } from '../config/types.ts';
import { sha256 } from '../util/hash.ts';
import { relative } from '../util/paths.ts';
import { sortedUnique } from '../util/wording.ts';
import { hasWaiver, type WaivedFinding } from './apply-policy.ts';
import type { CheckedSkill } from './check-skills.ts';

/** `base` is the folder that the entry's path starts from. There is none for a skill that no rule was run on. */
export function shippedEntryOf({ skill, contents, results }: CheckedSkill, base: string): ShippedEntry | undefined {
  if (!contents || !results) return undefined;
  return {
    name: skill.name.normalize(),
    path: relative(base, skill.location.path).normalize(),
    description: skill.description,
    digest: contents.digest,
    commandOnly: skill.commandOnly,
    ...(skill.location.form === 'loose' && { loose: true as const }),
    ...(skill.location.form === 'package' && { package: true as const }),
    files: contents.files,
  };
}

/** The whole entry. `nested` are the skills that lie in this one. */
export function entryOf(
  checked: CheckedSkill,
  base: string,
  nested: readonly CheckedSkill[],
  waivers: readonly WaivedFinding[],
): ManifestEntry | undefined {
  const { skill, capabilities } = checked;
  const shipped = shippedEntryOf(checked, base);
  if (!shipped || !capabilities) return undefined;
  const inSkill = (file: string): string => relative(skill.location.folder, file).normalize();
  const family = [checked, ...nested];
  const kinds = new Set(family.flatMap((each) => Object.keys(each.capabilities ?? {})));
  const merged = [...kinds].map((kind) => [
    kind,
    sortedUnique(family.flatMap((each) => each.capabilities?.[kind as keyof Capabilities] ?? [])),
  ]);
  const unchecked = family
    .flatMap(({ results }) => results?.skipped ?? [])
    .flatMap(({ file, why }) => (file ? [{ file: inSkill(file), why }] : []));
  const waived = waivers.filter(
    (each) => hasWaiver(each) || (each.finding.severity === 'error' && !each.finding.rule.startsWith('approval/')),
  );
  // A spread would give each entry a hidden class of its own, which is larger than the entry.
  return Object.assign(shipped, {
    capabilities: nested.length === 0 ? capabilities : Object.fromEntries(merged),
    waived: waived.map(({ finding: { rule, file, line, message }, by, reason }) => {
      return { rule, file: inSkill(file), line, message, by, ...(reason && { reason }) };
    }),
    ...(unchecked.length > 0 && { unchecked }),
  });
}

export interface Verdicts<Entry = ManifestEntry> {
  approved: Entry[];
  rejected: Manifest['rejected'];
}

export function buildManifest(
  { approved, rejected }: Verdicts,
  scope: Scope,
  config: Config,
  reviewed: boolean,
  skipped: string[],
): Manifest {
  const { version, ...lists } = listsOf(approved);
  return {
    version,
    digest: manifestDigest(lists),
    policy: {
      reviewed,
      tool: `skill-lint ${VERSION}`,
      config: `sha256:${sha256(JSON.stringify(config))}`,
      ...scope,
      skipped,
    },
    ...lists,
    rejected: rejected.toSorted(byPath),
  };
}
