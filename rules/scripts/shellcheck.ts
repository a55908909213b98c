import {
  defineRule,
  type RuleContext,
  type ShellCheckComment,
  type Skill,
  type SourceFile,
} from '../../src/rule-api.ts';
import { bashFeatures } from './utils/bash-features.ts';
import { checksByHand } from './utils/error-handling.ts';
import { running, STRICT } from './utils/examples.ts';
import { declaresSh, isTemplate, isTest, shellScripts } from './utils/file-roles.ts';
import { isSourced } from './utils/invocations.ts';
import { sourcedConfigs } from './utils/sourced-configs.ts';
import { syntaxFaultOf } from './utils/syntax-fault.ts';
import { isWorking } from './utils/working-scripts.ts';

/** Faults of the shebang, which `scripts/shebang` judges by how the script is run. */
const SHEBANG = new Set([1008, 1071, 1084, 1104, 1113, 1114, 1115, 1128, 2096, 2148, 2239, 2246]);
/** Warnings that seldom mark a fault. docs/shellcheck.md says what each is. */
const ADVICE = new Set([1010, 1090, 1091, 2010, 2034, 2043, 2053, 2120, 2155, 2166, 2172, 2206, 2207, 3043]);

/**
 * Whether one of our rules reports the same fault. It examines the script itself, because those rules do not run when
 * their findings are cached.
 */
function repeatsOurs({ code, line }: ShellCheckComment, file: SourceFile): boolean {
  if (code === 1090 || code === 1091) return sourcedConfigs(file).has(line);
  const isBashism = (code >= 3000 && code < 4000) || code === 2112 || code === 2113;
  return SHEBANG.has(code) || (isBashism && declaresSh(file) && bashFeatures(file.shell).length > 0);
}

/** ShellCheck would only repeat a syntax error, and code that is nested too deeply for our parser would hang it. */
const isWorthAsking = (file: SourceFile): boolean => file.shell.nodes.length > 0 && !syntaxFaultOf(file);

/** ShellCheck counts code points. */
function offsetOf(file: SourceFile, line: number, column: number): number {
  const { start, end } = file.lines.span(line);
  let offset = start;
  for (let count = 1; count < column && offset < end; count++)
    offset += (file.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}

async function checkScript(skill: Skill, file: SourceFile, context: RuleContext): Promise<void> {
  const source = file.text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const comments = await context.shellcheck.check(file.absolute, source, () => isWorthAsking(file));
  const sources = /(?<!\S)(?:source|\.) ["'$./~]/.test(source);
  // After a fault of syntax, ShellCheck adds where it gave up. That is the same cause.
  const explained = comments.some(({ code, level }) => level === 'error' && code !== 1072 && code < 2000);
  // ShellCheck takes a slot such as {NAME} for a stray brace, and misreads what follows.
  const isUnfilled = comments.some(({ code }) => code === 1083) && isTemplate(file) && !isWorking(skill, file);
  for (const comment of comments) {
    const { code, level, message, line, column, endLine, endColumn } = comment;
    // An unchecked cd is for `scripts/strict-mode` to report, unless that rule leaves the script alone.
    const isCovered =
      (code === 2154 && sources) ||
      (code === 2164 && !(checksByHand(file) && !isTest(file) && !isSourced(skill, file)));
    const isIdiom = code === 1007 && file.text.endsWith('CDPATH= ', offsetOf(file, line, column) + 1);
    const isAdvice = level === 'info' || level === 'style' || ADVICE.has(code) || isCovered || isIdiom || isUnfilled;
    if (isAdvice && !context.wantsNotes) continue;
    if ((explained && (code === 1072 || code === 1009)) || repeatsOurs(comment, file)) continue;
    context.report({
      file,
      span: { start: offsetOf(file, line, column), end: offsetOf(file, endLine, endColumn) },
      subject: String(code),
      message: `${message} (SC${code})`,
      help: `See https://www.shellcheck.net/wiki/SC${code}, or put "# shellcheck disable=SC${code}" above the line.`,
      severity: isAdvice ? 'note' : 'warning',
    });
  }
}

export default defineRule({
  id: 'scripts/shellcheck',
  summary: 'ShellCheck finds a fault in a shell script.',
  why: `ShellCheck knows hundreds of ways in which shell code does something other than it seems to. It runs if it is installed, and the report names the scripts that it did not see.

Its errors and warnings are warnings here, so that having it never changes what is approved. Its info and style levels are notes, as are a few warnings that seldom mark a fault, such as SC1090 and SC2034. What another rule reports is not repeated.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [running('An empty argument would delete from the root', `${STRICT}rm -rf "$1/"*`)],
    good: [running('The argument must be given', `${STRICT}rm -rf "\${1:?}/"*`)],
  }),
  check(skill, context) {
    const scripts = context.shellcheck.isOff ? [] : shellScripts(skill);
    if (scripts.length === 0) return undefined;
    return Promise.all(scripts.map((file) => checkScript(skill, file, context))).then(() => undefined);
  },
});
