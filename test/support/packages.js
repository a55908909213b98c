import { folder, skillText } from './helpers.js';
import { api } from './source.js';

export const json = (data) => `${JSON.stringify(data, null, 2)}\n`;

/** A sound skill in each folder, named like it. */
export const skillsAt = (...folders) =>
  Object.fromEntries(folders.map((path) => [`${path}/SKILL.md`, skillText(path.split('/').at(-1))]));

export const described = (name, description, extra = '') =>
  `---\nname: ${name}\ndescription: ${description}\n${extra}---\n\nAsk what is needed.\n`;

export const npm = (data) => ({ 'package.json': json({ name: 'kit', version: '1.0.0', ...data }) });

export const plugin = (data, root = '.') => ({
  [`${root}/.claude-plugin/plugin.json`]: json({ name: 'kit', ...data }),
});

export const marketplace = (plugins, more) => ({
  '.claude-plugin/marketplace.json': json({
    name: 'shop',
    owner: { name: 'Shop' },
    ...more,
    plugins: plugins.map((entry, index) => ({ name: index === 0 ? 'kit' : `kit-${index}`, source: './', ...entry })),
  }),
});

/** Lints these files with the package and library rules alone. */
export const lintTree = (files, options) =>
  api.lint({ cwd: folder(files), only: ['package', 'library'], shellcheck: 'off', cache: false, ...options });
