import { groupBy, once, type ShellCommand } from '../../../src/rule-api.ts';
import type { Platform } from './requirements.ts';

export interface PlatformFeature {
  platform: Platform;
  what: string;
  instead: string;
  /** What happens on the other platform, where the command does not simply fail. */
  effect?: string;
}

/** The programs, how their options start (or a pattern for them, or nothing for any use), and what works on both platforms. */
type Row = [programs: string, option: string | RegExp | undefined, instead: string];

const SHORT_OPTIONS = 'Use the short options that POSIX defines';
const DATES = 'Work out the date in Python, or fall back to the other form with "||"';
const STAT = 'Use "wc -c" for a size, or fall back to the other form with "||"';
const IN_A_FOLDER = 'Make a folder with "mktemp -d", and name the file in it';
const CHECK_FIRST = 'Test for it with "command -v", and fall back';
/** Any other long option shows that the word is some tool's subcommand, as `ls` often is. */
const GNU_LONG_OPTIONS =
  /^--(?:(?:almost-)?all|apparent-size|archive|backup|block-size|bytes|chars|characters|complement|date|delimiter|dereference|directory|exclude|fields|force|forest|full-time|group-directories-first|human-readable|ignore|interactive|lines|max-depth|mode|no-[a-z-]+|one-file-system|output(?:-delimiter)?|p?pid|parents|preserve|recursive|reference|reflink|relative|reverse|sort|summarize|symbolic|target-directory|time(?:-style)?|total|update|verbose|words)(?==|$)/;

const ROWS: Record<Platform, Row[]> = {
  gnu: [
    ['sed', /^(?:-[nEr]{0,3}z|--(?!version|help)[a-z-]+)/, SHORT_OPTIONS],
    ['stat', '-c -Lc --format --printf', STAT],
    ['date', '-d -ud --date --iso --utc --universal --rfc --reference --set --file', DATES],
    ['grep', /^(?:-[a-zA-Z]{0,5}P[a-zA-Z]{0,5}$|--perl-regexp)/, 'Use "grep -E", sed or perl'],
    [
      'find',
      '-printf -fprintf -regextype -executable -readable -writable -xtype',
      'Use -exec, or the tests that POSIX defines',
    ],
    ['xargs', '-d --delimiter', 'Use "xargs -0" and short options'],
    ['readlink', '-e -m --canonicalize', 'Use "cd" and "pwd -P"'],
    [
      'realpath',
      '-e -m -s --canonicalize --relative --no-symlinks --strip --logical --physical',
      'Use "cd" and "pwd -P"',
    ],
    ['base64', '-w --wrap', `Pipe the output through "tr -d '\\n'"`],
    ['du', /^-[sch]{0,3}b[sch]{0,3}$/, 'Use "du -k" or "wc -c"'],
    ['cp mv', /^-[a-z]{0,3}[tT]$/, 'Name the target last'],
    ['tar', '--transform --wildcards --sort', SHORT_OPTIONS],
    ['mktemp', '--suffix', IN_A_FOLDER],
    ['cp mv rm ln ls mkdir touch chmod cut du df wc ps', GNU_LONG_OPTIONS, SHORT_OPTIONS],
    ['tac', undefined, `Use "sed '1!G;h;$!d'"`],
    ['nproc', undefined, 'Use "getconf _NPROCESSORS_ONLN"'],
    ['timeout shuf numfmt', undefined, CHECK_FIRST],
  ],
  bsd: [
    ['date', '-v -j -uv -uj', DATES],
    ['base64', '-D', 'Use "base64 -d"'],
    ['tail', '-r', `Use "sed '1!G;h;$!d'"`],
    ['find', '-E', 'Use -name, or pipe to "grep -E"'],
    ['xargs', '-J', 'Use "xargs -I"'],
    ['open', '-a', CHECK_FIRST],
    ['md5', undefined, 'Use "openssl md5" or "shasum"'],
    ['pbcopy pbpaste open', undefined, CHECK_FIRST],
  ],
};

