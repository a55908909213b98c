// Claude Code still says of each manifest what was recorded. The ordinary tests hold our rules to that record.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { CLAUDE, installClaude } from '../claude.mjs';
import { manifestCases, recordedVerdicts, VERDICTS_FILE } from '../manifests.mjs';
import { project } from '../pi.mjs';

export const large = true;

/** The validator passes some plugins that then cannot be added, installed or loaded, so those steps are taken too. */
function verdictOn(sandbox, files) {
  const root = project(sandbox, files);
  const env = { HOME: sandbox.folder(), CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  const claude = (...args) => sandbox.run(CLAUDE, args, { env });
  const { success, manifest, contents } = JSON.parse(claude('plugin', 'validate', root, '--json').stdout);
  if (!success) return 'refuses';
  const passed = [manifest, ...contents].some(({ warnings }) => warnings.length > 0) ? 'warns' : 'accepts';
  const marketplace = JSON.parse(files['.claude-plugin/marketplace.json'] ?? 'null');
  if (marketplace) {
    if (claude('plugin', 'marketplace', 'add', root).status !== 0) return 'refuses';
    const [entry] = marketplace.plugins;
    // Any other source would have to be fetched.
    if (typeof entry?.source !== 'string') return passed;
    if (claude('plugin', 'install', `${entry.name}@${marketplace.name}`).status !== 0) return 'refuses';
  }
  const loaded = JSON.parse(claude(...(marketplace ? [] : ['--plugin-dir', root]), 'plugin', 'list', '--json').stdout);
  // A plugin that it depends on is not installed here.
  const fails = loaded.some(({ errorDetails = [] }) => errorDetails.some(({ type }) => !type.startsWith('dependency')));
  return passed === 'accepts' && fails ? 'refuses' : passed;
}

export default function check(sandbox, { record }) {
  installClaude(sandbox);
  const verdicts = new Map(manifestCases().map(({ id, files }) => [id, verdictOn(sandbox, files)]));
  if (record) fs.writeFileSync(VERDICTS_FILE, [...verdicts].map(([id, verdict]) => `${verdict}\t${id}\n`).join(''));
  else assert.deepEqual(verdicts, recordedVerdicts());
}
