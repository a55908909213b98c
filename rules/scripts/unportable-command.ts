import {
  defineRule,
  memoize,
  nameOf,
  namesIn,
  quote,
  type Shell,
  type ShellCommand,
  type Skill,
  type SourceFile,
  type SyntaxNode,
} from '../../src/rule-api.ts';
import { expectsFailure } from './utils/can-fail.ts';
import { statementAfter } from './utils/error-handling.ts';
import { running, STRICT } from './utils/examples.ts';
import { isNotForAgent, shellScripts } from './utils/file-roles.ts';
import { PLATFORM_PREFILTER, type PlatformFeature, platformFeatureOf } from './utils/platform-features.ts';
import {
  isForMachine,
  isPlatformAskedFor,
  mentionsPlatform,
  namesPlatform,
  PLATFORMS,
  type Platform,
  statedRequirements,
} from './utils/requirements.ts';
import { type ShellCode, shellCodeOf } from './utils/shell-code.ts';
import { commentsIn, isOnlyShown } from './utils/shell-samples.ts';

const ASKS_PLATFORM =
  /\buname\b|OSTYPE|\b(?:sed|date|stat|grep|timeout|realpath|readlink) --version|\bg(?:sed|date|stat|grep|timeout)\b|xdg-open|gnubin/;
/** Code that runs these is for one platform already, whatever options it uses. */
const NATIVE: Record<Platform, string[]> = {
  gnu: 'apt apt-get dnf yum systemctl journalctl iptables ufw dpkg'.split(' '),
  bsd: 'osascript launchctl xcrun xcodebuild defaults sips screencapture'.split(' '),
};

const LOOKS_UP = ['command', 'which', 'type', 'hash'];

/** The programs that the code looks for before it uses them. */
const soughtIn = memoize(
  ({ commands }: Shell) =>
    new Set(commands.flatMap(({ name, args }) => (LOOKS_UP.includes(name) ? args.map(({ value }) => value) : []))),
);

const namesSystem = (test: string): boolean => mentionsPlatform(test.replaceAll('_', ' '));

/** Whether the command is one of several tries, or is itself the test of whether it works. */
function hasAlternative(shell: Shell, { node, name }: ShellCommand): boolean {
  const textOf = ({ pos, end }: SyntaxNode): string => shell.source.slice(pos, Math.min(end, pos + 300));
  const holds = ({ pos, end }: SyntaxNode): boolean => pos <= node.pos && node.end <= end;
  return shell.ancestorsOf(node).some((above) => {
    if (above.type === 'CaseItem') return namesSystem(textOf(above).split(')', 1)[0] as string);
    if (above.type === 'If') {
      const test = textOf(above.clause);
      // The program may be tried in the test, or handed to a function that looks for it.
      const asksFor = test.includes('/dev/null') ? test.includes(name) : test.trimEnd().endsWith(` ${name}`);
      return asksFor || (!holds(above.clause) && namesSystem(test));
    }
    if (above.type !== 'AndOr') return false;
    const last = above.commands.at(-1) as SyntaxNode;
    // A silenced try that returns when it works leaves the rest of its function as the fallback.
    if (!above.operators.includes('||')) {
      const next = statementAfter(shell, above);
      const goesOn = next !== undefined && !textOf(next).startsWith('return');
      return goesOn && textOf(above).includes('/dev/null') && textOf(last).includes('return');
    }
    const earlier = above.commands.slice(0, Math.max(0, above.commands.findIndex(holds)));
    // An earlier try is the same program with other options, or one whose errors are hidden.
    const isTry = (each: SyntaxNode): boolean => textOf(each).includes(name) || textOf(each).endsWith(' 2>/dev/null');
    if (above.operators[earlier.length - 1] === '||' && earlier.some(isTry)) return true;
    return !holds(last) && !/^(?:true|:)|^(?:\{[^}]{0,300}?\b)?(?:exit|return|die|fail)/.test(textOf(last));
  });
}

