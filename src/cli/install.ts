import { readLibrary } from '../approval/user-library/file.ts';
import { install } from '../delivery/install.ts';
import { offerOf } from '../delivery/install-offer.ts';
import type { Step } from '../delivery/install-plan.ts';
import { folderFor, INSTALL_HOSTS, resolveFolder } from '../delivery/install-targets.ts';
import { resultOf } from '../engine/lint-result.ts';
import { planDelivery } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { absolute, isWithin } from '../util/paths.ts';
import { listOf, sortedUnique } from '../util/wording.ts';
import { defineCommand, oneOf, splitList } from './arguments.ts';
import { lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { lockFileOf, noLock } from './lock-file.ts';
import { runWithProgress } from './run-project.ts';
import { showPlace } from './show-place.ts';
import { print, printStatus, uninterrupted } from './terminal.ts';

const VERBS = { install: 'Installed', update: 'Updated', remove: 'Removed' } as const;

function report(steps: readonly Step[], folder: string, dryRun: boolean): void {
  const where = showPlace(folder);
  const lines = Object.entries(VERBS).flatMap(([action, verb]) => {
    const names = steps.filter((step) => step.action === action).map(({ name }) => name);
    return names.length > 0 ? `${dryRun ? `Would ${action}` : verb} ${listOf(names, 20)} in ${where}.` : [];
  });
  const refused = steps.filter(({ action }) => action === 'refuse');
  for (const { name, why } of refused) printStatus(forLog(`Kept ${where}/${name}, which ${why}.`));
  if (lines.length === 0) lines.push(`Nothing ${refused.length > 0 ? 'was changed' : 'to change'} in ${where}.`);
  print(lines.map((line) => `${forLog(line)}\n`).join(''));
}

export default defineCommand({
  usage: 'install [SKILL...]',
  summary: 'Puts approved skills where a host looks, updates them and removes those that were revoked',
  examples: ['install --host claude-code --global', 'install fern-care --host pi', 'install --to ../skills --dry-run'],
  flags: {
    host: { value: 'NAME', multiple: true, help: `Install for this host (repeatable): ${INSTALL_HOSTS.join(', ')}` },
    global: { help: "Use the host's folder in your home, and not the project's" },
    to: { value: 'DIR', help: 'Install into this folder' },
    'dry-run': { help: 'Say what would change, and write nothing' },
    force: { help: 'Also replace edits and skills from elsewhere, and install skills that need their plugin' },
    config: POLICY_FLAGS.config,
    baseline: POLICY_FLAGS.baseline,
    plugin: POLICY_FLAGS.plugin,
    shellcheck: POLICY_FLAGS.shellcheck,
    'no-cache': POLICY_FLAGS['no-cache'],
  },
  async run(names, { host, global: isGlobal = false, to, 'dry-run': dryRun = false, force = false, ...values }) {
    const hosts = splitList(host).map((each) => oneOf(each, INSTALL_HOSTS, '--host'));
    if (to !== undefined && (hosts.length > 0 || isGlobal))
      throw new SkillLintError('--to names the folder, so it takes neither --host nor --global.');
    if (!to && hosts.length === 0) throw new SkillLintError('Say where to install, with --host NAME or --to DIR.');
    // A damaged library must stop the run before it has copied anything.
    if (isGlobal) readLibrary();
    const options = { ...(await lintOptionsOf([], values)), allowEmpty: true };
    const project = loadProject(options, 'root');
    if (!project.lock) throw noLock();
    const folders = to
      ? [resolveFolder(absolute(to))]
      : sortedUnique(hosts.map((each) => folderFor(each, project.root, isGlobal)));
    const run = await runWithProgress(project, planDelivery, options);
    // Throws if a rule crashed.
    resultOf(run);
    for (const folder of folders) {
      if (run.discovery.locations.some(({ path }) => isWithin(path, folder) && path !== project.root))
        throw new SkillLintError(`${showPlace(folder)} lies in a skill, which installing would change.`);
    }
    const offer = offerOf(run, names, force);
    for (const { label, why } of offer.leftOut) printStatus(forLog(`Left out ${label}: ${why}.`));
    let failed = offer.leftOut.some(({ isFailure }) => isFailure);
    const settings = { tree: project.tree, lockFile: lockFileOf(project), isGlobal, force, dryRun };
    for (const folder of folders) {
      await uninterrupted(() => {
        const steps = install(folder, offer, settings);
        report(steps, folder, dryRun);
        failed ||= steps.some(({ action }) => action === 'refuse');
      });
    }
    const isLinted = (folder: string): boolean =>
      isWithin(project.root, folder) &&
      !hostFolderOf(folder) &&
      !project.excludes(`${folder}/`) &&
      !project.tree.isIgnored(folder);
    for (const folder of folders.filter(isLinted))
      printStatus(
        forLog(`${showPlace(folder)} is no host's folder, so ignore it, or the lint takes the copies for new skills.`),
      );
    return failed ? 1 : 0;
  },
});
