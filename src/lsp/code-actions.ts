import { type CodeAction, CodeActionKind, type Range, TextEdit } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { refusesComments } from '../config/policy.ts';
import type { RawFinding } from '../engine/findings.ts';
import type { Fix } from '../rule.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { visible } from '../util/escape.ts';
import { diagnosticOf } from './diagnostics.ts';

export const MAKE_EXECUTABLE = 'skill-lint.makeExecutable';

const SLASHED = /^(?:javascript|typescript|[cm]?[jt]sx?)$/;
const HASHED = /^(?:shell|bash|sh|zsh|python|py|ya?ml)$/;

/** How a comment opens and closes above a line. Undefined where one would change what the file means. */
function commentMarksAt(file: SourceFile, line: number): [open: string, close: string] | undefined {
  const { start, end } = file.lines.span(line);
  const text = file.text.slice(start, end);
  const continues = file.text
    .slice(Math.max(0, start - 3), start)
    .trimEnd()
    .endsWith('\\');
  if (continues || text.startsWith('#!')) return undefined;
  let language: string = file.language;
  if (language === 'markdown') {
    const { state, yaml, bodyStart } = file.frontmatter;
    if (state !== 'none' && start < bodyStart)
      return start >= yaml.start && /^[\w-]+:/.test(text) ? ['#', ''] : undefined;
    const nodes = file.markdown.nodesAt(start + text.search(/\S|$/));
    const fence = nodes.find((node) => node.type === 'code');
    if (nodes.some(({ type }) => type === 'table' || type === 'html')) return undefined;
    if (!fence) return ['<!--', ' -->'];
    language = fence.lang ?? '';
  }
  return SLASHED.test(language) ? ['//', ''] : HASHED.test(language) ? ['#', ''] : undefined;
}

function suppressionOf({ rule, line }: RawFinding, file: SourceFile): Fix | undefined {
  const marks = refusesComments(rule) ? undefined : commentMarksAt(file, line);
  if (!marks) return undefined;
  const { start, end } = file.lines.span(line);
  const indent = /^[ \t>]*/.exec(file.text.slice(start, end))?.[0];
  const ending = file.text.includes('\r\n') ? '\r\n' : '\n';
  const text = `${indent}${marks[0]} skill-lint-disable-next-line ${rule} -- REASON${marks[1]}${ending}`;
  return { title: `Suppress ${rule} on this line, with a reason`, edits: [{ start, end: start, text }] };
}

/** `file` is the document as it was linted, where git may have changed the line ends and so the offsets. */
export function codeActionsFor(
  document: TextDocument,
  range: Range,
  findings: readonly RawFinding[],
  file: SourceFile,
): CodeAction[] {
  const linted = TextDocument.create(document.uri, document.languageId, 0, file.text);
  const withLineEnds = (text: string): string =>
    document.getText().includes('\r\n') && !file.text.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
  const actionOf = (finding: RawFinding, { title, edits = [], makeExecutable }: Fix): CodeAction => {
    const changes = edits.map(({ start, end, text }) =>
      TextEdit.replace({ start: linted.positionAt(start), end: linted.positionAt(end) }, withLineEnds(text)),
    );
    return {
      title: visible(title),
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(finding, document.getText())],
      ...(changes.length > 0 && { edit: { changes: { [document.uri]: changes } } }),
      ...(makeExecutable && { command: { title, command: MAKE_EXECUTABLE, arguments: [document.uri] } }),
    };
  };
  return findings
    .filter(({ line, endLine }) => line - 1 <= range.end.line && endLine - 1 >= range.start.line)
    .flatMap((finding) => {
      const suppression = suppressionOf(finding, file);
      return [
        ...(finding.fix ? [{ ...actionOf(finding, finding.fix), isPreferred: true }] : []),
        ...(finding.suggestion ? [actionOf(finding, finding.suggestion)] : []),
        ...(suppression ? [actionOf(finding, suppression)] : []),
      ];
    });
}
