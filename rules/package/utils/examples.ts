import { jsonFile, pluginFiles } from '../../../src/rule-api.ts';

export const piPackage = (pi: unknown, more?: object): Record<string, string> => ({
  '/package.json': jsonFile({ name: 'garden', version: '1.0.0', pi, ...more }),
});

export const hookFiles = (command: string, event = 'SessionStart', matcher?: string): Record<string, string> => ({
  ...pluginFiles(),
  '/hooks/hooks.json': jsonFile({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command }] }] } }),
});

export const marketplace = (entry: object): Record<string, string> => ({
  '/.claude-plugin/marketplace.json': jsonFile({
    name: 'nursery',
    owner: { name: 'Nursery' },
    plugins: [{ name: 'garden', source: './', ...entry }],
  }),
});
