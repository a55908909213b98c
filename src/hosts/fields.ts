import { distance } from 'fastest-levenshtein';
import { getOrCompute } from '../util/memo.ts';
import type { Host } from './names.ts';

/** The fields of the Agent Skills specification. */
export const STANDARD_FIELDS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];

const CLAUDE_CODE_FIELDS =
  'when_to_use arguments disallowed-tools model effort context agent background hooks paths shell';

/** The fields beyond the specification, and the hosts that act on each. */
export const HOST_FIELDS: ReadonlyMap<string, readonly Host[]> = new Map<string, Host[]>([
  ['disable-model-invocation', ['pi', 'claude-code', 'copilot']],
  ['user-invocable', ['claude-code', 'copilot']],
  ['argument-hint', ['claude-code', 'copilot']],
  ...CLAUDE_CODE_FIELDS.split(' ').map((field): [string, Host[]] => [field, ['claude-code']]),
]);

const KNOWN_FIELDS = [...STANDARD_FIELDS, ...HOST_FIELDS.keys()];

const letters = (key: string) => key.toLowerCase().replace(/[-_ ]/g, '');
const KNOWN_LETTERS = KNOWN_FIELDS.map(letters);
const sorted = (word: string) => [...word].sort().join('');

function isSlipFor(written: string, field: string): boolean {
  if (written === field) return true;
  if (field.length > 20 && written.startsWith(field.slice(0, 12))) return true;
  if (Math.abs(written.length - field.length) > 2) return false;
  // Short words lie close to other sound keys: `mode` to `model`, `content` to `context`, `licenses` to `license`.
  const allowed =
    field.length >= 11 ? 2 : /^(?:license|metadata|whentouse)$/.test(field) && written !== `${field}s` ? 1 : 0;
  const edits = distance(written, field);
  return edits <= allowed || (edits === 2 && written[0] === field[0] && sorted(written) === sorted(field));
}

/** The skills of a library share their few fields of their own. */
const meanings = new Map<string, string | undefined>();

/** Each unknown key that is a slip for a field which is not set, with that field. */
export function misspeltFields(data: Record<string, unknown>): [written: string, meant: string][] {
  const slips: [string, string][] = [];
  if (meanings.size > 200) meanings.clear();
  for (const key in data) {
    if (KNOWN_FIELDS.includes(key)) continue;
    const meant = getOrCompute(meanings, key, () => {
      const written = letters(key);
      return KNOWN_FIELDS[KNOWN_LETTERS.findIndex((field) => isSlipFor(written, field))];
    });
    if (meant && !(meant in data)) slips.push([key, meant]);
  }
  return slips;
}

/** Whether a skill is written to be called by a person, with words after its name. */
export const takesArguments = (data: Record<string, unknown>, text: string): boolean =>
  'argument-hint' in data || 'arguments' in data || text.includes('$ARGUMENTS');

/** Whether the text of `agents/openai.yaml` keeps the skill out of Codex's listing. */
export const hidesFromCodex = (text = ''): boolean =>
  /^[ \t]{1,8}allow_implicit_invocation:[ \t]{1,8}false\b/m.test(text);
