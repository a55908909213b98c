import type { Rule } from '../../src/rule-api.ts';
import bashInSh from './bash-in-sh.ts';
import breaksInZsh from './breaks-in-zsh.ts';
import breaksOnWindows from './breaks-on-windows.ts';
import brokenImport from './broken-import.ts';
import countsParents from './counts-parents.ts';
import crlf from './crlf.ts';
import frontmatterAsEnvironment from './frontmatter-as-environment.ts';
import interactivePrompt from './interactive-prompt.ts';
import invalidArgument from './invalid-argument.ts';
import needsBash4 from './needs-bash-4.ts';
import needsNewerPython from './needs-newer-python.ts';
import notExecutable from './not-executable.ts';
import ownLocation from './own-location.ts';
import pipefail from './pipefail.ts';
import quotedSubstitution from './quoted-substitution.ts';
import runWithSh from './run-with-sh.ts';
import shebang from './shebang.ts';
import shellcheck from './shellcheck.ts';
import sourcedConfig from './sourced-config.ts';
import strictMode from './strict-mode.ts';
import syntax from './syntax.ts';
import undeclaredImport from './undeclared-import.ts';
import undefinedName from './undefined-name.ts';
import unknownOption from './unknown-option.ts';
import unportableCommand from './unportable-command.ts';
import unsetVariable from './unset-variable.ts';
import { milderWhereUnused } from './utils/covered.ts';

const rules = [
  shebang,
  notExecutable,
  crlf,
  syntax,
  undefinedName,
  brokenImport,
  unknownOption,
  invalidArgument,
  quotedSubstitution,
  pipefail,
  strictMode,
  bashInSh,
  runWithSh,
  unportableCommand,
  needsBash4,
  needsNewerPython,
  breaksOnWindows,
  breaksInZsh,
  countsParents,
  ownLocation,
  unsetVariable,
  frontmatterAsEnvironment,
  undeclaredImport,
  interactivePrompt,
  sourcedConfig,
] as Rule[];

export default [...rules.map(milderWhereUnused), shellcheck] as Rule[];
