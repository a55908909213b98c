import { createCheckContext, discoverSkills } from '../engine/check-project.ts';
import { resultOf } from '../engine/lint-result.ts';
import { runPipeline } from '../engine/pipeline.ts';
import { planInventory, planLint } from '../engine/plan.ts';
import { loadProject, type Project } from '../engine/project.ts';
import { withOverlay } from '../fs/overlay.ts';
import { createFile } from '../fs/write.ts';
import { describeFindings } from '../report/text.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { groupBy } from '../util/memo.ts';
import { absolute, childOf, isWithin, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { quote } from '../util/wording.ts';
import { assertAtMost, defineCommand } from './arguments.ts';
import { CONFIG_FLAGS, lintOptionsOf } from './lint-flags.ts';
import { print, printStatus, stdoutColors } from './terminal.ts';

const USAGE = 'new NAME --description TEXT';

/** The folder that holds most of the project's skills, or else the config's first root, or else `skills`. */
function homeOfSkills(project: Project): string {
  const { locations } = discoverSkills(project, createCheckContext(project, planInventory(project, {}), new Map()));
  const folders = locations
    .filter(({ path, outer }) => !outer && path !== project.root)
    .map(({ path }) => parentOf(path));
  const [usual] = [...groupBy(folders, (folder) => folder)].sort((a, b) => b[1].length - a[1].length);
  const [root = '.'] = project.config.roots;
  return usual?.[0] ?? absolute(project.root, absolute(project.root, root) === project.root ? 'skills' : root);
}

function skillFileFor(name: string, description: string): string {
  // In quotes, a colon or a hash sign means the same to every host.
  const mayBeMisread = /^(?:\d|(?:true|false|null|yes|no|on|off|y|n)$)/.test(name);
  const frontmatter = `name: ${mayBeMisread ? `"${name}"` : name}\ndescription: ${JSON.stringify(description)}\n`;
  const title = name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  const steps = [
    'Ask for anything that the request leaves out.',
    'Do the work one step at a time.',
    'Check the result, and say what was done.',
  ];
  return `---\n${frontmatter}---\n\n# ${title}\n\n${steps.map((step, at) => `${at + 1}. ${step}\n`).join('')}`;
}

export default defineCommand({
  usage: USAGE,
  summary: 'Writes a new skill where the project keeps its skills, and overwrites nothing',
  examples: ['new bread-scale --description "Scales a dough recipe. Use when the user is baking bread."'],
  flags: {
    description: { value: 'TEXT', help: 'What the skill does, and when to use it' },
    in: { value: 'DIR', help: "The folder to put the skill's folder in" },
    ...CONFIG_FLAGS,
  },
  async run(positionals, { description, in: place, ...values }) {
    assertAtMost(1, positionals, USAGE);
    const [name] = positionals;
    if (!name || !description?.trim())
      throw new SkillLintError('A skill needs a name and a description.', `Run \`skill-lint ${USAGE}\`.`);
    if (!/^[a-z\d]+(?:-[a-z\d]+)*$/.test(name))
      throw new SkillLintError(
        `${quote(name)} cannot be a skill's name.`,
        'Use lower-case letters, digits and single hyphens.',
      );
    const options = { ...(await lintOptionsOf([], values)), skip: ['approval'], cache: false, shellcheck: 'off' };
    const saved = loadProject(options, 'root');
    const { cwd, root, disk } = saved;
    const folder = childOf(place === undefined ? homeOfSkills(saved) : absolute(cwd, place), name);
    const file = childOf(folder, 'SKILL.md');
    const label = relative(cwd, file);
    if (disk.kindOf(folder))
      throw new SkillLintError(`${relative(cwd, folder)} already exists, and was left as it is.`);
    const link = place === undefined && selfAndAncestors(folder, root).find((each) => disk.kindOf(each) === 'link');
    if (link) throw new SkillLintError(`${relative(cwd, link)} is a symbolic link.`, 'Name a folder with --in.');

    // It is linted among the others before it is written, since its name or description may clash with theirs.
    const text = skillFileFor(name, description.trim().replace(/\s+/g, ' '));
    const isSought = saved.targets.some(({ path }) => isWithin(path, file));
    const project = isSought
      ? { ...saved, tree: withOverlay(saved.tree, new Map([[file, Buffer.from(text)]])) }
      : loadProject({ ...options, paths: [file], text });
    const isNew = ({ path }: { path: string }): boolean => path === folder;
    const plan = planLint(project, { ...options, allowEmpty: true });
    const only = { ...plan.checked, has: isNew };
    const result = resultOf(await runPipeline(project, { ...plan, checked: only, reported: only }));
    const findings = result.findings.filter(({ skill }) => skill !== undefined);
    print(
      describeFindings(findings, stdoutColors())
        .map((line) => `${line}\n`)
        .join(''),
    );
    if (findings.some(({ severity }) => severity === 'error')) {
      printStatus(forLog(`Did not write ${label}, because it would not pass.`));
      return 1;
    }
    createFile(file, text, label);
    print(`Wrote ${forLog(label)}. Replace its steps with your own, and check it with \`skill-lint\`.\n`);
    return 0;
  },
});
