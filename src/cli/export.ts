import { posix } from 'node:path';
import { assess } from '../engine/approval.ts';
import { resultOf } from '../engine/lint.ts';
import { run } from '../engine/run.ts';
import { SkillLintError } from '../errors.ts';
import { countOf, entriesIn, identityOf, labelOf } from '../manifest/entry-lists.ts';
import { assertEmpty, exportSkills } from '../manifest/export.ts';
import type { Manifest, ManifestEntry } from '../manifest/types.ts';
import { absolute, isWithin } from '../paths.ts';
import { forLog } from '../report/escape.ts';
import { listOf, sortedUnique } from '../wording.ts';
import { assertAtMost, defineCommand } from './arguments.ts';
import { lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { noLock } from './lock-file.ts';
import { print, tell, uninterrupted, withProgress } from './terminal.ts';

const USAGE = 'export DIR';

/** Hosts that scan a folder pass over dot folders and loose files below its top, so those must be named. */
function foldersToName(skills: readonly ManifestEntry[]): string[] {
  const hidden = ({ path }: ManifestEntry): string | undefined =>
    path === '.' ? undefined : /^(?:.*\/)?\.[^/]+(?:\/skills?(?=\/))?/.exec(path)?.[0];
  return sortedUnique(skills.flatMap((entry) => (entry.loose ? posix.dirname(entry.path) : (hidden(entry) ?? []))));
}

export default defineCommand({
  usage: USAGE,
  summary: 'Copies the approved skills, and nothing else, to a new folder',
  examples: ['export ../approved-skills'],
  flags: POLICY_FLAGS,
  async run(positionals, values) {
    assertAtMost(1, positionals, USAGE);
    const [label] = positionals;
    if (!label) throw new SkillLintError('Name the folder to export to.');
    const folder = absolute(label);
    assertEmpty(folder, label);
    const options = await lintOptionsOf([], values);
    const done = await withProgress((onProgress) =>
      run({ ...options, manifest: true, wholeProject: true, onProgress }),
    );
    if (!done.lock) throw noLock();
    const around = done.discovery.sites.find(({ path }) => isWithin(path, folder) && path !== done.project.root);
    if (around)
      throw new SkillLintError(
        `${label} lies in a skill, which the export would change.`,
        'Name a folder outside the skills.',
      );
    const { rejected, ...manifest } = resultOf(done).manifest as Manifest;
    const gone = done.standing?.removed ?? [];
    for (const each of rejected) tell(forLog(`Left out ${labelOf(each)}: ${listOf(each.reasons)}.`));
    for (const each of gone) tell(forLog(`Left out ${labelOf(each)}: approval/removed.`));
    if (entriesIn(manifest).length === 0) {
      tell('No skill is approved, so nothing was exported.');
      return 1;
    }
    const sites = new Map(assess(done).map(({ entry, examined }) => [identityOf(entry), examined.skill.site]));
    // Nothing else belongs in the export, so verify is to search all of it.
    const exported = { ...manifest, policy: { ...manifest.policy, roots: ['.'], ignore: [] }, rejected: [] };
    await uninterrupted(() => exportSkills(done.project.tree, exported, sites, folder, label));
    print(`Exported ${countOf(entriesIn(manifest))} to ${label === '.' ? 'the working directory' : forLog(label)}.\n`);
    const toName = foldersToName(manifest.skills).map((path) => posix.join(label, path));
    if (toName.length > 0) tell(forLog(`A host does not look there unasked, so point it at ${listOf(toName)} too.`));
    const leftOut = new Set(rejected.map(identityOf));
    const drifted = assess(done).some(({ state, entry }) => state !== 'unapproved' && leftOut.has(identityOf(entry)));
    return drifted || gone.length > 0 ? 1 : 0;
  },
});
