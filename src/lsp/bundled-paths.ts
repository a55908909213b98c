import { type CompletionItem, CompletionItemKind, type Position } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { findMentions } from '../analysis/mentions/find.ts';
import type { Skill } from '../skills/skill.ts';
import { visible } from '../util/escape.ts';
import { absolute, parentOf, relative } from '../util/paths.ts';
import { lineAt } from './fields.ts';

/** What may stand before a path from the skill's folder: `./`, or a variable such as `${CLAUDE_SKILL_DIR}/`. */
const PREFIX = /^(?:\.|\$\{?\w+\}?|\{\w+\})\//;

/** The skill's files, where a path may be being typed. A link's target starts from its own page. */
export function pathCompletions(
  document: TextDocument,
  position: Position,
  file: string,
  skill: Skill,
): CompletionItem[] {
  const before = lineAt(document, position).slice(0, position.character).slice(-400);
  const word = before.split(/[\s`'"(<[=]/).at(-1) as string;
  const lead = before.slice(0, before.length - word.length);
  const isLink = /\](?:\(<?|: )$/.test(lead);
  // In prose, a word is a path only once it has a slash.
  if (word.includes('://') || !(isLink || word.includes('/') || lead.split('`').length % 2 === 0)) return [];
  const start = { line: position.line, character: position.character - word.replace(PREFIX, '').length };
  return skill.files
    .filter((each) => each.absolute !== file)
    .map((each) => {
      const path = isLink ? relative(parentOf(file), each.absolute) : each.path;
      const newText = isLink
        ? path.replace(/[\s()<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`)
        : path;
      return {
        label: visible(path),
        kind: CompletionItemKind.File,
        textEdit: { range: { start, end: position }, newText },
      };
    });
}

/** The file of the skill that the path at a position names. */
export function bundledFileAt(
  document: TextDocument,
  position: Position,
  file: string,
  skill: Skill,
): string | undefined {
  const { character } = position;
  const mention = findMentions(lineAt(document, position), 0, true).find(
    ({ start, end }) => start <= character && character <= end,
  );
  const path = mention?.path.replace(PREFIX, '');
  if (path === undefined) return undefined;
  const places = [parentOf(file), skill.location.folder].map((folder) => absolute(folder, path));
  return places.find((place) => skill.files.some((each) => each.absolute === place));
}
