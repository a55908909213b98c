import {
  defineRule,
  groupBy,
  isShellFence,
  lineAfter,
  lineBefore,
  plural,
  type Severity,
  type Skill,
  shellOf,
  spanOf,
  spanOfMatch,
  takesArguments,
  wholeTextOf,
  writesSkills,
} from '../../src/rule-api.ts';

const config = { hosts: ['claude-code'] };
const AWK = "```bash\nawk '{ print $2 }' watering.log\n```";

const PLACEHOLDER = /(?<![\\$\w])\$(\d{1,2})(?!\w)/g;
const MONEY = /^\$(?:\d\d|\d[.,]\d|\d ?(?:\/(?!\$)|per\b|each\b|an? \b|USD|million|billion))/;
const PRICE_LEAD = /\b(?:costs?|prices?|fees?|pay|pays|charges?|spend|budget|under|over|than|about)\b[^.$]{0,20}$/i;
/** Code in which `$1` has a meaning of its own. */
const OWN_MEANING = /\b(?:local|WHERE|VALUES|SET)\b|\.replace\(|\(\) ?\{|\bprintf? \$/;
const FILTER = /\b(?:[gmn]?awk|perl|sed|rg) /;
const HAS_PARAMETERS = /#!\/|\(\) ?\{|\b(?:function|[gmn]?awk|perl|shift|sh -c|bash -c|set --)\s/;
const CALL = /(?<![\w/.])\/(?:[\w-]{1,64}:)?([\w-]{1,64}) ((?:["'<[\d]|--?[a-z])[^`#\n]{0,200})/g;
const MOST_EXAMINED = 200;

/** A `command` is shell code, which the model runs as it stands. Other `code` is more often read than run. */
type Meaning = 'command' | 'code' | 'amount' | 'argument';

/** The arguments of each call that the page shows, as in `/garden:water <plant>`. */
const callsShownBy = ({ entry, name }: Skill): string[] =>
  [...entry.text.matchAll(CALL)].flatMap(([, called, given = '']) => (called === name ? given : []));

/** Whether the offset is in the body of a shell function, in a block that is typed out and is no whole script. */
function isInFunction({ entry }: Skill, at: number): boolean {
  const node = entry.markdown.nodesAt(at).at(-1);
  if (node?.type !== 'code' || node.value.startsWith('#!')) return false;
  const before = entry.text.slice(Math.max(spanOf(node).start, at - 1_000), at);
  const opening = before.search(/\(\) ?\{(?![\s\S]{0,1000}\(\) ?\{)/);
  return opening >= 0 && !/[\n;] {0,8}\}/.test(before.slice(opening));
}

/** Whether the offset is in the program of a filter, which may take several lines. */
function isInFilter({ entry }: Skill, at: number): boolean {
  if (FILTER.test(lineBefore(entry.text, at))) return true;
  const node = entry.markdown.nodesAt(at).at(-1);
  if (node?.type !== 'code' || !isShellFence(node)) return false;
  const shell = shellOf(entry, node);
  return shell.commands.some(({ name, node: command }) => {
    const { start, end } = shell.spanOf(command);
    return start <= at && at < end && FILTER.test(`${name} `);
  });
}

/** Whether typed commands look for their own folder at the offset, as only a script can. */
function seeksOwnFolder({ entry }: Skill, at: number): boolean {
  const node = lineBefore(entry.text, at).endsWith('dirname "') ? entry.markdown.nodesAt(at).at(-1) : undefined;
  return node?.type === 'code' && !node.value.includes('#!') && lineAfter(entry.text, at).startsWith('$0")/');
}

/** Whether the offset is in code or a quotation, where an amount is part of a sample. */
const isInSample = ({ entry }: Skill, at: number): boolean =>
  entry.markdown.nodesAt(at).at(-1)?.type !== 'text' || lineBefore(entry.text, at).split('"').length % 2 === 0;

/** What a dollar and a digit stand for. */
function meaningOf(skill: Skill, match: RegExpExecArray, isDeclared: boolean, isCalled: boolean): Meaning {
  const { text, markdown, lines } = skill.entry;
  const lineStart = Math.max(lines.span(lines.lineAt(match.index)).start, match.index - 200);
  const before = text.slice(lineStart, match.index);
  const node = markdown.nodesAt(match.index).at(-1);
  const isInPath = node?.type === 'code' && before.endsWith('/') && text[match.index + 2] === '/';
  if (!isInPath && MONEY.test(text.slice(match.index, match.index + 12))) return 'amount';
  if (node?.type !== 'code' && node?.type !== 'inlineCode') {
    return PRICE_LEAD.test(before) || (Number(match[1]) > 3 && !isDeclared) ? 'amount' : 'argument';
  }
  const isShell = node.type === 'inlineCode' || !node.lang || isShellFence(node);
  const isOwn =
    OWN_MEANING.test(before) ||
    isInFilter(skill, match.index) ||
    isInFunction(skill, match.index) ||
    (before.endsWith('dirname "') && !(isCalled && text.includes(`\`${match[0]}\``)));
  // Commands that are typed into a shell have no arguments of their own, as a script, a function or a filter has.
  const isTyped = isShell && !HAS_PARAMETERS.test(node.value.slice(0, 5_000));
  if (!isOwn && (node.value === match[0] || (isCalled && isTyped))) return 'argument';
  return isShell && (isOwn || !isDeclared) ? 'command' : 'code';
}

/** How many words a call may have: as many as the hint or the page shows, and at least two. Free text has more. */
function wordsExpectedBy({ frontmatter }: Skill, calls: string[]): number {
  const hint = frontmatter.data['argument-hint'];
  const forms = hint ? [String(hint), ...calls] : calls;
  const counts = forms.map((form) => form.split(' ').filter((word) => word.length > 1).length);
  return counts.reduce((most, count) => Math.max(most, count), forms.length > 0 ? 2 : 3);
}

/** The uses of `$1` for an argument, in a skill that has no use for the one before it. */
function countedFromOne(skill: Skill, matches: RegExpExecArray[], hasAmounts: boolean): RegExpExecArray[] {
  const { text, markdown } = skill.entry;
  if (matches.some(([token]) => token === '$0') || text.includes('$ARGUMENTS[0]')) return [];
  return matches.filter(({ 0: token, index }) => {
    const line = lineBefore(text, index) + lineAfter(text, index);
    const hasOtherSense = ['$ARGUMENTS', 'regex', 'SQL', '`?`'].some((word) => line.includes(word));
    if (token !== '$1' || line.startsWith('#') || hasOtherSense) return false;
    // A page about prices means a dollar, and one about writing commands shows the placeholder.
    return markdown.nodesAt(index).at(-1)?.type === 'text' ? !hasAmounts : !writesSkills(skill);
  });
}

export default defineRule({
  id: 'hosts/argument-placeholder',
  summary: 'Claude Code will replace a `$1` that was meant as something else.',
  why: `When a skill is called with arguments, Claude Code replaces \`$0\`, \`$1\` and so on with their words, in code and
prose alike. An awk field or a price then changes in silence. It is a warning when you name Claude Code. It is one too where the skill
takes arguments or shows a call with some, and a call has enough words to reach a shell command, or an amount outside code and quotations.
In Claude Code's own skills, so is \`$0\` in a filter such as awk or a typed \`dirname\`, since any argument replaces it. Otherwise it is a note.

The count starts at 0. So it is also a warning where a skill that takes arguments, or shows a call with one, uses \`$1\` as an argument and never \`$0\`.`,
  severity: 'warning',
  examples: {
    bad: [
      { title: 'An awk field', config, body: AWK },
      { title: 'Counted from 1', config, body: 'Call it as `/fern-care <species>`.\n\nDiagnose the $1 fern.' },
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
    const calls = callsShownBy(skill);
    const isCalled = isDeclared || calls.length > 0;
    if (basis === 'default' && !isCalled && !wantsNotes) return;

    const found = [];
    const scanner = new RegExp(PLACEHOLDER);
    scanner.lastIndex = skill.frontmatter.bodyStart;
    for (let match = scanner.exec(text); match && found.length < MOST_EXAMINED; match = scanner.exec(text)) {
      // A skill is rarely called with over ten arguments, so higher numbers count only where the user named this host.
      if (basis === 'named' || Number(match[1]) < 10)
        found.push({ match, meaning: meaningOf(skill, match, isDeclared, isCalled) });
    }
    for (const [meaning, same] of groupBy(found, (item) => item.meaning)) {
      if (meaning === 'argument') {
        const matches = same.map(({ match }) => match);
        const hasAmounts = found.some((each) => each.meaning === 'amount');
        for (const match of isCalled ? countedFromOne(skill, matches, hasAmounts) : [])
          report({
            span: spanOfMatch(match),
            group: meaning,
            hosts: ['claude-code'],
            message:
              "Claude Code counts a skill's arguments from 0, so `$1` is the second, and this skill never uses `$0`.",
            help: 'Write `$0` for the first argument and `$1` for the second, or `$ARGUMENTS` for all of them.',
          });
        continue;
      }
      const words = wordsExpectedBy(skill, calls);
      const isHarmed = ({ 1: digits, index }: RegExpExecArray): boolean => {
        if (meaning === 'amount') return isDeclared && Number(digits) < words && !isInSample(skill, index);
        if (meaning !== 'command') return false;
        if (isDeclared) return Number(digits) < words;
        // A script that is shown whole is seldom typed out, but a filter or a function is.
        const isTyped = isInFilter(skill, index) || seeksOwnFolder(skill, index);
        if (isCalled) return Number(digits) < words && (isTyped || isInFunction(skill, index));
        return basis === 'own' && digits === '0' && isTyped;
      };
      const isLikely = basis === 'named' || same.some(({ match }) => isHarmed(match));
      const severity: Severity = isLikely ? 'warning' : 'note';
      const more = same.length > 1 ? ` The same holds in ${plural(same.length - 1, 'other place')}.` : '';
      // The lowest number is shown, since it is the first to be replaced.
      for (const { match } of same.toSorted((a, b) => Number(a.match[1]) - Number(b.match[1]))) {
        const [token, index] = match;
        report({
          span: spanOfMatch(match),
          group: meaning,
          // Those past the limit are not counted, so any change may be one more.
          subject: found.length === MOST_EXAMINED && match === same[0]?.match ? wholeTextOf(skill.entry) : undefined,
          convention: meaning,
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
