export interface ManifestFile {
  path: string;
  sha256: string;
  size: number;
  executable: boolean;
  /** Present for a package's manifest, whose hash and size are those of its JSON without the package's version. */
  versionless?: true;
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
  /** Present for a plugin or a Pi package. `path` is its folder, and `files` is what it runs beside its skills. */
  package?: true;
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
  /** 2 when it has packages, which a reader of version 1 would leave unchecked. */
  version: 1 | 2;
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
  packages?: ManifestEntry[];
  rejected: { path: string; package?: true; reasons: string[] }[];
}

/** A lock, or as much of a manifest as a lock has. */
export interface Lock {
  version: 1 | 2;
  policy: Scope;
  skills: ManifestEntry[];
  packages?: ManifestEntry[];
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
  /** Present when it is a package that changed. */
  package?: true;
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

/** What a skill can do, as far as its text shows. Each list is sorted bytewise and has no repeats. */
export interface Capabilities {
  /** Granted by `allowed-tools`. */
  tools: string[];
  /** Programs run by scripts and shell fences. */
  commands: string[];
  /** Network hosts contacted. */
  hosts: string[];
  /** Environment variables read. */
  variables: string[];
  /** Third-party Python and npm packages imported. */
  imports: string[];
  /** Commands that run when the skill loads: hooks and shell injection. */
  onLoad: string[];
}
