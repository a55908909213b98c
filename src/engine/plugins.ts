import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Rule } from '../rule.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';

const isRule = (value: unknown): value is Rule => typeof value === 'object' && value !== null && 'id' in value;

function loadModule(name: string, cwd: string): unknown {
  const file = path.resolve(cwd, name);
  try {
    const loaded = createRequire(path.join(cwd, 'index.js'))(fs.existsSync(file) ? file : name);
    return loaded?.default ?? loaded;
  } catch (error) {
    throw new SkillLintError(
      `Cannot load the plugin ${name}: ${reasonOf(error).split('\n')[0]}`,
      'Give a path, or the name of a package installed in the project.',
    );
  }
}

/** Loads code that the user named. A module exports a rule, a list of rules, or a remark plugin or preset. */
export function loadPlugins(names: readonly string[], cwd: string): Rule[] {
  return names.flatMap((name) => {
    const exported = loadModule(name, cwd) as { rules?: unknown; plugins?: unknown } | undefined;
    const rules = [exported?.rules ?? exported].flat();
    if (rules.length > 0 && rules.every(isRule)) return rules;
    if (typeof exported === 'function' || Array.isArray(exported?.plugins)) {
      const { ruleFromRemark } = require('./remark-plugin.ts') as typeof import('./remark-plugin.ts');
      return ruleFromRemark(path.basename(name).replace(/\.[cm]?js$/, ''), exported);
    }
    throw new SkillLintError(
      `The plugin ${name} exports no rule.`,
      'Its default export must be a rule, a list of rules, or a remark-lint plugin.',
    );
  });
}
