import { callablesOf, defineRule, pagesOf, pluginFiles, pluginsOf, quote } from '../../src/rule-api.ts';

const MOST_SLIPS = 2;

export default defineRule({
  id: 'package/name-clash',
  summary: "A plugin's command has the name of one of its skills.",
  why: 'In Claude Code, commands and skills share one list of names. The name is listed twice and only one of the two can be called by it. A skill is a slash command already, so it needs no command to start it. Where one plugin has three or more such commands that name their skills, that is the custom of the library, and all of its commands that do so get notes.',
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
    // A plugin that gathers others lists their commands again.
    const seen = new Set<string>();
    const byPlugin = pluginsOf(library).map((plugin) => {
      // Entries that share a folder are installed apart, each with its own part of it.
      const isShared = plugin.declarations.filter(({ at }) => at.length > 0).length > 1;
      if (isShared || pagesOf(library, plugin, 'commands').length === 0) return [];
      const all = callablesOf(library, plugin);
      const skills = new Map(all.flatMap(({ kind, name, file }) => (kind === 'skill' ? [[name, file]] : [])));
      // A command in a subfolder has that folder in its name.
      const clashes = all.flatMap(({ kind, name, file }) =>
        kind === 'command' && file && skills.has(name) && !/^commands\/.+\//.test(file.path) ? { name, file } : [],
      );
      return clashes.flatMap(({ name, file }) => {
        if (file.absolute === skills.get(name)?.absolute || seen.has(file.absolute)) return [];
        seen.add(file.absolute);
        return { name, file, isWrapper: file.text.includes(name, file.frontmatter.yaml.end) };
      });
    });
    const isCustom = byPlugin.some((clashes) => clashes.filter(({ isWrapper }) => isWrapper).length > MOST_SLIPS);
    for (const { name, file, isWrapper } of byPlugin.flat())
      report({
        file,
        severity: isCustom && isWrapper ? 'note' : undefined,
        message: `The plugin has a skill named ${quote(name)} as well as this command, so Claude Code lists the name twice and calls only one of them.`,
        help: 'Rename the command, or merge it into the skill.',
        hosts: ['claude-code'],
      });
  },
});
