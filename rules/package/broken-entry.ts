import {
  absentPathsOf,
  componentFaultsOf,
  defineRule,
  entryFaultsOf,
  isPassedOver,
  locateInManifest,
  otherManifestsOf,
  pluginFiles,
  plural,
  skillFile,
} from '../../src/rule-api.ts';
import { marketplace, piPackage } from './utils/examples.ts';

export default defineRule({
  id: 'package/broken-entry',
  summary: 'A package manifest lists a path from which its host loads nothing.',
  why: `Pi passes over a bad entry of \`pi.skills\` without a word. Claude Code fails the entry, or the whole plugin if a path in plugin.json or marketplace.json does not start with \`./\`. It takes folders only, and no globs. Pi's globs enter no hidden folder, and its \`**\` follows no link.

The same goes for the commands, agents, hooks, servers, extensions, prompts and themes that a manifest lists. A path in a folder that a build makes, such as \`dist\`, is left alone while that folder is absent. In the manifests of Codex, Copilot and Cursor, a path that does not exist is a warning. So is any fault in a manifest that the marketplace above it does not lead to.`,
  severity: 'error',
  examples: () => ({
    bad: [
      { title: 'A name left by a rename', files: marketplace({ skills: ['./skills/fern-cure'] }) },
      { title: 'A folder that was deleted', files: pluginFiles({ commands: './commands' }) },
      {
        title: 'In a plugin for Codex',
        files: { '/.codex-plugin/plugin.json': '{ "name": "garden", "skills": "./skill/" }\n' },
      },
      { title: 'The file in place of its folder', files: pluginFiles({ skills: ['./skills/fern-care/SKILL.md'] }) },
      {
        title: 'A hidden folder behind a glob',
        files: { ...piPackage({ skills: ['./skills', '.more/*'] }), '/.more/roses/SKILL.md': skillFile('roses') },
      },
    ],
    good: [
      { title: 'A glob with an exclusion', files: piPackage({ skills: ['skills/*', '!draft-*'] }) },
      { title: 'A folder that the build makes', files: piPackage({ skills: ['./skills', './dist/skills'] }) },
    ],
  }),
  checkLibrary(library, { report }) {
    for (const [manifest, faults] of entryFaultsOf(library)) {
      const host = manifest.kind === 'npm' ? 'pi' : 'claude-code';
      for (const { at, help, ...fault } of [...faults, ...componentFaultsOf(library, manifest)]) {
        report({
          ...locateInManifest(manifest, at),
          ...fault,
          ...(isPassedOver(library, manifest) && { severity: 'warning' }),
          help: typeof help === 'string' ? help : help(),
          hosts: [host],
        });
      }
    }
    for (const manifest of otherManifestsOf(library)) {
      const [first, ...rest] = absentPathsOf(library, manifest);
      if (!first) continue;
      const { at, message, help } = first;
      report({
        ...locateInManifest(manifest, at),
        severity: 'warning',
        message: rest.length > 0 ? `${message} The same holds for ${plural(rest.length, 'other path')}.` : message,
        help: typeof help === 'string' ? help : help(),
        members: [first, ...rest].map((each) => each.message),
      });
    }
  },
});
