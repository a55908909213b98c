import type { Span } from '../util/span.ts';
import { findFences } from './frontmatter-fences.ts';
import { type FieldPath, isFault, type Quirk, quirkAt } from './frontmatter-quirks.ts';
import { readFields } from './frontmatter-yaml.ts';

export interface Frontmatter {
  state: 'valid' | 'invalid' | 'none' | 'misplaced' | 'unclosed';
  /** The fields, as far as they can be read. It has no prototype, so any key is safe to look up. */
  data: Record<string, unknown>;
  /** The offset at which the Markdown begins. */
  bodyStart: number;
  /** The text between the `---` lines. */
  yaml: Span;
  /** All that some host takes differently from the others. */
  quirks: readonly Quirk[];
  /** Where a value (or its key) stands; the nearest parent, or the first line, when it is absent. */
  locate(path: FieldPath, part?: 'key' | 'value'): Span;
}

const LONE_CR = /\r(?!\n)/g;

/** Reads the frontmatter of any text, however faulty. Offsets index `text`, with its BOM and line endings. */
export function parseFrontmatter(text: string): Frontmatter {
  const { placement, yaml, bodyStart, quirks } = findFences(text);
  const written = text.slice(yaml.start, yaml.end);
  const loneCr = written.search(LONE_CR);
  const fields = readFields(loneCr < 0 ? written : written.replace(LONE_CR, '\n'));
  const inText = ({ start, end }: Span) => ({ start: yaml.start + start, end: yaml.start + end });

  if (loneCr >= 0) quirks.push(quirkAt('lone-cr', yaml.start + loneCr, 1));
  for (const quirk of fields.quirks) {
    quirks.push({ ...quirk, span: inText(quirk.span), value: quirk.value && inText(quirk.value) });
  }
  const dashes = written.indexOf('---');
  if (dashes >= 0) quirks.push(quirkAt('dashes', yaml.start + dashes, 3));

  return {
    state: placement !== 'top' ? placement : fields.quirks.some(isFault) ? 'invalid' : 'valid',
    data: fields.data,
    bodyStart,
    yaml,
    quirks,
    locate(path, part) {
      const found = fields.find(path, part);
      if (found) return trimEnd(text, inText(found));
      const start = text.startsWith('\uFEFF') ? 1 : 0;
      return { start, end: start + text.slice(start, start + 200).search(/[\r\n]|$/) };
    },
  };
}

/** The range of a block ends after its last line break. */
function trimEnd(text: string, { start, end }: Span): Span {
  return { start, end: start + text.slice(start, end).trimEnd().length };
}

/** What a host tells the model of a skill. Without a name of its own, it goes by its folder's. */
export function headerOf(
  { data }: Frontmatter,
  folderName: string,
): { name: string; description: string; commandOnly: boolean } {
  const { name, description } = data;
  return {
    name: typeof name === 'string' && name.trim() ? name : folderName,
    description: typeof description === 'string' ? description : '',
    commandOnly: data['disable-model-invocation'] === true,
  };
}
