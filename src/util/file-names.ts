export const CONFIG_NAMES = ['skill-lint.config.json', 'skill-lint.config.yaml', 'skill-lint.config.yml'] as const;
export const LOCK_NAME = 'skill-lint.lock.json';
export const BASELINE_NAME = 'skill-lint.baseline.json';
