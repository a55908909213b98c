import { callablesOf, defineRule, pagesOf, pluginFiles, pluginsOf, quote } from '../../src/rule-api.ts';

const MOST_SLIPS = 2;
/** A command with fewer characters than this has no steps of its own to lose. */
const BARE = 600;

export default defineRule({
  id: 'package/name-clash',
  summary: "A plugin's command has the name of one of its skills.",
  why: "In Claude Code, commands and skills share one list of names. The name is listed twice and only one of the two can be called by it. A skill is a slash command already, so it needs no command to start it. A plugin with three or more such commands that name their skills has them by choice, and they get notes. So do those of a few lines in the library's other plugins.",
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
    const found = pluginsOf(library).flatMap((plugin) => {
      // Entries that share a folder are installed apart, each with its own part of it.
      const isShared = plugin.declarations.filter(({ at }) => at.length > 0).length > 1;
      if (isShared || pagesOf(library, plugin, 'commands').length === 0) return [];
      const all = callablesOf(library, plugin);
      const skills = new Map(all.flatMap(({ kind, name, file }) => (kind === 'skill' ? [[name, file]] : [])));
      // A command in a subfolder has that folder in its name.
      const clashes = all.flatMap(({ kind, name, file }) =>
        kind === 'command' &&
        file &&
        skills.has(name) &&
        !(file.path.startsWith('commands/') && file.path.split('/').length > 2)
          ? { name, file }
          : [],
      );
      const own = clashes.flatMap(({ name, file }) => {
        if (file.absolute === skills.get(name)?.absolute || seen.has(file.absolute)) return [];
        seen.add(file.absolute);
        const body = file.text.slice(file.frontmatter.bodyStart);
        return { name, file, isWrapper: body.includes(name), isBare: body.length < BARE };
      });
      const isCustom = own.filter(({ isWrapper }) => isWrapper).length > MOST_SLIPS;
      return own.map((clash) => ({ ...clash, isCustom }));
    });
    const hasCustom = found.some(({ isCustom }) => isCustom);
    for (const { name, file, isWrapper, isBare, isCustom } of found)
      report({
        file,
        convention: 'command',
        severity: isWrapper && (isCustom || (hasCustom && isBare)) ? 'note' : undefined,
        message: `The plugin has a skill named ${quote(name)} as well as this command, so Claude Code lists the name twice and calls only one of them.`,
        help: 'Rename the command, or merge it into the skill.',
        hosts: ['claude-code'],
      });
  },
});