/** Whether the command's output is kept in a variable, which is soon tested and then set in another way. */
function isTriedFirst(shell: Shell, { node }: ShellCommand): boolean {
  const holder = shell.ancestorsOf(node).find((above) => above.type === 'Assignment');
  if (holder?.type !== 'Assignment') return false;
  const { name, end } = holder;
  const [between = '', ...again] = shell.source
    .slice(end, end + 400)
    .replaceAll('"', '')
    .replaceAll('${', '$')
    .split(`${name}=$(`);
  const words = between.replaceAll('}', ' ').replaceAll(';', ' ');
  return again.length > 0 && [`-z $${name} `, `-n $${name} `].some((test) => words.includes(test));
}

/** Whether nothing depends on the command: it only sets a file's mode or time, and its failure is expected. */
const isBestEffort = (shell: Shell, command: ShellCommand): boolean =>
  ['chmod', 'touch'].includes(command.name) &&
  expectsFailure(command) &&
  shell.parentOf(command.node)?.type === 'AndOr';

/** Whether the command runs only on a machine that lacks the program which the code would rather use. */
const isLastResort = (shell: Shell, { node }: ShellCommand): boolean =>
  shell
    .ancestorsOf(node)
    .some(
      (above) =>
        above.type === 'If' &&
        node.pos >= above.then.end &&
        LOOKS_UP.some((name) => shell.source.startsWith(`${name} `, above.clause.pos)),
    );

/** The programs that a page names on one line with a system. Its author then knows of the difference, and says what to do. */
const discussedIn = memoize(({ text }: SourceFile) =>
  namesIn(
    text
      .split('\n')
      .filter((line) => mentionsPlatform(line) || line.includes('GNU '))
      .join('\n'),
  ),
);

const provides = (shell: Shell, program: string): boolean =>
  soughtIn(shell).has(program) || shell.functionNames.includes(program);

/** Whether the form does little harm where it stands, or the author has said elsewhere which system is meant. */
function isMinor(skill: Skill, code: ShellCode, { platform, what, command }: Feature): boolean {
  const { shell, file } = code;
  return (
    isOnlyShown(skill, code) ||
    // Showing a result to the user is no step that another depends on.
    (command.name === 'open' && expectsFailure(command)) ||
    namesPlatform(nameOf(file.path).replaceAll('_', ' '), platform) ||
    (file.language === 'markdown' && what !== command.name && discussedIn(file).has(command.name)) ||
    // macOS takes the Xs as they stand, which works for as long as the file is removed after each run.
    (what.startsWith('mktemp with') && shell.source.includes('rm ')) ||
    isNotForAgent(file, shell.spanOf(command.node)) ||
    isBestEffort(shell, command) ||
    isLastResort(shell, command) ||
    // Another script may check for the program first, or stand in for it.
    (what === command.name && shellScripts(skill).some((each) => provides(each.shell, what))) ||
    isForMachine(skill, file, platform) ||
    isPlatformAskedFor(skill, platform, command.name)
  );
}

/** With no count, `make -j` runs as many jobs as it can, so the build still ends. */
const onlyCountsJobs = (shell: Shell, { name, node }: ShellCommand): boolean =>
  name === 'nproc' &&
  /(?:-j|--jobs|--parallel)[ =]?"?(?:\$\(|`)$/.test(shell.source.slice(Math.max(0, node.pos - 16), node.pos));

/** The programs that a piece of code uses in the forms of both platforms, and so offers a choice of. */
function offeredBothWays(features: readonly Feature[]): Set<string> {
  const programOf = ({ what }: Feature): string => what.split(' ', 1)[0] as string;
  const gnu = new Set(features.filter(({ platform }) => platform === 'gnu').map(programOf));
  return new Set(
    features
      .filter(({ platform }) => platform === 'bsd')
      .map(programOf)
      .filter((name) => gnu.has(name)),
  );
}

type Feature = PlatformFeature & { command: ShellCommand };

