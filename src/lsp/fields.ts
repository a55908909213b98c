import { type CompletionItem, CompletionItemKind, MarkupKind, type Position } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import schema from '../../schema/frontmatter.schema.json' with { type: 'json' };
import { HOST_FIELDS } from '../hosts/fields.ts';
import { HOST_LABELS, type Host } from '../hosts/names.ts';
import { parseFrontmatter } from '../syntax/frontmatter.ts';
import { listOf } from '../util/wording.ts';

const FIELDS = new Map<string, { description: string; type?: unknown; enum?: unknown[] }>(
  Object.entries(schema.properties),
);

function readersOf(field: string): string {
  if (field === 'name' || field === 'description') return 'Every host reads it.';
  const hosts: readonly Host[] | undefined =
    field === 'allowed-tools' ? ['claude-code', 'copilot'] : HOST_FIELDS.get(field);
  if (!hosts) return 'It is in the Agent Skills specification, so every host accepts it.';
  const labels = hosts.map((host) => HOST_LABELS[host]);
  return `Read by ${listOf(labels)}.${HOST_FIELDS.has(field) ? ' It is not in the specification, so an upload to the Claude API refuses it.' : ''}`;
}

const pageOf = (field: string): string => `**${field}**\n\n${FIELDS.get(field)?.description}\n\n${readersOf(field)}`;

export const lineAt = (document: TextDocument, { line }: Position): string =>
  document.getText({ start: { line, character: 0 }, end: { line: line + 1, character: 0 } }).replace(/\r?\n$|\r$/, '');

export function isInFrontmatter(document: TextDocument, position: Position): boolean {
  const { state, yaml } = parseFrontmatter(document.getText());
  const offset = document.offsetAt(position);
  return state !== 'none' && offset >= yaml.start && (state === 'unclosed' || offset < yaml.end);
}

/** What a field is for and which hosts read it, in Markdown, when the position is on its key. */
export function fieldPageAt(document: TextDocument, position: Position): string | undefined {
  const key = /^[\w-]+(?=:)/.exec(lineAt(document, position))?.[0] ?? '';
  return FIELDS.has(key) && position.character <= key.length ? pageOf(key) : undefined;
}

/** The keys that are not set yet, or the values of a key that has only a few. */
export function fieldCompletions(document: TextDocument, position: Position): CompletionItem[] {
  const line = lineAt(document, position);
  const [, key, colon] = /^([\w-]*)(: +[\w-]*)?$/.exec(line.slice(0, position.character)) ?? [];
  if (key === undefined) return [];
  if (colon) {
    const field = FIELDS.get(key);
    const values = field?.enum ?? (field?.type === 'boolean' ? [true, false] : []);
    return values.map((value) => ({ label: String(value), kind: CompletionItemKind.Value }));
  }
  const text = document.getText();
  const { yaml } = parseFrontmatter(text);
  // While a key is being typed the YAML does not parse.
  const present = new Set(text.slice(yaml.start, yaml.end).match(/^[\w-]+(?=:)/gm));
  const range = { start: { line: position.line, character: 0 }, end: position };
  return [...FIELDS.keys()]
    .filter((field) => !present.has(field))
    .map((field) => ({
      label: field,
      kind: CompletionItemKind.Field,
      documentation: { kind: MarkupKind.Markdown, value: pageOf(field) },
      textEdit: { range, newText: line.includes(':') ? field : `${field}: ` },
    }));
}
