import type { Rule } from '../../src/rule-api.ts';
import encodedPayload from './encoded-payload.ts';
import exfiltration from './exfiltration.ts';
import hiddenInstruction from './hidden-instruction.ts';
import hostileInstruction from './hostile-instruction.ts';
import invisibleText from './invisible-text.ts';
import opaqueExecutable from './opaque-executable.ts';
import remoteAccess from './remote-access.ts';
import remoteCode from './remote-code.ts';
import secret from './secret.ts';
import shellcheckDisabled from './shellcheck-disabled.ts';
import unboundedShell from './unbounded-shell.ts';
import widenedPermissions from './widened-permissions.ts';

export default [
  secret,
  invisibleText,
  hiddenInstruction,
  hostileInstruction,
  remoteCode,
  encodedPayload,
  exfiltration,
  remoteAccess,
  widenedPermissions,
  opaqueExecutable,
  shellcheckDisabled,
  unboundedShell,
] as Rule[];
