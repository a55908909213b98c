import {
  defineRule,
  groupBy,
  plural,
  type Severity,
  type Skill,
  spanOfMatch,
  takesArguments,
  wholeTextOf,
} from '../../src/rule-api.ts';

const config = { hosts: ['claude-code'] };
const AWK = "```bash\nawk '{ print $2 }' watering.log\n```";

const PLACEHOLDER = /(?<![\\$\w])\$(\d{1,2})(?!\w)/g;
const MONEY = /^\$(?:\d\d|\d[.,]\d|\d ?(?:\/|per\b|each\b|an? \b|USD|million|billion))/;
const PRICE_LEAD = /\b(?:costs?|prices?|fees?|pay|pays|charges?|spend|budget|under|over|than|about)\b[^.$]{0,20}$/i;
/** Code in which `$1` has a meaning of its own. */
const OWN_MEANING = /\b(?:[gmn]?awk|perl|sed|local|WHERE|VALUES|SET)\b|\.replace\(|\(\) ?\{|\bprintf? \$/;
const MOST_EXAMINED = 200;

/** A `command` is shell code, which the model runs as it stands. Other `code` is more often read than run. */
type Meaning = 'command' | 'code' | 'amount';

/** What a dollar and a digit stand for, unless it is the argument that Claude Code will put there. */
function meaningOf(skill: Skill, match: RegExpExecArray, isDeclared: boolean): Meaning | undefined {
  const { text, markdown, lines } = skill.entry;
  const lineStart = Math.max(lines.span(lines.lineAt(match.index)).start, match.index - 200);
  const before = text.slice(lineStart, match.index);
  if (MONEY.test(text.slice(match.index, match.index + 12))) return 'amount';
  const node = markdown.nodesAt(match.index).at(-1);
  if (node?.type !== 'code' && node?.type !== 'inlineCode') {
    return PRICE_LEAD.test(before) || (Number(match[1]) > 3 && !isDeclared) ? 'amount' : undefined;
  }
  const isOwn = OWN_MEANING.test(before) || before.endsWith('dirname "') || (!isDeclared && node.value !== match[0]);
  if (!isOwn) return undefined;
  if (node.type === 'inlineCode' && !/[a-z]/i.test(node.value)) return 'code';
  return node.type === 'code' && !/^(?:(?:ba|z)?sh|shell|console)?$/.test(node.lang ?? '') ? 'code' : 'command';
}

const isInFilter = (text: string, at: number): boolean =>
  /\b(?:[gmn]?awk|perl|sed) [^\n]{0,200}$/.test(text.slice(Math.max(0, at - 210), at));

export default defineRule({
  id: 'hosts/argument-placeholder',
  summary: 'Claude Code will replace a `$1` that was not meant as an argument.',
  why: `When a skill is called with arguments, Claude Code replaces \`$0\`, \`$1\` and so on with their words, in code and
prose alike. An awk field or a price then changes in silence. It is a warning when you name Claude Code, for a shell command
or an amount in a skill that takes arguments, and for a filter such as awk in one of Claude Code's own skills. Otherwise it is a note.`,
  severity: 'warning',
  examples: {
    bad: [
      { title: 'An awk field', config, body: AWK },
      { title: 'A price', config, body: 'Suggest a hygrometer, which costs $9.50.' },
    ],
    good: [
      { title: 'The dollar is escaped', config, body: 'Suggest a hygrometer, which costs \\$9.50.' },
      { title: 'A real argument', config, body: 'Diagnose the $0 fern in room $1.' },
      { title: 'Another host', config: { hosts: ['pi'] }, body: AWK },
    ],
  },
  check(skill, { report, wantsNotes }) {
    const { judged, basis } = skill.hosts;
    const { text } = skill.entry;
    if (!judged.includes('claude-code') || !/\$\d/.test(text)) return;
    const isDeclared = takesArguments(skill.frontmatter.data, text);
    if (basis === 'default' && !isDeclared && !wantsNotes) return;

    const found = [];
    const scanner = new RegExp(PLACEHOLDER);
    scanner.lastIndex = skill.frontmatter.bodyStart;
    for (let match = scanner.exec(text); match && found.length < MOST_EXAMINED; match = scanner.exec(text)) {
      // A skill is rarely called with over ten arguments, so higher numbers count only where the user named this host.
      if (basis === 'named' || Number(match[1]) < 10)
        found.push({ match, meaning: meaningOf(skill, match, isDeclared) });
    }
    for (const [meaning, same] of groupBy(found, (item) => item.meaning)) {
      if (!meaning) continue;
      // A script that is shown whole is seldom typed out, but a filter in a pipeline is.
      const isRun = basis === 'own' && meaning === 'command' && same.some(({ match }) => isInFilter(text, match.index));
      const isLikely = basis === 'named' || (isDeclared && meaning !== 'code') || isRun;
      const severity: Severity = isLikely ? 'warning' : 'note';
      const more = same.length > 1 ? ` The same holds in ${plural(same.length - 1, 'other place')}.` : '';
      for (const { match } of same) {
        const [token, index] = match;
        report({
          span: spanOfMatch(match),
          group: meaning,
          // Those past the limit are not counted, so any change may be one more.
          subject: found.length === MOST_EXAMINED && match === same[0]?.match ? wholeTextOf(skill.entry) : undefined,
          severity,
          hosts: ['claude-code'],
          message: `Claude Code replaces \`${token}\` with word ${Number(index) + 1} of the skill's arguments, which changes this ${meaning}.${more}`,
          help:
            meaning !== 'amount'
              ? `Move the code to a script or a reference page, or write \`\\${token}\`. If it is an argument, write \`$ARGUMENTS[${index}]\`.`
              : `Write \`\\${token}\`, or name the currency in letters.`,
        });
      }
    }
  },
});