function featuresIn({ shell, file, remarks, isInPassing }: ShellCode): Feature[] {
  const features = shell.commands.flatMap((command) => {
    const feature = platformFeatureOf(command);
    return feature && (feature.what !== 'open' || file.language === 'shell') ? [{ ...feature, command }] : [];
  });
  if (features.length === 0 || ASKS_PLATFORM.test(shell.source)) return [];
  const isPage = file.language === 'markdown';
  const said = isPage ? [...remarks.split('\n'), ...commentsIn(shell)] : [remarks];
  const named = PLATFORMS.filter((platform) => said.some((text) => namesPlatform(text, platform)));
  // Where a page speaks of either platform, its author knows of the difference.
  if (isPage && (named.length > 0 || commentsIn(shell).some(mentionsPlatform))) return [];
  // Bare words with bars between them are a list of choices.
  if (isInPassing && shell.commands.every(({ args }) => args.length === 0)) return [];
  // A sentence that gives the same program twice, or names both systems, offers a form for each.
  const isTwin = ({ command }: Feature): boolean => remarks.includes(`\`${command.name} -`);
  if (isInPassing !== undefined && (mentionsPlatform(remarks) || features.some(isTwin))) return [];
  const meantFor = PLATFORMS.filter(
    (platform) =>
      named.includes(platform) ||
      shell.commands.some(({ name }) => NATIVE[platform].includes(name) && !soughtIn(shell).has(name)),
  );
  const offered = offeredBothWays(features);
  return features.filter(
    ({ platform, command }) =>
      !offered.has(command.name) &&
      !onlyCountsJobs(shell, command) &&
      !meantFor.includes(platform) &&
      !provides(shell, command.name) &&
      !isTriedFirst(shell, command) &&
      !hasAlternative(shell, command),
  );
}

export default defineRule({
  id: 'scripts/unportable-command',
  summary: 'A command works only with the GNU tools of Linux, or only with the BSD tools of macOS.',
  why: `\`sed\`, \`date\`, \`stat\` and others take different options on the two systems, so the skill fails for everyone on the other one. Scripts are checked, and the commands in the instructions, which include any page beside SKILL.md or in \`references/\`.

Left alone: a skill that states its platform, in \`compatibility\` or among its requirements; a command that is introduced as being for one platform; and code that asks \`uname\`, branches on the system, looks for the program, uses the forms of both systems or falls back, with \`||\` or on an empty result. Each form is reported once in a file.

It is a note where a README or the repository's guide asks for the platform's tools; where the page names the program beside a system; in a file or skill that manages a machine of that kind, runs in a container or is for a hosted sandbox; in a script that nothing names; in a skill that needs an NVIDIA GPU, which no Mac has; in a fallback for a missing program; in a file that is named after the system; for a \`chmod\`, \`touch\` or \`open\` that is only tried; and for a \`mktemp\` whose file is removed again. So it is in a template, in a sample that is named as faulty, in a command that a sentence only describes, in a whole script that a reference page gives to adapt, and in the pages of a skill about writing shell scripts.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('GNU sed', `${STRICT}sed -i 's/dry/moist/' "$1"`),
      {
        title: 'BSD stat, in the instructions',
        body: "Check the size of the photo:\n\n```bash\nstat -f '%z' fern.jpg\n```",
      },
    ],
    good: [
      running('A form that both accept', `${STRICT}sed -i.bak 's/dry/moist/' "$1"`),
      running('A fallback', `${STRICT}stat -c %s "$1" 2>/dev/null || stat -f %z "$1"`),
      running('A stated requirement', `${STRICT}date -d yesterday`, undefined, {
        body: 'Requires GNU coreutils. Run `scripts/water.sh`.',
      }),
    ],
  }),
  check(skill, { report }) {
    for (const code of shellCodeOf(skill, PLATFORM_PREFILTER)) {
      for (const feature of featuresIn(code)) {
        const { platform, what, instead, command } = feature;
        if (statedRequirements(skill).some((text) => namesPlatform(text, platform))) continue;
        const [kind, fails, needs] = platform === 'gnu' ? ['GNU', 'macOS', 'Linux'] : ['BSD', 'Linux', 'macOS'];
        report({
          file: code.file,
          span: code.shell.spanOf(command.node),
          severity: isMinor(skill, code, feature) ? 'note' : undefined,
          group: `${what} ${code.file.path}`,
          convention: what,
          message: `${quote(what)} is ${kind} only, so ${feature.effect ?? 'this fails'} on ${fails}.`,
          help: `${instead}. Or say in "compatibility" that the skill needs ${needs}.`,
        });
      }
    }
  },
});
