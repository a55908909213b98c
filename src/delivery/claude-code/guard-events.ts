import { libraryFile } from '../../approval/user-library/file.ts';
import { Guard, isPending, type Judgement } from '../../approval/user-library/guard.ts';
import type { Subject } from '../../approval/user-library/subject.ts';
import { homeFolder } from '../../fs/home.ts';
import { isObject, textsOf } from '../../skills/packages/bundle.ts';
import { withDeadline } from '../../util/deadline.ts';
import { SkillLintError } from '../../util/errors.ts';
import { forShell, visible } from '../../util/escape.ts';
import { sha256 } from '../../util/hash.ts';
import { absolute, isWithin, toPosix } from '../../util/paths.ts';
import { redact } from '../../util/secrets.ts';
import { quote } from '../../util/wording.ts';
import { HOOK_SECONDS, type HookEvent, type HookHandler, type HookOptions } from './hook.ts';
import { inventoryOf, type Places } from './inventory.ts';
import { lookUp } from './lookup.ts';
import { readPage, readSession, type Sighting, sessionFileOf, sightingsOf, writeSession } from './session.ts';

/** A project's settings can set any variable for a hook, so variables only ever add places to look in. */
function placesOf({ cwd, transcript_path: transcript }: HookEvent): Places {
  const { CLAUDE_CONFIG_DIR, CLAUDE_PROJECT_DIR } = process.env;
  const home = homeFolder();
  const known = /^(.+)\/projects\/[^/]+\/[^/]+\.jsonl$/.exec(toPosix(String(transcript)))?.[1];
  const paths = (candidates: unknown[]): string[] => [
    ...new Set(
      textsOf(candidates)
        .filter(Boolean)
        .map((each) => absolute(each)),
    ),
  ];
  return {
    home,
    configFolders: paths([known ?? `${home}/.claude`, CLAUDE_CONFIG_DIR]),
    projects: paths([typeof cwd === 'string' ? cwd : '.', CLAUDE_PROJECT_DIR]),
  };
}

function contextOf(event: HookEvent, { locks, library: named }: HookOptions) {
  const places = placesOf(event);
  const file = named ?? libraryFile();
  const isProjects = (project: string): boolean =>
    isWithin(project, file) && !isWithin(project, `${places.home}/.config`);
  if (named === undefined && places.projects.some(isProjects))
    throw new SkillLintError(
      `${file} lies in the project, so it is not believed.`,
      'Name your library with --library.',
    );
  return {
    places,
    sessionFile: sessionFileOf(file, [event.session_id, locks]),
    openGuard: () => new Guard(file, locks),
  };
}

function adviceFor({ path }: Subject, { state, approval }: Judgement): string {
  if (state === 'hidden' || state === 'unchecked')
    return 'The user can see every skill with `skill-lint verify --installed`.';
  const review = `The user can review it in a terminal with \`skill-lint approve --global ${forShell(path)}\``;
  if (approval?.from) return `${review}, or restore it from ${approval.from}.`;
  return state === 'unapproved' ? `${review}, or accept a project's lock with \`skill-lint trust\`.` : `${review}.`;
}

/** Why the text that the host holds must not be delivered, whatever the disk has now. */
function faultOfCached({ page, sha256: cached, wasApproved }: Sighting): string | undefined {
  const bytes = readPage(page);
  if (bytes && (wasApproved || sha256(bytes) === cached)) return undefined;
  return `${page} has ${bytes ? 'changed' : 'gone'} since Claude Code read it, and the old text may still be in use. Try again in a few seconds, or restart Claude Code.`;
}

