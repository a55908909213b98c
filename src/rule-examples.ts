// These build files for the examples of rules that judge several skills or a package.

export const jsonFile = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

export const pluginFiles = (more?: object): Record<string, string> => ({
  '/.claude-plugin/plugin.json': jsonFile({ name: 'garden', ...more }),
});

export const skillFile = (
  name: string,
  description = 'Plans when to prune roses. Use when the user asks about cutting back a rose bush.',
): string => `---\nname: ${name}\ndescription: ${description}\n---\n\nAsk which variety it is.\n`;
