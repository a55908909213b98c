import { Disk } from '../../fs/disk.ts';
import { entriesOf } from '../../fs/tree.ts';
import { once } from '../../util/memo.ts';
import { childOf, relative, selfAndAncestors } from '../../util/paths.ts';
import { commandsIn, type Invocable, namesIn, skillsIn } from './invocables.ts';
import { installedPlugins, invocablesOf, pluginsAmong } from './plugins.ts';

/** Where a session of Claude Code runs. */
export interface Places {
  /** The user's own, which is ~/.claude unless they have moved it. */
  configFolders: string[];
  /** The folder that it was started in, and the one that it is in now. */
  projects: string[];
  home: string;
}

/** Where an administrator puts skills for everyone. */
const MANAGED: Partial<Record<NodeJS.Platform, string>> = {
  linux: '/etc/claude-code/.claude',
  darwin: '/Library/Application Support/ClaudeCode/.claude',
};
/** A session may be started in a home folder, which would take minutes to search. */
const MOST_FOLDERS = 20_000;

/** The skills that Claude Code takes up once it has read a file near them. */
function nestedSkillsIn(disk: Disk, project: string): Invocable[] {
  const skills: Invocable[][] = [];
  const folders = [project];
  for (const folder of folders) {
    for (const { name, kind } of entriesOf(disk, folder)) {
      const prefix = name === '.claude' && folder !== project && relative(project, folder);
      if (prefix) skills.push(skillsIn(`${folder}/.claude/skills`).map((skill) => ({ ...skill, prefix })));
      const isSearched = kind === 'folder' && !['.git', '.claude', 'node_modules'].includes(name);
      if (isSearched && folders.length < MOST_FOLDERS) folders.push(childOf(folder, name));
    }
  }
  return skills.flat();
}

/**
 * All that Claude Code can run, in parts that are each listed on first use. A skill in them may not exist.
 * `entriesIn` gives the entries of a skills folder that are worth a look.
 */
export function inventoryOf({ configFolders, projects, home }: Places, entriesIn = namesIn) {
  const disk = new Disk();
  const above = projects.flatMap((project) => selfAndAncestors(project, disk.gitRootOf(project) ?? home));
  const ofProjects = above.filter((folder) => folder !== home).map((folder) => childOf(folder, '.claude'));
  const folders = [...new Set([...configFolders, ...ofProjects, MANAGED[process.platform] ?? []].flat())];
  const skills = once(() => folders.flatMap((folder) => skillsIn(`${folder}/skills`, entriesIn)));
  const hiddenPlugins = once(() => pluginsAmong(skills()));
  const plugins = once(() => [
    ...configFolders.flatMap((folder) => installedPlugins(folder, projects)),
    ...hiddenPlugins(),
  ]);
  return {
    standalone: once(() => [...skills(), ...folders.flatMap((folder) => commandsIn(`${folder}/commands`))]),
    plugins,
    hiddenPlugins,
    ofPlugins: once(() => plugins().flatMap(invocablesOf)),
    nested: once(() => [...new Set(projects)].flatMap((project) => nestedSkillsIn(disk, project))),
  };
}
