// Files for the examples of the package and library rules.

export const json = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

export const piPackage = (pi: unknown, more?: object): Record<string, string> => ({
  '/package.json': json({ name: 'garden', version: '1.0.0', pi, ...more }),
});

export const plugin = (more?: object): Record<string, string> => ({
  '/.claude-plugin/plugin.json': json({ name: 'garden', ...more }),
});

export const marketplace = (entry: object): Record<string, string> => ({
  '/.claude-plugin/marketplace.json': json({
    name: 'nursery',
    owner: { name: 'Nursery' },
    plugins: [{ name: 'garden', source: './', ...entry }],
  }),
});

export const skillFile = (
  name: string,
  description = 'Plans when to prune roses. Use when the user asks about cutting back a rose bush.',
): string => `---\nname: ${name}\ndescription: ${description}\n---\n\nAsk which variety it is.\n`;
