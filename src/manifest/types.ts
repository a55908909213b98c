import type { Capabilities } from '../parse/capabilities.ts';

export type { Capabilities };

export interface ManifestFile {
  path: string;
  sha256: string;
  size: number;
  executable: boolean;
}

export interface WaivedError {
  rule: string;
  /** From the skill's folder. */
  file: string;
  line: number;
  message: string;
  by: 'comment' | 'baseline' | 'config';
  reason?: string;
}

export interface ManifestEntry {
  name: string;
  /** From the project root: the skill's folder, or its file if it is a loose Markdown file. */
  path: string;
  description: string;
  digest: string;
  commandOnly: boolean;
  /** Present for a skill that is one Markdown file. */
  loose?: true;
  files: ManifestFile[];
  capabilities: Capabilities;
  waived: WaivedError[];
  /** What was hashed but not checked, because it is past a limit. Absent when there is none. */
  unchecked?: { file: string; why: string }[];
}

/** Where `verify` seeks skills that are not listed. */
export interface Scope {
  roots: string[];
  ignore: string[];
}

export interface Manifest {
  version: 1;
  digest: string;
  policy: Scope & {
    /** A lock was used, so a person approved every skill. */
    reviewed: boolean;
    tool: string;
    config: string;
    /** The checks that did not run. */
    skipped: string[];
  };
  skills: ManifestEntry[];
  rejected: { path: string; reasons: string[] }[];
}

/** A lock, or as much of a manifest as a lock has. */
export interface Lock {
  version: 1;
  policy: Scope;
  skills: ManifestEntry[];
}

export type ApprovalState = 'approved' | 'unapproved' | 'changed' | 'moved';

export interface FileChange {
  path: string;
  change: 'added' | 'removed' | 'changed' | 'mode';
  /** As it now is, or was if it is removed. */
  executable: boolean;
}

export interface SkillChange {
  name: string;
  path: string;
  change: 'added' | 'removed' | 'changed' | 'moved';
  /** Where a moved skill was. */
  from?: string;
  /** What matters most, in a line, with names in backticks. */
  headline: string;
  gained: Partial<Capabilities>;
  lost: Partial<Capabilities>;
  description?: { before: string; after: string };
  files: FileChange[];
  newlyWaived: WaivedError[];
}
