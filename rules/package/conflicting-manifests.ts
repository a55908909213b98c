import {
  defineRule,
  hasPluginManifest,
  listOf,
  localPluginsOf,
  locateInManifest,
  manifestsOf,
  pluginFiles,
  quote,
} from '../../src/rule-api.ts';
import { marketplace } from './utils/examples.ts';

const COMPONENTS = ['skills', 'commands', 'agents', 'hooks'];

export default defineRule({
  id: 'package/conflicting-manifests',
  summary: 'A marketplace entry and a plugin.json both define one plugin.',
  why: 'With `"strict": false`, an entry of marketplace.json that lists components is the whole definition of its plugin. If the plugin also has a plugin.json, Claude Code installs it and then fails to load it.',
  severity: 'error',
  examples: () => ({
    bad: [
      { title: 'Both define it', files: { ...marketplace({ strict: false, skills: ['./skills'] }), ...pluginFiles() } },
    ],
    good: [
      { title: 'The entry alone', files: marketplace({ strict: false, skills: ['./skills'] }) },
      { title: 'The entry adds to plugin.json', files: { ...marketplace({ skills: ['./skills'] }), ...pluginFiles() } },
    ],
  }),
  checkLibrary(library, { report }) {
    for (const manifest of manifestsOf(library).keys()) {
      for (const { at, entry, folder } of manifest.kind === 'marketplace' ? localPluginsOf(manifest) : []) {
        const listed = COMPONENTS.filter((key) => entry[key] !== undefined);
        if (entry.strict !== false || listed.length === 0 || !folder) continue;
        if (!hasPluginManifest(library, manifest, folder)) continue;
        report({
          ...locateInManifest(manifest, [...at, 'strict']),
          message: `This entry lists ${listOf(listed.map((key) => quote(key)))} with "strict": false, and its plugin also has a plugin.json, so Claude Code fails to load the plugin.`,
          help: 'Remove "strict": false, or the plugin.json.',
          hosts: ['claude-code'],
        });
      }
    }
  },
});
