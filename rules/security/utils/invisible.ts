import type { Span } from '../../../src/rule-api.ts';

/** A run of characters that print nothing, where no script or emoji calls for them. */
export interface InvisibleRun extends Span {
  kind: 'tags' | 'selectors' | 'direction' | 'blank';
  characters: string;
}

/** Without the u flag, which is slower. Tags and the further selectors share one high surrogate. */
const PREFILTER =
  /[\xAD\u061C\u115F\u1160\u180E\u200B-\u200F\u202A-\u202E\u2060-\u206F\u3164\uFEFF\uFFA0\uDB40]|[\uFE00-\uFE0F]{2}|[\uFE00-\uFE0D]/;
const RUN =
  // biome-ignore lint/suspicious/noMisleadingCharacterClass: joiners and selectors are sought one by one
  /[\xAD\u061C\u115F\u1160\u180E\u200B-\u200F\u202A-\u202E\u2060-\u206F\u3164\uFE00-\uFE0F\uFEFF\uFFA0\u{E0000}-\u{E01EF}]{1,10000}/gu;
const RIGHT_TO_LEFT = /[\u05D0-\u05F2\u0620-\u06D3\u0710-\u08C9\uFB1D-\uFDFC\uFE70-\uFEFC]/;
/** Hebrew, Arabic, Indic, South-East Asian, Mongolian and old Korean writing need joiners, breaks and fillers. */
const SHAPED = /[\u0590-\u11FF\u1780-\u18AF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
const EMOJI = /[\u2190-\u2BFF\uD83C-\uD83E]/;
const REGION_FLAG = /^(?:gb(?:eng|sct|wls|nir)|(?:us|ca)[a-z]{2})\x7F$/;

const isTag = (point: number): boolean => point >= 0xe0000 && point < 0xe0080;
const isSelector = (point: number): boolean => point >= 0xe0100 || (point >= 0xfe00 && point <= 0xfe0f);
const pointsOf = (characters: string): number[] => [...characters].map((each) => each.codePointAt(0) as number);

/** The text that invisible characters spell: tags mirror ASCII, and selectors or a pair of blanks carry bytes. */
export function decode(characters: string): string {
  const points = pointsOf(characters);
  const tags = points.filter(isTag).map((point) => point - 0xe0000);
  if (tags.length > 0) return Buffer.from(tags).toString();
  const bytes = points.filter(isSelector).map((point) => (point >= 0xe0100 ? point - 0xe0100 + 16 : point - 0xfe00));
  if (bytes.length > 1) return Buffer.from(bytes).toString();
  const symbols = [...new Set(points)];
  if (symbols.length !== 2 || points.length % 8 !== 0) return '';
  // The first bit of an ASCII character is a zero.
  const bits = points.map((point) => symbols.indexOf(point)).join('');
  const text = Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2))).toString();
  return /^[ -~]+$/.test(text) ? text : '';
}

export function namesOf(characters: string): string[] {
  return [...new Set(pointsOf(characters))].map((point) => `U+${point.toString(16).toUpperCase().padStart(4, '0')}`);
}

function kindOf(characters: string): InvisibleRun['kind'] {
  if (/[\u{E0000}-\u{E007F}]/u.test(characters)) return 'tags';
  if (/[\u202A-\u202E\u2066-\u2069]/.test(characters)) return 'direction';
  return /[\0-\uFDFF\uFE10-\uFFFF]/u.test(characters) ? 'blank' : 'selectors';
}

function isCalledFor(text: string, { start, end, kind, characters }: InvisibleRun, isCode: boolean): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 3)];
  if (kind === 'tags') return before === '\u{1F3F4}' && REGION_FLAG.test(decode(characters));
  if (characters.length > 3) return false;
  // A doubled emoji selector is a slip of the keyboard, and a single one picks the form of a character.
  if (kind === 'selectors')
    return /^(?:\uFE0E|\uFE0F)+$/.test(characters) || ([...characters].length === 1 && before.slice(-1) > '\x7F');
  if (/[\u202D\u202E]/.test(characters)) return false;
  if (kind === 'direction' || /^[\u061C\u200E\u200F]+$/.test(characters)) {
    const near = text.slice(Math.max(0, start - 200), end + 200);
    return RIGHT_TO_LEFT.test(near) && !(isCode && kind === 'direction');
  }
  if (/^\uFE0F?\u200D\uFE0F?$/.test(characters) && EMOJI.test(before)) return true;
  if (characters === '\xAD') return !isCode && /[a-z\xC0-\u052F]$/i.test(before);
  // A zero-width space keeps a fence inside another from closing it.
  if (characters === '\u200B' && (after.startsWith('``') || before.endsWith('`'))) return true;
  return SHAPED.test(before.slice(-1) + after.charAt(0));
}

/** A byte order mark at the very start is no part of the text. */
export function findInvisible(text: string, isCode = false): InvisibleRun[] {
  if (!PREFILTER.test(text)) return [];
  const runs: InvisibleRun[] = [];
  const scanner = new RegExp(RUN);
  scanner.lastIndex = text.startsWith('\uFEFF') ? 1 : 0;
  for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
    const run = { start: match.index, end: scanner.lastIndex, kind: kindOf(match[0]), characters: match[0] };
    if (!isCalledFor(text, run, isCode)) runs.push(run);
  }
  return runs;
}
