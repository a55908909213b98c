import { callablesOf, defineRule, pagesOf, pluginFiles, pluginsOf, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'package/name-clash',
  summary: "A plugin's command has the name of one of its skills.",
  why: 'In Claude Code, commands and skills share one list of names. The name is listed twice and only one of the two can be called by it. A skill is a slash command already, so it needs no command to start it.',
  severity: 'warning',
  examples: () => ({
    bad: [
      {
        title: 'A command that starts the skill',
        files: { ...pluginFiles(), '/commands/fern-care.md': 'Use the fern-care skill.\n' },
      },
    ],
    good: [{ title: 'A name of its own', files: { ...pluginFiles(), '/commands/mist.md': 'Mist the ferns.\n' } }],
  }),
  checkLibrary(library, { report }) {
    for (const plugin of pluginsOf(library)) {
      // Entries that share a folder are installed apart, each with its own part of it.
      const isShared = plugin.declarations.filter(({ at }) => at.length > 0).length > 1;
      if (isShared || pagesOf(library, plugin, 'commands').length === 0) continue;
      const all = callablesOf(library, plugin);
      const skills = new Map(all.flatMap(({ kind, name, file }) => (kind === 'skill' ? [[name, file]] : [])));
      for (const { kind, name, file } of all) {
        // A command in a subfolder has that folder in its name.
        if (kind !== 'command' || !file || !skills.has(name) || /^commands\/.+\//.test(file.path)) continue;
        if (file.absolute === skills.get(name)?.absolute) continue;
        report({
          file,
          message: `The plugin has a skill named ${quote(name)} as well as this command, so Claude Code lists the name twice and calls only one of them.`,
          help: 'Rename the command, or merge it into the skill.',
          hosts: ['claude-code'],
        });
      }
    }
  },
});
