import type {
  ApprovalState,
  Capabilities,
  Manifest,
  ManifestEntry,
  Review,
  SkillChange,
  SourceLine,
} from '../approval/types.ts';
import type { Severity } from '../config/types.ts';
import type { Host } from '../hosts/names.ts';
import type { Fix } from '../rule.ts';
import type { SkillFacts } from '../skills/facts.ts';
import { forLog } from '../util/escape.ts';
import type { Position, Span } from '../util/span.ts';

/** A finding's source line, cut to a readable length and with secrets masked. The span is within `text`. */
export interface Excerpt extends Span {
  text: string;
}

/** Paths are relative to the working directory, with forward slashes. */
export interface Finding extends Position {
  rule: string;
  severity: Severity;
  file: string;
  message: string;
  help: string;
  /** Absent for a finding about a package or the lock. */
  skill?: string;
  /** The folder of the plugin or Pi package, for a finding in what it runs beside its skills. */
  package?: string;
  /** The hosts that it affects, where that is only some. */
  hosts?: Host[];
  /** Findings of one rule that share this come from one choice, and a list may show them as one. */
  convention?: string;
  excerpt?: Excerpt;
  /** Identifies it within its file by content, so that it survives moved lines and a reworded message. */
  fingerprint: string;
  /** What a waiver in the config names it by: a hash of the rule and of every line that the finding covers. */
  id?: string;
  /** A change that cannot alter what the author meant. `--fix` applies it. */
  fix?: Fix;
  /** A likely change, which only the author can judge. It is never applied unasked. */
  suggestion?: Fix;
}

/** The `what` of a skipped part that makes the run fail: a rule crashed, or a tool that the policy needs did. */
export const INCOMPLETE = 'Part of the run';

export interface Skipped {
  what: string;
  why: string;
}

/** The first line that brings a capability. `file` starts where a finding's does. */
export type CapabilityPlace = SourceLine & { kind: keyof Capabilities; value: string };

export interface SkillReport extends SkillFacts {
  path: string;
  file: string;
  aliases: string[];
  /** The hosts that it was judged for. */
  judgedFor: readonly Host[];
  /** Absent where there is no lock. */
  approval?: ApprovalState;
  /** What the lock claims of its latest approval. */
  review?: Review;
  /** Its files, capabilities and waived errors. Present when a manifest or `details` was asked for. */
  entry?: ManifestEntry;
  /** Only `inspect` gives these. */
  capabilitiesAt?: CapabilityPlace[];
}

export type PackageReport = Pick<SkillReport, 'name' | 'path' | 'approval' | 'review' | 'entry' | 'capabilitiesAt'>;

export interface RuleInfo {
  id: string;
  summary: string;
  why: string;
  severity: Severity;
  fixable: boolean;
}

export interface Summary {
  skills: number;
  errors: number;
  warnings: number;
  notes: number;
  /** Findings left out by a comment or by the baseline. */
  suppressed: number;
  baselined: number;
  /** Findings left out by `waivers` in the config. Absent where there is none. */
  waived?: number;
}

export interface LintResult {
  version: 1;
  /** No error, and no more warnings than `maxWarnings`. */
  passed: boolean;
  skills: SkillReport[];
  /** The plugins and Pi packages that hold more than skills. */
  packages: PackageReport[];
  findings: Finding[];
  skipped: Skipped[];
  summary: Summary;
  /** The policy files that were read. */
  used: { config?: string; lock?: string; baseline?: string };
  /** The rules that were in force. */
  rules: RuleInfo[];
  /** How the skills differ from the lock, by path from the project root. Present with a lock and `details`. */
  changes?: SkillChange[];
  manifest?: Manifest;
  /** What `inspect` was given. */
  source?: { kind: 'folder' | 'archive' | 'git'; location: string; commit?: string };
}

/** As compilers write a finding, and safe to print. */
export const conciseLine = ({ file, line, column, severity, rule, message }: Finding): string =>
  forLog(`${file}:${line}:${column}: ${severity}[${rule}]: ${message}`);
