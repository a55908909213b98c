import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

// Maintenance would start one more process after each of some hundreds of commits.
const GIT_CONFIG = `[user]
name = Test
email = test@example.com
[init]
defaultBranch = main
[maintenance]
auto = false
`;

/** Gives the run its own temporary folder and cache, and shields it from the developer's settings for git and for the hosts. */
export default function setup() {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'skill-lint-test-')));
  for (const name of Object.keys(process.env)) {
    if (
      /^(GIT_|GITHUB_|FORCE_COLOR$|NO_COLOR$|XDG_CONFIG_HOME$|APPDATA$|CLAUDE_|CODEX_HOME$|PI_CODING_AGENT_DIR$)/.test(
        name,
      )
    )
      delete process.env[name];
  }
  // Node would parse its certificates at each start, which takes longer than most runs. No test uses the network.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const gitConfig = path.join(scratch, 'gitconfig');
  fs.writeFileSync(gitConfig, GIT_CONFIG);
  Object.assign(process.env, {
    TEST_RUN_SCRATCH: scratch,
    SKILL_LINT_CACHE_DIR: path.join(scratch, 'cache'),
    GIT_CONFIG_GLOBAL: gitConfig,
    GIT_CONFIG_NOSYSTEM: '1',
    npm_config_update_notifier: 'false',
  });
  fs.chmodSync(scratch, 0o755);
  // Vitest is timing its last worker's exit meanwhile, and would report a timeout if this blocked it.
  return () => fs.promises.rm(scratch, { recursive: true, force: true });
}
