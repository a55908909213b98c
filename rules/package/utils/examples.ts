import { jsonFile } from '../../../src/rule-api.ts';

export const piPackage = (pi: unknown, more?: object): Record<string, string> => ({
  '/package.json': jsonFile({ name: 'garden', version: '1.0.0', pi, ...more }),
});

export const marketplace = (entry: object): Record<string, string> => ({
  '/.claude-plugin/marketplace.json': jsonFile({
    name: 'nursery',
    owner: { name: 'Nursery' },
    plugins: [{ name: 'garden', source: './', ...entry }],
  }),
});
