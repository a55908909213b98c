import type { Skill } from '../../skills/skill.ts';
import type { SourceFile } from '../../skills/source-file.ts';
import { memoize } from '../../util/memo.ts';
import { floorIndex, lineBefore } from '../../util/span.ts';
import { isTest } from '../file-roles.ts';
import { type Address, addressOf } from './address.ts';
import { findMentions, type Mention } from './find.ts';

export interface CodeMention {
  file: SourceFile;
  mention: Mention;
  address: Address;
  role: 'read' | 'write';
}

/** What comes before a path that is redirected to, made as a folder, or copied to. */
const WRITTEN =
  /(?:>\s?|\b(?:mkdir|makedirs|mkdirSync|copytree|cpSync)\b[^;&|]{0,80}|\b(?:cp|mv|ln|rsync)(?: -\S{1,20}){0,3} [^-\s]\S{0,200} )["']?$/;

/** Paths in scripts, outside comments, and in the commands that frontmatter gives. */
export const codeMentionsOf = memoize((skill: Skill): CodeMention[] => {
  const worthScanning = (text: string): boolean =>
    skill.location.ignored.length > 0 || /\/home\/|Users[/\\]|skills?\//.test(text);
  const hooks =
    skill.isReadable && skill.frontmatter.data.hooks ? skill.entry.text.slice(0, skill.frontmatter.bodyStart) : '';
  const sources = skill.scripts
    .filter((file) => !isTest(file) && !/(?:^|\/)(?:examples?\/|selftest[_-])/.test(file.path))
    .map((file) => ({ file, text: file.text }));
  return [...sources, { file: skill.entry, text: hooks }].flatMap(({ file, text }) =>
    (worthScanning(text) ? findMentions(text, 0, false) : [])
      .filter((mention) => !isCommentary(file, mention))
      .map((mention) => ({ file, mention, address: addressOf(skill, mention.path), role: roleOf(file, mention) })),
  );
});

/** A comment, a message, or a line of a usage text. */
function isCommentary(file: SourceFile, { start }: Mention): boolean {
  const line = file.lines.span(file.lines.lineAt(start));
  const before = file.text.slice(Math.max(line.start, start - 300), start);
  if (/(?:^|\s)(?:#(?!!)|\/\/|\* |\/\*)|e\.g\./i.test(before)) return true;
  const isOpened = /\b(?:open|Path|expanduser|readFileSync)\(r?["']$/.test(before);
  if (
    !isOpened &&
    /\b(?:echo|printf|print|raise|throw|console\.\w+|help|usage|example)\b|(?:^\s{0,40}|[;&|] )log ["']|\blog(?:\.\w+)?\(/i.test(
      before,
    )
  )
    return true;
  return file.language === 'python' && floorIndex(docstringBoundsOf(file), start) % 2 === 1;
}

const docstringBoundsOf = memoize((file: SourceFile): number[] => [
  -1,
  ...Array.from(file.text.matchAll(/"""|'''/g), ({ index }) => index),
]);

/** The shell variables that name a folder which the script makes. */
const madeVariablesOf = memoize(({ text }: SourceFile) => new Set(text.match(/(?<=\bmkdir (?:-p )?"?\$\{?)\w{1,40}/g)));

function roleOf(file: SourceFile, { start }: Mention): CodeMention['role'] {
  const { text } = file;
  const before = lineBefore(text, start);
  const variable = /\b(\w{1,40})="?$/.exec(before)?.[1];
  const isMade = variable !== undefined && madeVariablesOf(file).has(variable);
  return isMade || WRITTEN.test(before) ? 'write' : 'read';
}

/** What comes before a path that is only tried, or is only compared with a text. */
const TRIED =
  /(?:\[ -[defx]|\b(?:exists|existsSync|isfile|isdir|(?<!\bos\.)replace|removeprefix|starts[wW]ith)\()\s?(?:Path\()?r?["'`]?$/;
/** What comes before a whole string that is kept in a variable, is a default, is handed to a call, or is set as a place. */
const HANDED_ON =
  /(?:[=(]|\|\||\?\?|\bor|\([^()]{0,80}[,[]|\(\[|(?:^|[\s{])["']?\w{0,30}(?:path|dir|file|root|cwd)["']?:) ?[rf]?["'`]$/i;

/** Whether a script depends on a path. One in a record or a list of candidates is data. */
export function isOpenedByScript({ file, mention }: CodeMention): boolean {
  const before = lineBefore(file.text, mention.start);
  return (
    !TRIED.test(before) &&
    (['shell', 'markdown'].includes(file.language) || file.path.endsWith('.ps1') || HANDED_ON.test(before))
  );
}
