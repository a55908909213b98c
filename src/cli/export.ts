import { posix } from 'node:path';
import { countOf, entriesIn, identityOf, labelOf } from '../approval/entry-lists.ts';
import type { ManifestEntry } from '../approval/types.ts';
import { assertEmpty, writeCopies, writeWhole } from '../delivery/export.ts';
import { descriptiveManifestsOf, lostLinksOf } from '../delivery/export-manifests.ts';
import { offerOf } from '../delivery/install-offer.ts';
import { resultOf } from '../engine/lint-result.ts';
import { approvalCandidatesOf, manifestOf } from '../engine/manifest.ts';
import { planDelivery, planManifest } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { absolute, isWithin } from '../util/paths.ts';
import { listOf, sortedUnique } from '../util/wording.ts';
import { defineCommand, oneOf } from './arguments.ts';
import { lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { noLock } from './lock-file.ts';
import { runWithProgress } from './run-project.ts';
import { print, printStatus, uninterrupted } from './terminal.ts';

/** Hosts that scan a folder pass over dot folders and loose files below its top, so those must be named. */
function foldersToName(skills: readonly ManifestEntry[]): string[] {
  const hidden = ({ path }: ManifestEntry): string | undefined =>
    path === '.' ? undefined : /^(?:.*\/)?\.[^/]+(?:\/skills?(?=\/))?/.exec(path)?.[0];
  return sortedUnique(skills.flatMap((entry) => (entry.loose ? posix.dirname(entry.path) : (hidden(entry) ?? []))));
}

export default defineCommand({
  usage: 'export DIR [SKILL...]',
  summary: 'Copies the approved skills, and nothing else, to a new folder',
  examples: ['export ../approved-skills', 'export ../uploads --as zip', 'export ../site fern-care --as index'],
  flags: {
    as: { value: 'FORM', help: 'zip for an archive of each skill to upload, or index for a site to install from' },
    force: { help: 'With --as, also pack skills that need their plugin' },
    ...POLICY_FLAGS,
  },
  async run([label, ...names], { as, force = false, ...values }) {
    const form = as === undefined ? undefined : oneOf(as, ['zip', 'index'] as const, '--as');
    if (!form && (names.length > 0 || force))
      throw new SkillLintError(
        'A plain export takes one folder, and copies all that is approved.',
        'To name skills or pass --force, add --as zip or --as index.',
      );
    if (!label) throw new SkillLintError('Name the folder to export to.');
    const folder = absolute(label);
    assertEmpty(folder, label);
    const options = await lintOptionsOf([], values);
    // An archive holds no capabilities. What is published never rests on the cache.
    const plan = form ? planDelivery : planManifest;
    const run = await runWithProgress(
      loadProject(options, 'root'),
      plan,
      form ? { ...options, cache: false } : options,
    );
    if (!run.project.lock) throw noLock();
    const around = run.discovery.locations.find(({ path }) => isWithin(path, folder) && path !== run.project.root);
    if (around)
      throw new SkillLintError(
        `${label} lies in a skill, which the export would change.`,
        'Name a folder outside the skills.',
      );
    // Throws if a rule crashed.
    resultOf(run);
    const shown = label === '.' ? 'the working directory' : forLog(label);
    if (form) {
      const { exportArchives } = await import('./export-archives.ts');
      return exportArchives(run, offerOf(run, names, force), form, { folder, label, shown });
    }
    const { rejected, ...manifest } = manifestOf(run);
    const gone = run.lockStatus?.removed ?? [];
    for (const each of rejected) printStatus(forLog(`Left out ${labelOf(each)}: ${listOf(each.reasons)}.`));
    for (const each of gone) printStatus(forLog(`Left out ${labelOf(each)}: approval/removed.`));
    if (entriesIn(manifest).length === 0) {
      printStatus('No skill is approved, so nothing was exported.');
      return 1;
    }
    const locations = new Map(
      approvalCandidatesOf(run).map(({ entry, checked }) => [identityOf(entry), checked.skill.location]),
    );
    // Nothing else belongs in the export, so verify is to search all of it.
    const exported = { ...manifest, policy: { ...manifest.policy, roots: ['.'], ignore: [] }, rejected: [] };
    const extras = descriptiveManifestsOf(run, exported);
    await uninterrupted(() =>
      writeWhole(folder, label, (staging) => writeCopies(run.project.tree, exported, locations, extras, staging)),
    );
    print(`Exported ${countOf(entriesIn(manifest))} to ${shown}.\n`);
    const toName = foldersToName(manifest.skills).map((path) => posix.join(label, path));
    if (toName.length > 0)
      printStatus(forLog(`A host does not look there unasked, so point it at ${listOf(toName)} too.`));
    const links = lostLinksOf(run, exported);
    if (links.length > 0)
      printStatus(forLog(`An export holds no links, so a plugin or package in it lacks ${listOf(links)}.`));
    const leftOut = new Set(rejected.map(identityOf));
    const drifted = approvalCandidatesOf(run).some(
      ({ state, entry }) => state !== 'unapproved' && leftOut.has(identityOf(entry)),
    );
    return drifted || gone.length > 0 ? 1 : 0;
  },
});