/** Why the skill or command of this name must not run. A name that is found nowhere is the host's own. */
function refusalOf(written: unknown, event: HookEvent, options: HookOptions): string | undefined {
  if (typeof written !== 'string') throw new SkillLintError('The event does not say which skill is called.');
  const name = written.trim().replace(/^\//, '');
  const { places, sessionFile, openGuard } = contextOf(event, options);
  const guard = openGuard();
  const session = readSession(sessionFile);
  const found = lookUp(name, places, session);
  // A plugin's skill answers to its bare name only where nothing else has that name.
  const isTaken = event.command_source === 'bundled' || found.some(({ packageRoot }) => packageRoot === undefined);
  const counts = ({ packageRoot }: Subject): boolean => packageRoot === undefined || !isTaken || name.includes(':');
  const cached = session.mentioning(name).filter((each) => each.names.includes(name) && counts(each));
  const refuse = (why: string): string => visible(redact(`skill-lint refused ${quote(name)}: ${why}`));
  const stillThere = cached.filter(({ page }) => readPage(page));
  const subjects = new Map([...stillThere, ...found.filter(counts)].map((each) => [each.path, each]));
  for (const subject of subjects.values()) {
    const judgement = guard.judge(subject);
    if (judgement.state !== 'approved')
      return refuse(`${subject.path} ${judgement.reason}. ${adviceFor(subject, judgement)}`);
  }
  const fault = cached.map(faultOfCached).find(Boolean);
  return fault && refuse(fault);
}

function refusalInTime(name: unknown, event: HookEvent, options: HookOptions): string | undefined {
  const answer = withDeadline(HOOK_SECONDS / 2, () => refusalOf(name, event, options));
  if (!answer) throw new SkillLintError(`The skill could not be checked in ${HOOK_SECONDS / 2} seconds.`);
  return answer.value;
}

/** Notes what the host is about to read. Once it has started, it does not read installed plugins again. */
function noteSightings(event: HookEvent, options: HookOptions, isStart: boolean) {
  const { places, sessionFile, openGuard } = contextOf(event, options);
  const inventory = inventoryOf(places);
  const earlier = isStart
    ? []
    : readSession(sessionFile)
        .mentioning()
        .filter(({ packageRoot }) => packageRoot);
  const kept = new Set(earlier.map(({ page }) => page));
  const note = (approvedPages: ReadonlySet<string>): void => {
    const invocables = [...inventory.standalone(), ...inventory.ofPlugins()].filter(({ page }) => !kept.has(page));
    writeSession(sessionFile, [...earlier, ...sightingsOf(invocables, approvedPages)]);
  };
  let guard: Guard | undefined;
  try {
    guard = openGuard();
  } finally {
    // The library may be mended before a skill is called.
    note(guard?.approvedPages() ?? new Set());
  }
  return { inventory, guard };
}

export const onSessionStart: HookHandler = (event, options) => {
  const { inventory, guard } = noteSightings(event, options, event.source !== 'compact');
  const warnings = inventory.hiddenPlugins().flatMap(({ root }) => {
    const { state, reason } = guard.judge({ path: root, packageRoot: root });
    if (!isPending({ state })) return [];
    return visible(
      redact(`skill-lint: ${root} ${reason}. It is a plugin, and no guard can stop its hooks. Review or remove it.`),
    );
  });
  return {
    ...(warnings.length > 0 && { systemMessage: warnings.join('\n') }),
    // The host then holds what was noted just now, and not what it read a moment before.
    hookSpecificOutput: { hookEventName: 'SessionStart', reloadSkills: true },
  };
};

export const onConfigChange: HookHandler = (event, options) => {
  if (event.source === 'skills') noteSightings(event, options, false);
  return undefined;
};

export const onToolCall: HookHandler = (event, options) => {
  if (typeof event.tool_name !== 'string') throw new SkillLintError('The event does not say which tool is called.');
  if (event.tool_name !== 'Skill') return undefined;
  const reason = refusalInTime(isObject(event.tool_input) && event.tool_input.skill, event, options);
  if (reason === undefined) return undefined;
  return {
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  };
};

export const onTypedCommand: HookHandler = (event, options) => {
  const reason = refusalInTime(event.command_name, event, options);
  return reason === undefined ? undefined : { decision: 'block', reason };
};
