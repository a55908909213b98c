import {
  isBackgroundPage,
  isShellFence,
  isTemplatePage,
  lineAfter,
  lineBefore,
  memoize,
  type Shell,
  type Skill,
  type SourceFile,
  shellOf,
  spanOf,
} from '../../../src/rule-api.ts';
import { instructionPages, isNotForAgent, isTest, parsedShellScripts } from './file-roles.ts';

/** Shell code that the agent runs: a script, or a fence or code span in the instructions. */
export interface ShellCode {
  file: SourceFile;
  shell: Shell;
  /** What is said around it: a script's opening comment, or the lines and the heading that lead up to a fence. */
  remarks: string;
  /** It is a fence that names a shell as its language. */
  isLabelled?: boolean;
  /** It is a code span that no sentence orders to be run. */
  isInPassing?: boolean;
  /** It is a code span that is the subject of a sentence, which says what it does. */
  isDescribed?: boolean;
}

function leadUpTo(text: string, start: number): string {
  const above = text.slice(Math.max(0, start - 1500), start);
  const lines = above.split('\n').filter((line) => line.trim());
  const heading = lines.findLast((line) => /^#{1,6} /.test(line));
  return `${heading ?? ''}\n${lines.at(-1) ?? ''}`;
}

/** Roughly the text of a page's shell fences and code spans, which is far quicker to search than the page. */
const roughCode = memoize(({ text }: SourceFile): string => {
  if (text.includes('~~~')) return text;
  const pieces: string[] = [];
  for (let at = text.indexOf('`'), end = 0; at >= 0; at = text.indexOf('`', end)) {
    end = at + 1;
    while (text[end] === '`') end++;
    const marks = text.slice(at, end);
    const isFence = marks.length > 2 && /(?:^|\n)[ \t>*\d.-]{0,20}$/.test(text.slice(Math.max(0, at - 21), at));
    const close = text.indexOf(isFence ? marks : '`', end);
    const piece = text.slice(end, close < 0 ? undefined : close);
    if (!isFence && piece.includes('\n')) continue;
    if (isFence ? /^[ \t]{0,9}(?:bash|sh|console|terminal|!|\r?\n)/i.test(piece) : piece.includes(' '))
      pieces.push(piece);
    end = close < 0 ? text.length : close + marks.length;
  }
  return pieces.join('\n');
});

/** The fences and code spans of a page in which the global `prefilter` matches. */
export function codeInPage(file: SourceFile, prefilter: RegExp): ShellCode[] {
  const { text } = file;
  const found: ShellCode[] = [];
  if (roughCode(file).search(prefilter) < 0) return found;
  file.markdown.visit(
    {
      code(node) {
        if ((node.lang && !isShellFence(node)) || node.lang === 'zsh' || node.value.search(prefilter) < 0) return;
        const shell = shellOf(file, node);
        const remarks = leadUpTo(text, spanOf(node).start);
        if ((node.lang || shell.errors.length === 0) && !isNotForAgent(file, spanOf(node)))
          found.push({ file, shell, remarks, isLabelled: Boolean(node.lang) });
      },
      inlineCode(node) {
        const { start, end } = spanOf(node);
        // Anything shorter names a command, and does not give one.
        if (
          node.value.split(' ', 3).length < 3 ||
          node.value.search(prefilter) < 0 ||
          isNotForAgent(file, { start, end })
        )
          return;
        found.push({
          file,
          shell: shellOf(file, node),
          isInPassing: !lineBefore(text, start).toLowerCase().endsWith('run '),
          isDescribed: /^ (?:only |also |just )?(?!this|unless|across|as\b)(?:[a-z]{1,20}s|did|will|would)\b/.test(
            lineAfter(text, end),
          ),
          remarks: `${leadUpTo(text, start).split('\n')[0]}\n${lineBefore(text, start)} ${lineAfter(text, end)}`,
        });
      },
    },
    prefilter,
  );
  return found;
}

const scriptCode = memoize((skill: Skill): ShellCode[] =>
  parsedShellScripts(skill)
    .filter((file) => !isTest(file))
    .map((file) => ({
      file,
      shell: file.shell,
      remarks: /^(?:(?:#.{0,300}|set .{0,40})?\n){0,60}/.exec(file.shell.source)?.[0] ?? '',
    })),
);

/** An agent that lists the skill's folder finds the pages beside SKILL.md and in references/, though nothing links them. */
const pagesOf = memoize((skill: Skill): SourceFile[] => {
  const isAtHand = ({ path, language }: SourceFile): boolean =>
    language === 'markdown' &&
    (!path.includes('/') || path.startsWith('references/')) &&
    !isBackgroundPage(path) &&
    !isTemplatePage(path);
  return [...new Set([...instructionPages(skill), ...(skill.isPackage ? [] : skill.texts.filter(isAtHand))])];
});

/** A skill's shell scripts, and the code in its pages in which the global `prefilter` matches. */
export function shellCodeOf(skill: Skill, prefilter: RegExp): ShellCode[] {
  return [...scriptCode(skill), ...pagesOf(skill).flatMap((file) => codeInPage(file, prefilter))];
}
