import {
  type Capabilities,
  capabilityUses,
  listOf,
  matchesWildcard,
  quote,
  type RuleContext,
  type Skill,
} from '../../../src/rule-api.ts';

export interface Lists {
  allow: string[] | null;
  forbid: string[];
}

export const STRINGS = { type: 'array', items: { type: 'string', minLength: 1 } };

export const listOptions = (things: string) => ({
  allow: {
    ...STRINGS,
    type: ['array', 'null'],
    description: `The only ${things} that a skill may have. An empty list allows none. \`*\` stands for any text.`,
    default: null,
  },
  forbid: { ...STRINGS, description: `The ${things} that no skill may have, even if allowed.`, default: [] },
});

export const isConfigured = ({ allow, forbid }: Lists): boolean => allow !== null || forbid.length > 0;

type Matcher = (pattern: string) => boolean;

/** How something breaks the lists, as the end of a sentence, and what to do about it. */
export function violationOf(
  { allow, forbid }: Lists,
  isAllowedBy: Matcher,
  isForbiddenBy = isAllowedBy,
): { clause: string; help: string } | undefined {
  const entry = forbid.find(isForbiddenBy);
  if (entry !== undefined)
    return {
      clause: `which the policy forbids with ${quote(entry)}`,
      help: 'Do without it, or ask for an exception in the config.',
    };
  if (allow === null || allow.some(isAllowedBy)) return undefined;
  const allowed = allow.length > 0 ? listOf(allow.map((each) => quote(each))) : 'none';
  return {
    clause: 'which the policy does not allow',
    help: `Do without it, or ask for it to be added. The policy allows ${allowed}.`,
  };
}

/** Reports each line on which a capability of one kind breaks the lists. */
export function checkUses(
  skill: Skill,
  { options, report }: RuleContext<Lists>,
  kind: keyof Capabilities,
  verb: string,
  judge = (value: string) => violationOf(options, (pattern) => matchesWildcard(pattern, value)),
): void {
  if (!isConfigured(options)) return;
  const reported = new Set<string>();
  for (const { kind: used, value, file, span } of capabilityUses(skill)) {
    const violation = used === kind && judge(value);
    if (!violation) continue;
    const place = `${file.path}:${file.lines.lineAt(span.start)}:${value}`;
    if (reported.has(place)) continue;
    reported.add(place);
    report({
      file,
      span,
      subject: value,
      message: `The skill ${verb} ${quote(value)}, ${violation.clause}.`,
      help: violation.help,
    });
  }
}

/** The config of an example. */
export const configured = (id: string, options: object) => ({ rules: { [id]: ['error', options] } });