/** Finds the features that are sought in pages. A plain `open` is left out, because there it is advice to a person. */
export const PLATFORM_PREFILTER = new RegExp(
  // Each option is matched from its dash and then looks back for its program, as dashes are rarer than letters.
  [
    String.raw` -(?:[nEr]{0,3}[iz]|-[a-z])(?<=\bsed [^\n|]{1,80})`,
    String.raw` -(?:L?[cf]|u?[dvjr]|[ems] |[sch]{0,3}b|-[a-z])(?<=\b(?:stat|date|readlink|realpath|du) [^\n|]{1,60})`,
    String.raw` -(?:[wD]|-wrap)(?<=base64 [^\n|]{1,60})| -(?:[dJ]|-delimiter)(?<=xargs (?:[-\d]\S{0,20} ){0,4}\S{1,12})| --suffix|XXX\.\w`,
    String.raw` -(?:[a-zA-Z]{0,5}P|-perl)(?<=\bgrep [^\n|]{1,60})`,
    String.raw` -(?:-[a-z]|[a-z]{0,3}[tT] )(?<=(?<![a-z] )\b(?:sudo )?(?:cp|mv|rm|ln|ls|mkdir|touch|chmod|cut|df|wc|ps|tar) [^\n|]{1,40})`,
    String.raw` -(?:f?printf|regextype|executable|readable|writable|xtype|E(?<=find -E)|r(?<=tail -r)|a(?<=open -a)|[nc] ?-\d)`,
    String.raw`\b(?:tac|nproc|shuf|numfmt|pbcopy|pbpaste)\b|md5 |timeout(?<!-timeout) [-\d]`,
  ].join('|'),
  'g',
);

const rowsByProgram = once(() =>
  groupBy(
    (['gnu', 'bsd'] as const).flatMap((platform) =>
      ROWS[platform].flatMap(([programs, option, instead]) =>
        programs.split(' ').map((program) => ({ program, platform, option, instead })),
      ),
    ),
    ({ program }) => program,
  ),
);

/** Recognises the features that depend on more than one word. */
function specialFeature(name: string, args: string[]): PlatformFeature | undefined {
  const after = (option: string | RegExp): string | undefined => {
    const at = args.findIndex((arg) => optionIn(arg, option) === arg);
    return at < 0 ? undefined : args[at + 1];
  };
  const suffix = name === 'sed' ? after(/^-[nEr]{0,3}i$/) : undefined;
  if (suffix !== undefined) {
    const isBsd = /^(?:\.\w{1,8})?$/.test(suffix);
    const instead = 'Use "sed -i.bak", and delete the backup';
    // BSD sed takes the `-e` for the backup's suffix, and the one script still runs.
    if (suffix === '-e' && args.indexOf('-e') === args.lastIndexOf('-e'))
      return { platform: 'gnu', what: 'sed -i -e', instead, effect: 'a backup whose name ends in "-e" is left behind' };
    return { platform: isBsd ? 'bsd' : 'gnu', what: isBsd ? `sed -i '${suffix}'` : 'sed -i', instead };
  }
  if (name === 'stat' && !args.includes('-c') && /^-L?f(?!c) ?.{0,40}%/.test(args.join(' ')))
    return { platform: 'bsd', what: 'stat -f', instead: STAT };
  if (name === 'date' && Number(after('-r -ur')) >= 1e8)
    return { platform: 'bsd', what: 'date -r SECONDS', instead: DATES };
  if (name === 'mktemp' && !args.includes('-t') && /XXX\.\w{1,9}$/.test(args.at(-1) ?? ''))
    return {
      platform: 'gnu',
      what: 'mktemp with a suffix after the Xs',
      instead: IN_A_FOLDER,
      effect: 'the name is fixed and a second run fails',
    };
  if (name === 'head' && /^-[nc] ?-\d/.test(args.join(' ')))
    return { platform: 'gnu', what: 'head -n -N', instead: `Use "sed '$d'"` };
  return undefined;
}

export function platformFeatureOf(command: ShellCommand): PlatformFeature | undefined {
  if (command.name !== 'head' && !rowsByProgram().has(command.name)) return undefined;
  const all = [command.name, ...command.args.map(({ value }) => value)];
  // The program that find or xargs runs is judged first.
  const inner = /^(?:find|xargs)$/.test(command.name) ? all.findIndex((word) => /^(?:sed|stat|grep)$/.test(word)) : -1;
  const end = all.findIndex(
    (word, index) => index > 0 && (command.name === 'xargs' ? /^[a-z]{2}/ : /^-exec/).test(word),
  );
  return (inner > 0 && featureOf(all.slice(inner))) || featureOf(end < 0 ? all : all.slice(0, end));
}

const optionIn = (arg: string, option: string | RegExp): string | undefined =>
  typeof option === 'string' ? option.split(' ').find((each) => arg.startsWith(each)) : option.exec(arg)?.[0];

function featureOf([name = '', ...args]: string[]): PlatformFeature | undefined {
  // With no command to run, it is a setting in some other language.
  if (name === 'timeout' && args.length < 2) return undefined;
  const special = specialFeature(name, args);
  if (special) return special;
  for (const { platform, option, instead } of rowsByProgram().get(name) ?? []) {
    if (!option) return { platform, what: name, instead };
    const found = args.map((arg) => optionIn(arg, option)).find(Boolean);
    if (found) return { platform, what: `${name} ${found}`, instead };
  }
  return undefined;
}
