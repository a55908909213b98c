import { Lines } from '../util/span.ts';
import { type FaultKind, type Quirk, quirkAt } from './frontmatter-quirks.ts';

/** Faulty YAML with each fault blanked out. Its length is unchanged, so that offsets still hold. */
interface Recovery {
  masked: string;
  quirks: Quirk[];
}

const MAX_FAULTS = 50;
const KEY = /^(?:"[^"]{0,200}"|'[^']{0,200}'|[^\s"'[{@`*](?:[^:]|:(?=\S)){0,200})[ \t]{0,20}:(?=[ \t]|$)/;
const INDENT_AND_BULLETS = /^([ \t]*)(?:-(?:[ \t]+|$)){0,20}/;
const QUOTED = /"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*'(?!')/y;
const FLOW_END = /[\]}][ \t]{0,20}$/;

/**
 * A YAML parser blames the wrong line after its first fault, and loses the fields that follow. So each value is put
 * to the parser alone, and those that it refuses are named and masked.
 */
export function maskFaults(yaml: string, isValid: (yaml: string) => boolean): Recovery {
  const lines = new Lines(yaml);
  const count = lines.starts.length;
  const textOf = (line: number) => yaml.slice(lines.span(line).start, lines.span(line).end);
  const quirks: Quirk[] = [];
  let masked = yaml;
  const mask = (start: number, filler: string) => {
    masked = masked.slice(0, start) + filler + masked.slice(start + filler.length);
  };

  /** The last line of a value whose key stands at `column`. */
  const lastLineOf = (line: number, column: number) => {
    let last = line;
    for (let next = line + 1; next <= count; next++) {
      const text = textOf(next);
      const indent = text.search(/[^ \t]/);
      if (indent > column || text[indent] === ']' || text[indent] === '}') last = next;
      else if (indent >= 0) break;
    }
    return last;
  };

  /** The last line of a quoted or bracketed value, however its lines are indented. */
  const closingLineOf = (line: number, start: number) => {
    QUOTED.lastIndex = start;
    if (QUOTED.test(yaml)) return lines.lineAt(QUOTED.lastIndex - 1);
    if (!'[{'.includes(yaml[start] as string)) return line;
    for (let next = line; next <= Math.min(count, line + 100); next++) if (FLOW_END.test(textOf(next))) return next;
    return line;
  };

  let parentColumn = -1;
  for (let line = 1; line <= count && quirks.length < MAX_FAULTS; line++) {
    const text = textOf(line);
    const lineStart = lines.span(line).start;
    const [lead, indent] = INDENT_AND_BULLETS.exec(text) as unknown as [string, string];
    const rest = text.slice(lead.length);
    if (!rest || rest.startsWith('#') || text === '...') continue;
    if (indent.includes('\t')) {
      quirks.push(quirkAt('tab', lineStart, indent.length));
      mask(lineStart, ' '.repeat(indent.length));
    }
    const key = KEY.exec(rest)?.[0] ?? '';
    if (!key && !lead && !'[{'.includes(rest[0] as string)) {
      quirks.push(quirkAt('stray-text', lineStart, text.length));
      mask(lineStart, '#');
      continue;
    }
    const column = key ? lead.length : lead === indent ? parentColumn : indent.length;
    const written = rest.slice(key.length).trimStart();
    if (/^(?:[&!]\S*[ \t]*)?$|^#/.test(written)) {
      parentColumn = column;
      continue;
    }

    const start = lineStart + text.length - written.length;
    const upTo = (last: number) => yaml.slice(start, lines.span(last).end).trimEnd();
    const alone = (value: string) => `${' '.repeat(Math.max(0, column))}key: ${value}`;
    const last = lastLineOf(line, column);
    let source = upTo(last);
    if (!isValid(alone(source))) {
      const closing = closingLineOf(line, start);
      const joined = upTo(closing).replace(/[\r\n]/g, ' ');
      const tabbed = source.search(/\n *\t/);
      if (closing > line && isValid(alone(joined))) {
        const { start: from, end } = lines.span(Math.min(last + 1, closing));
        quirks.push(quirkAt('unindented', from, end - from));
        source = joined;
        mask(start, joined);
      } else if (tabbed >= 0 && isValid(alone(source.replaceAll('\t', ' ')))) {
        quirks.push(quirkAt('tab', start + source.indexOf('\t', tabbed), 1));
        mask(start, source.replaceAll('\t', ' '));
      } else {
        const [kind, offset, length] = classify(source);
        quirks.push({ ...quirkAt(kind, start + offset, length), value: { start, end: start + source.length } });
        mask(start, 'x'.padEnd(source.length));
      }
    }
    line = lines.lineAt(start + source.length - 1);
  }
  return { masked, quirks };
}

function classify(source: string): [kind: FaultKind, offset: number, length: number] {
  const firstLine = source.search(/[\r\n]|$/);
  if (/^["']/.test(source)) {
    QUOTED.lastIndex = 0;
    const isWhole = QUOTED.test(source) && /^\s*(?:#|$)/.test(source.slice(QUOTED.lastIndex));
    const escapes = isWhole && source.startsWith('"') ? [...source.matchAll(/\\(?:x\w\w|u\w{4}|U\w{8}|[\s\S])/g)] : [];
    const bad = escapes.find(([text]) => !/^\\(?:[0abtnvfre "/\\N_LP\t\r\n]|[xuU][\da-fA-F]{2,8})$/.test(text));
    return bad ? ['escape', bad.index, 2] : ['quote', 0, firstLine];
  }
  if (/^[|>][-+\d]{0,2}[ \t]*(?:#|\r?\n)/.test(source)) return ['syntax', 0, firstLine];
  if (/^(?:[`@*%[\]{},|>]|[-?:](?:\s|$))/.test(source)) return ['indicator', 0, firstLine];
  const colon = source.search(/:(?:\s|$)/);
  const comment = source.search(/(?<=\s)#/);
  if (comment >= 0 && (colon < 0 || comment < colon)) return ['comment-inside', comment, 1];
  if (colon >= 0) return ['colon', colon, 1];
  return [/^[&!]/.test(source) ? 'indicator' : 'syntax', 0, firstLine];
}
