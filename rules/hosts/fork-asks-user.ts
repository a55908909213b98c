import { defineRule, spanOfMatch } from '../../src/rule-api.ts';

const FORKED =
  'name: fern-care\ndescription: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.\ncontext: fork';

/** The question tool, or an order at the start of a sentence or a step to ask the user or to wait for them. */
const ASKS =
  /\bAskUserQuestion\b|(?<=^\W{0,9}(?:\d{1,2}\.\W{1,4})?|[.,:] |\b(?:then|and) )(?:ask the user|wait for (?:the )?user|confirm with the user)\b/gim;
const CLAUSE_END = /[.;,](?: |$)/;
/** The sentence so far opens with a condition. It may be wrapped, but does not run into another item or paragraph. */
const CONDITIONAL = /(?:^\W{0,9}|\. )if\b(?:[^.\n]|\.\w|\n(?= {0,8}[a-z`(])){0,300}(?![\s\S])/im;
const RULED_OUT = /\b(?:not|never|no|without|cannot|can't|don't|unavailable|instead|rather)\b/i;

export default defineRule({
  id: 'hosts/fork-asks-user',
  summary: 'A skill that runs in a fork asks the user a question.',
  why: 'With `context: fork`, Claude Code runs the skill in a subagent, which has no question tool and never gets a reply. It guesses, or ends early. A question in words that is asked only on a condition is a note.',
  severity: 'warning',
  examples: {
    bad: [{ title: 'A question', frontmatter: FORKED, body: 'Use AskUserQuestion to learn where the fern stands.' }],
    good: [
      {
        title: 'No question',
        frontmatter: FORKED,
        body: 'Do not use AskUserQuestion: take the room from the request.',
      },
    ],
  },
  check({ entry, frontmatter, hosts }, { report }) {
    if (frontmatter.data.context !== 'fork' || !hosts.judged.includes('claude-code')) return;
    const { text, lines } = entry;
    for (const match of text.matchAll(ASKS)) {
      const span = spanOfMatch(match);
      const line = lines.span(lines.lineAt(span.start));
      const before = text
        .slice(Math.max(line.start, span.start - 200), span.start)
        .split(CLAUSE_END)
        .at(-1);
      const after = text.slice(span.end, Math.min(line.end, span.end + 25)).split(CLAUSE_END)[0];
      if (span.start < frontmatter.bodyStart || RULED_OUT.test(`${before} ${after}`)) continue;
      // A question that is asked only when something is missing can be handed back to the caller.
      const isConditional =
        match[0] !== 'AskUserQuestion' && CONDITIONAL.test(text.slice(Math.max(0, span.start - 300), span.start));
      report({
        span,
        group: `asks ${isConditional}`,
        severity: isConditional ? 'note' : undefined,
        hosts: ['claude-code'],
        message: 'The skill has `context: fork`, so it runs in a subagent, which cannot ask the user anything.',
        help: 'Take what it needs from its arguments, or remove `context: fork`.',
      });
    }
  },
});
