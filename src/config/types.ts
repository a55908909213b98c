import type { Severity } from '../engine/result.ts';
import type { Host } from '../hosts/names.ts';

export const PRESETS = ['recommended', 'strict'] as const;
export type Preset = (typeof PRESETS)[number];

export type Level = Severity | 'off';
export type RuleSetting = Level | [Level] | [Level, Record<string, unknown>];
/** Keyed by rule id or by group. */
export type RuleSettings = Record<string, RuleSetting>;

/** A config file as it is written. */
export interface ConfigFile {
  extends?: string | string[];
  roots?: string[];
  ignore?: string[];
  hosts?: Host[];
  preset?: Preset;
  rules?: RuleSettings;
  overrides?: { files: string | string[]; rules: RuleSettings }[];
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
}

export const DEFAULT_CONFIG: Config = {
  roots: [],
  ignore: [],
  hosts: [],
  preset: 'recommended',
  layers: [],
  approval: 'optional',
};

export const CONFIG_NAMES = ['skill-lint.config.json', 'skill-lint.config.yaml', 'skill-lint.config.yml'] as const;
export const LOCK_NAME = 'skill-lint.lock.json';
export const BASELINE_NAME = 'skill-lint.baseline.json';
