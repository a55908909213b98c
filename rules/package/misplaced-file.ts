import {
  defineRule,
  jsonFile,
  misplacedFilesOf,
  pluginFiles,
  quote,
  skillFile,
  wasSearched,
} from '../../src/rule-api.ts';

const MOST_SLIPS = 2;

const RESULTS = {
  marketplace: 'Claude Code does not look for a marketplace here, so nobody can add it.',
  plugin:
    'Claude Code does not look for a manifest here, so it ignores the name and the components that this one gives.',
  component:
    'Claude Code does not look here for what a plugin holds, and no manifest points here, so it is not loaded.',
  skill: 'This page is written as a skill, but has no folder of its own, so hosts do not load it.',
  entry: 'This page is written as a skill, but is not named SKILL.md, so hosts do not load it.',
};

export default defineRule({
  id: 'package/misplaced-file',
  summary: 'A manifest, a component or a skill lies where its host does not look.',
  why: `Claude Code reads plugin.json and marketplace.json only from \`.claude-plugin\`, and all else only from outside it. A skill needs a folder with a SKILL.md, except in Pi. No host says that it passed over such a file. It is an error if that leaves no skill at all. Where three or more plugins have a plugin.json that lists no components, and a marketplace entry to stand in for it, that is the library's layout, and a note. Three or more of a kind are shown as one.

Copilot and other hosts do read a plugin.json at a plugin's top, so that is left alone where the repository or its \`$schema\` shows that it is for them.`,
  severity: 'warning',
  examples: () => ({
    bad: [
      {
        title: 'A marketplace at the top',
        files: {
          '/marketplace.json': jsonFile({
            name: 'nursery',
            owner: { name: 'Nursery' },
            plugins: [{ name: 'garden', source: './' }],
          }),
        },
      },
      {
        title: 'Commands beside plugin.json',
        files: { ...pluginFiles(), '/.claude-plugin/commands/weed.md': 'Pull the weeds.\n' },
      },
      { title: 'A skill saved under its own name', files: { '/skills/roses/roses.md': skillFile('roses') } },
      { title: 'A skill saved as a page', files: { '/skills/roses.md': skillFile('roses') } },
    ],
    good: [{ title: 'An index of the skills', files: { ...pluginFiles(), '/skills/README.md': '# Skills\n' } }],
  }),
  checkLibrary(library, { report }) {
    const misplaced = misplacedFilesOf(library);
    const isLayout = misplaced.filter(({ isSpare }) => isSpare).length > MOST_SLIPS;
    for (const { kind, file, from, to, isSpare } of misplaced)
      report({
        file,
        severity:
          isLayout && isSpare
            ? 'note'
            : library.skills.length === 0 && wasSearched(library, file.absolute)
              ? 'error'
              : 'warning',
        convention: kind,
        message: RESULTS[kind],
        help: `Move ${quote(from)} to ${quote(to)}.`,
        hosts: kind === 'skill' || kind === 'entry' ? undefined : ['claude-code'],
      });
  },
});
