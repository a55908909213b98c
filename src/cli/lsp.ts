import { isAbsolute } from 'node:path';
import { SkillLintError } from '../util/errors.ts';
import { assertAtMost, defineCommand } from './arguments.ts';
import { LINT_FLAGS, lintOptionsOf } from './lint-flags.ts';

const { host, preset, shellcheck, notes } = LINT_FLAGS;

export default defineCommand({
  usage: 'lsp',
  summary: 'Serves an editor over the Language Server Protocol',
  examples: ['lsp --stdio'],
  flags: {
    stdio: { help: 'Talk over standard input and output, which is the default' },
    clientProcessId: { value: 'PID', help: 'End when this process does' },
    host,
    preset,
    shellcheck,
    notes,
    plugin: { value: 'FILE', multiple: true, help: 'Load rules from this absolute path (repeatable)' },
  },
  async run(positionals, values) {
    assertAtMost(0, positionals, 'lsp');
    // An editor starts the server in any folder that is opened, so nothing that is run may be found from there.
    const programs = [...(values.plugin ?? []), values.shellcheck?.replace(/^(?:auto|required|off)$/, '') || []].flat();
    if (!programs.every(isAbsolute))
      throw new SkillLintError('The language server loads nothing from the workspace.', 'Give an absolute path.');
    const options = await lintOptionsOf([], values);
    (await import('../lsp/server.ts')).serve({ ...options, shellcheckWrapper: false });
    // The connection ends the process.
    return new Promise(() => {});
  },
});
