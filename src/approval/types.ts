import type { Severity } from '../config/types.ts';

export interface ManifestFile {
  path: string;
  sha256: string;
  size: number;
  executable: boolean;
  /** Present for a package's manifest, whose hash and size are those of its JSON without the package's version. */
  versionless?: true;
  /** Present where git's attributes give a text file CRLF line ends in every checkout. It is hashed as git stores it. */
  crlf?: true;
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

/** Who approved something, when and why. Anyone who can edit the lock can write this, so it is only a claim. */
export interface Review {
  /** Git's identity, as `Name <address>`. Absent where git has none. */
  by?: string;
  /** As YYYY-MM-DD. */
  date: string;
  note?: string;
  /** Where the installer's skills-lock.json says that the skill came from. */
  source?: string;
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
  /** Only a lock has this, so that a manifest depends on nothing but the files. */
  review?: Review;
}

/** The part of an entry that says which bytes ship. It takes no analysis of scripts. */
export type ShippedEntry = Omit<ManifestEntry, 'capabilities' | 'waived' | 'unchecked' | 'review'>;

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
  /** For a text file that was added or changed: a unified diff, with secrets masked and invisible characters spelt out. */
  patch?: string;
  /** Why there is no patch, or why it shows the whole file. */
  patchNote?: string;
}

/** A line of a skill. `file` is from the skill's folder, and `text` is cut short and has secrets masked. */
export interface SourceLine {
  file: string;
  line: number;
  text: string;
}

export interface SkillChange {
  name: string;
  path: string;
  /** Present when it is a package that changed. */
  package?: true;
  /** `approved` is for what a branch approves without changing it. */
  change: 'added' | 'removed' | 'changed' | 'moved' | 'approved';
  /** Where a moved skill was. */
  from?: string;
  /** What matters most, in a line, with names in backticks. */
  headline: string;
  gained: Partial<Capabilities>;
  lost: Partial<Capabilities>;
  description?: { before: string; after: string };
  files: FileChange[];
  newlyWaived: WaivedError[];
  /** The first line that brings each gained capability. */
  gainedAt?: (SourceLine & { kind: keyof Capabilities; value: string })[];
  /** What the security rules found on the changed lines, notes included. */
  security?: (SourceLine & { rule: string; severity: Severity; message: string })[];
  /** Present when the lock approves these bytes and the base's lock does not. */
  newlyApproved?: true;
  /** What the lock claims of its latest approval. */
  review?: Review;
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
  /** Credential stores read. Left out when there are none. */
  credentials?: string[];
  /** What is written that runs later, such as a shell profile or an agent's settings. Left out when there is none. */
  persistence?: string[];
}
