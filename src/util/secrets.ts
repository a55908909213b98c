import { type Searched, searched } from './clues.ts';
import { isPlaceholder, looksRandom, SECRET_FORMATS, type SecretFormat } from './secret-formats.ts';
import { type Span, spanOfMatch } from './span.ts';

export interface Secret {
  format: SecretFormat;
  /** The part that must not be shown. */
  span: Span;
  /** Where the whole match begins, with any name or header. */
  start: number;
  /** False for a token of the right shape that is plainly an example. */
  isReal: boolean;
}

/** Every format holds a long word or an address. Most names, descriptions and messages hold neither. */
const ROOM_FOR_A_SECRET = /[\w+/.-]{20}|:\/\//;

/** What may be a secret in a file or a text, the surer formats first. Spans can overlap. */
export function findSecrets(given: string | Searched): Secret[] {
  if (typeof given === 'string' && !ROOM_FOR_A_SECRET.test(given)) return [];
  const source = searched(given);
  const secrets: Secret[] = [];
  for (const format of SECRET_FORMATS) {
    if (!format.clue.isIn(source)) continue;
    for (const match of source.text.matchAll(format.clue.pattern)) {
      const [whole, secret = whole, after = ''] = match;
      const isReal = format.isReal ? format.isReal(secret, whole + after) : !isPlaceholder(secret);
      const end = match.index + whole.length;
      if (isReal || !format.isReal)
        secrets.push({ format, span: { start: end - secret.length, end }, start: match.index, isReal });
    }
  }
  return secrets;
}

const RUN_CLUE = /\d[A-Za-z+/][A-Za-z\d+/]{6}/;
const RUN = /[A-Za-z\d+/]{30,4000}/g;
/** A key's last line may be too short to look random. It is one word, so no sentence can be hidden from a reviewer here. */
const KEY_TAIL = /-----END (?<=([A-Za-z\d+/=]{1,80})(?:\\[rn]|[\s"',>#+]){0,40}-----END )[A-Z\d ]{0,20}PRIVATE KEY/dg;

/** Digests are hexadecimal, and stay. */
function isRandomRun(run: string): boolean {
  if (/^[a-z\d]+$/.test(run)) return new Set(run).size > 16 && /\d[a-z]{1,30}\d/.test(run);
  return run.length >= 40 && /[A-Z]/.test(run) && /[a-z]/.test(run) && looksRandom(run);
}

/** A line from the middle of a key, or a value that a rule has cut from its name or lower-cased, has only its look. */
function strayParts(text: string): Span[] {
  const spans = RUN_CLUE.test(text) ? [...text.matchAll(RUN)].filter(([run]) => isRandomRun(run)).map(spanOfMatch) : [];
  if (spans.length > 0)
    for (const { indices } of text.matchAll(KEY_TAIL)) {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      spans.push({ start, end });
    }
  return spans;
}

/** Masks every secret in `text`, keeping its length and its lines so that columns still hold. */
export function redact(text: string): string {
  if (text.length < 16) return text;
  const spans = [...findSecrets(text).map(({ span }) => span), ...strayParts(text)];
  let masked = '';
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    masked += text.slice(masked.length, Math.max(start, masked.length));
    masked += text.slice(masked.length, Math.max(end, masked.length)).replace(/\S/g, '*');
  }
  return masked + text.slice(masked.length);
}
