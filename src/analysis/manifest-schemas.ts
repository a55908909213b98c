import type { JsonPath } from '../skills/packages/bundle.ts';
import { type Explanation, fieldName } from '../syntax/frontmatter-messages.ts';
import { explainViolations, type SchemaError, type SchemaViolation } from '../syntax/schema-errors.ts';
import { closest, quote } from '../util/wording.ts';

type ManifestKind = 'hooks' | 'marketplace' | 'mcp' | 'npm' | 'plugin';

export interface ManifestViolation extends SchemaViolation {
  /** The event, if the fault lies in one of the hooks that a manifest holds. */
  event: string | undefined;
}

const MOST_ERRORS = 500;

/** How to write the fields that are most often given the shape that npm or another host wants. */
const SHAPES: Record<string, string> = {
  author: 'Write "author": { "name": "…" }.',
  owner: 'Write "owner": { "name": "…" }.',
  repository: 'Give the address alone, as text.',
  source: 'Write "./FOLDER", or an object such as { "source": "github", "repo": "OWNER/NAME" }.',
  hooks: 'Write "hooks": { "EVENT": [{ "hooks": [{ "type": "command", "command": "…" }] }] }.',
};

function eventOf(path: JsonPath): string | undefined {
  const at = path.indexOf('hooks');
  const step = at < 0 ? undefined : path.slice(at + 1).find((each) => typeof each === 'string');
  return step as string | undefined;
}

function explain(error: SchemaError, data: unknown): ManifestViolation[] {
  const { keyword, params, parentSchema } = error;
  // The error about the name itself follows, and says more.
  if (keyword === 'propertyNames') return [];
  return explainViolations([error], data).map((violation) => {
    const { path, part, value } = violation;
    const written = String(part === 'key' ? path.at(-1) : value);
    const known = keyword === 'enum' ? (params.allowedValues as string[]) : undefined;
    const meant = known && closest(written, known);
    const found = { ...violation, event: eventOf(path) };
    if (known && part === 'key') {
      const help = meant ? `Did you mean ${quote(meant)}?` : 'Use an event such as "PreToolUse" or "SessionStart".';
      return { ...found, help, message: `There is no hook event ${quote(written)}.` };
    }
    if (keyword === 'pattern' || keyword === 'not') {
      const message = `${fieldName(path)} must be ${parentSchema?.title}, but is ${quote(written)}.`;
      const isBare = /"\.\/"/.test(String(parentSchema?.title)) && /^\w[^:]*$/.test(written);
      return { ...found, message, help: isBare ? 'Start it with "./".' : 'Write it in that form.' };
    }
    const shape = keyword === 'type' || keyword === 'required' ? SHAPES[String(path.at(-1))] : undefined;
    return { ...found, help: shape ?? violation.help };
  });
}

const lettersOf = (key: string): string => key.toLowerCase().replace(/[-_]|s$/g, '');
const PLUGIN_KEYS = new Map(
  [
    'skills',
    'commands',
    'agents',
    'hooks',
    'mcpServers',
    'lspServers',
    'outputStyles',
    'userConfig',
    'dependencies',
  ].map((key) => [lettersOf(key), key]),
);

/** The keys of a plugin.json that Claude Code ignores although they were plainly meant to load something. */
export const strayKeysOf = (data: Record<string, unknown>): (Explanation & { key: string })[] =>
  Object.keys(data).flatMap((key) => {
    const message = `Claude Code ignores ${quote(key)} in plugin.json.`;
    if (key === 'plugins') return { key, message, help: 'A list of plugins belongs in marketplace.json.' };
    const meant = PLUGIN_KEYS.get(lettersOf(key));
    return meant && !(meant in data) ? { key, message, help: `Did you mean ${quote(meant)}?` } : [];
  });

/** Checks a manifest against its schema in `schema/`. There is one violation for each field, and none for what lies in a faulty one. */
export function manifestViolationsOf(kind: ManifestKind, data: unknown): ManifestViolation[] {
  const validate = (require('./manifest-validators.ts') as typeof import('./manifest-validators.ts'))[kind];
  if (validate(data)) return [];
  const all = (validate.errors ?? []).slice(0, MOST_ERRORS).flatMap((error) => explain(error, data));
  const keyOf = (path: JsonPath): string => path.join('\0');
  const first = new Map(all.toReversed().map((violation) => [keyOf(violation.path), violation]));
  const liesInFault = ({ path }: ManifestViolation): boolean =>
    path.some((_, end) => first.has(keyOf(path.slice(0, end))));
  return [...first.values()].filter((violation) => !liesInFault(violation));
}
