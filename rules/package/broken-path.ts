import {
  audienceAt,
  commandPagesOf,
  defineRule,
  extensionOf,
  findMentions,
  isGenerated,
  isHomePath,
  isPlaceholder,
  isStockUser,
  type Mention,
  machineOf,
  partsOfHome,
  pluginFiles,
  posix,
  quote,
  type Report,
  referencesOf,
  type Skill,
  type SourceFile,
  usageOf,
} from '../../src/rule-api.ts';
import { belowPluginRoot } from './utils/plugin-root.ts';

/** Where the plugin's folders would lie if it were copied into a project's or a user's own. */
const COPIED_IN = /^(?:(?:~|\$\{?HOME\}?|\.)\/)?\.claude\/((?:skills|scripts|hooks)\/.{1,400})$/;

function faultOf(
  plugin: Skill,
  page: SourceFile,
  mention: Mention,
): Pick<Report, 'message' | 'help' | 'convention'> | undefined {
  const { path, written } = mention;
  if (isHomePath(path) && !isStockUser(path) && machineOf(plugin, page, mention) !== 'remote') {
    return {
      convention: partsOfHome(path).account,
      message: `${quote(written)} is in one person's home folder, so it does not exist on any other machine.`,
      help: 'Put the file in the plugin and name it from `${CLAUDE_PLUGIN_ROOT}`, or ask the user where it is.',
    };
  }
  const [own, copied = ''] = [belowPluginRoot(path), COPIED_IN.exec(path)?.[1]];
  if (isPlaceholder(own || copied)) return undefined;
  // A page that knows of the root names the other place as a fallback.
  if (copied && !page.text.includes('CLAUDE_PLUGIN_ROOT') && plugin.probe(copied) !== 'none') {
    return {
      convention: '.claude',
      message: `Installing the plugin does not put its files at ${quote(written)}, so the agent will not find this one.`,
      help: `Write ${quote(`\${CLAUDE_PLUGIN_ROOT}/${copied}`, 200)}.`,
    };
  }
  if (!extensionOf(own) || plugin.probe(own) !== 'none' || isGenerated(own)) return undefined;
  return {
    message: `${quote(written)} is not in the plugin, so the agent will not find it.`,
    help: "Add the file, or correct the path, which starts from the plugin's root.",
  };
}

/** The paths to a skill's own folder that start at its plugin's root and take a wrong turn. */
function misrootedPathsOf(skill: Skill): Report[] {
  const [root] = skill.placement.packageRoots;
  if (root === undefined || !skill.entry.text.includes('CLAUDE_PLUGIN_ROOT')) return [];
  const right = posix.relative(root, skill.location.folder);
  return referencesOf(skill).all.flatMap(({ page, mention, usage }): Report[] => {
    const way = belowPluginRoot(mention.path);
    const [lead = ''] = `${way}/`.split(`/${right}/`, 1);
    const isWrong = right !== '' && lead.length < way.length && !isPlaceholder(lead);
    if (!isWrong || skill.probe(posix.relative(skill.location.folder, `${root}/${lead}`)) !== 'none') return [];
    if (usage()?.role === 'specimen') return [];
    const message = `The plugin has no folder ${quote(lead)}, so ${quote(mention.written)} does not lead to this skill.`;
    return [{ file: page, span: mention, group: lead, message, help: `Leave ${quote(`${lead}/`)} out of the path.` }];
  });
}

const command = (body: string, files?: Record<string, string>): Record<string, string> => ({
  ...pluginFiles(),
  '/commands/water.md': `---\ndescription: Waters the ferns.\n---\n\n${body}\n`,
  ...files,
});
const SCRIPT = { '/scripts/water.py': 'print("Watered.")\n' };

export default defineRule({
  id: 'package/broken-path',
  summary: "A plugin's command or agent sends the agent to a file that is not there once the plugin is installed.",
  why: `Claude Code installs a plugin in a folder of its own, which \`\${CLAUDE_PLUGIN_ROOT}\` names. Three kinds of path miss it: one below that root that the plugin lacks, one that looks for the plugin's own file under \`.claude/\`, and one into the author's home folder.

Only a path that the page runs, or orders to be read, is reported. The \`paths/\` rules check the pages of skills, in which this rule finds only a path that starts at the root and then names the plugin's own folder again.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [
      { title: 'A renamed script', files: command('Run `python3 "${CLAUDE_PLUGIN_ROOT}/scripts/mist.py"`.', SCRIPT) },
      { title: "A project's folder", files: command('Run `python3 .claude/scripts/water.py`.', SCRIPT) },
      { title: 'A home folder', files: command('Run `python3 /Users/gardener/code/garden/water.py`.') },
      {
        title: "The plugin's folder is named twice",
        files: pluginFiles(),
        body: 'Run `ls ${CLAUDE_PLUGIN_ROOT}/garden/skills/fern-care/scripts`.',
      },
    ],
    good: [
      {
        title: 'A fallback',
        files: command('Run `${CLAUDE_PLUGIN_ROOT}/scripts/water.py`, or else run `.claude/scripts/water.py`.', SCRIPT),
      },
      { title: 'From the root', files: command('Run `python3 "${CLAUDE_PLUGIN_ROOT}/scripts/water.py"`.', SCRIPT) },
    ],
  }),
  check(plugin, { report }) {
    if (!plugin.isPackage) for (const fault of misrootedPathsOf(plugin)) report(fault);
    for (const page of plugin.isPackage ? commandPagesOf(plugin) : []) {
      for (const mention of findMentions(page.text, page.markdown.bodyStart, true)) {
        const fault = faultOf(plugin, page, mention);
        const usage = fault && usageOf(page, mention);
        if (!usage || usage.mayBeAbsent || usage.role === 'specimen' || usage.role === 'write') continue;
        const isNeeded = usage.place === 'program' || usage.place === 'link' || usage.isOrdered;
        if (isNeeded && audienceAt(page, mention) !== 'maintainer')
          report({ ...fault, file: page, span: mention, group: mention.path });
      }
    }
  },
});
