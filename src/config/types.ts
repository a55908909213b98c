import type { Host } from '../hosts/names.ts';

export const PRESETS = ['recommended', 'strict'] as const;
export type Preset = (typeof PRESETS)[number];

export type Level = Severity | 'off';
type RuleSetting = Level | [Level] | [Level, Record<string, unknown>];
/** Keyed by rule id or by group. */
export type RuleSettings = Record<string, RuleSetting>;

/** Excuses one finding. */
export interface Waiver {
  rule: string;
  /** From the project root. */
  file: string;
  /** The finding's `id`, as a report shows it. */
  id: string;
  reason: string;
}

/** A config file as it is written. */
export interface ConfigFile {
  extends?: string | string[];
  roots?: string[];
  ignore?: string[];
  hosts?: Host[];
  preset?: Preset;
  rules?: RuleSettings;
  overrides?: { files: string | string[]; rules: RuleSettings }[];
  waivers?: Waiver[];
  schema?: string | Record<string, unknown>;
  approval?: Config['approval'];
}

/** A config with what it extends merged in. Paths and patterns start from the project root. */
export interface Config {
  roots: string[];
  ignore: string[];
  hosts: Host[];
  preset: Preset;
  /** Later layers win. One without `files` applies everywhere. */
  layers: { files?: string[]; rules: RuleSettings }[];
  schema?: Record<string, unknown>;
  approval: 'required' | 'optional' | 'off';
  /** Absent where there is none, which keeps the hash that a manifest has of such a config. */
  waivers?: Waiver[];
}

export const DEFAULT_CONFIG: Config = {
  roots: [],
  ignore: [],
  hosts: [],
  preset: 'recommended',
  layers: [],
  approval: 'optional',
};

export const SEVERITIES = ['note', 'warning', 'error'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface BaselineEntry {
  /** From the baseline's folder. */
  file: string;
  rule: string;
  fingerprint: string;
  count: number;
  /** Tells the entry's skill again once it is renamed. */
  skill?: string;
}

/** As much of a rule as a config needs to know. */
export interface RuleMeta {
  id: string;
  summary: string;
  severity: Severity;
  options?: object;
}
