import {
  headingsOver,
  installationOf,
  introductionAt,
  lineAfter,
  lineBefore,
  quote,
  type Reference,
  type Report,
  referencesOf,
  type Skill,
} from '../../../src/rule-api.ts';
import { isForAgent } from './diagnose.ts';

/** Only the sandbox of claude.ai and the Claude API has these: its built-in skills, and the user's uploads and downloads. */
const SANDBOX_PATH = /^\/mnt\/(?:skills\/(?:public|examples|user)\/|user-data\/)/;
const DOUBT = /\b(?:cannot|never|not|exists)\b/i;
const SANDBOX_NAME = /claude\.ai|sandbox|container|claude (?:api|app|desktop|web)|cowork/i;

/** Whether the skill is meant for that sandbox, by the hosts that the user names or by the author's own word. */
export function isForSandbox(skill: Skill): boolean {
  const { basis, judged } = skill.hosts;
  if (basis === 'named') return judged.every((host) => host === 'claude-api' || host === 'spec');
  const said = `${skill.description} ${skill.frontmatter.data.compatibility}`.toLowerCase();
  // A plugin is for Claude Code, whatever the README says of the rest.
  return (
    said.includes('claude.ai') || (skill.placement.packageRoots.length === 0 && installationOf(skill).isForSandbox)
  );
}

/** Whether the agent is to use the path wherever it runs. */
function isUnconditional(reference: Reference): boolean {
  const { page, mention } = reference;
  const usage = reference.usage();
  if (!usage || usage.role === 'specimen' || usage.mayBeAbsent || !isForAgent(reference)) return false;
  const isCited =
    usage.evidence === 'named' || (usage.evidence === 'entry' && !mention.path.startsWith('/mnt/skills/'));
  if (isCited && usage.place !== 'argument' && usage.place !== 'code') return false;
  const { start, end } = mention;
  const around = [lineBefore(page.text, start), lineAfter(page.text, end), introductionAt(page, start)];
  // A line that warns against the path, or tests for it, allows for hosts that lack it.
  if (DOUBT.test(`${around[0]} ${around[1]}`)) return false;
  return ![...around, ...headingsOver(page, start)].some((text) => SANDBOX_NAME.test(text));
}

/** The paths that exist only in the sandbox, in a skill that is meant for other hosts. They are one finding. */
export function sandboxReportsOf(skill: Skill): Report[] {
  const found = referencesOf(skill).all.filter(
    ({ mention, address }) => address.kind !== 'install' && SANDBOX_PATH.test(mention.path),
  );
  if (found.length === 0 || isForSandbox(skill)) return [];
  return found.filter(isUnconditional).map(({ page, mention }) => ({
    file: page,
    span: mention,
    group: 'sandbox',
    message: `${quote(mention.written)} exists only in the sandbox of claude.ai, so the step fails on every other host.`,
    help: mention.path.startsWith('/mnt/skills/')
      ? 'Call that skill by its name, and say what to do without it. If this skill is only for claude.ai, say so in `compatibility`.'
      : "Use the user's working folder. If this skill is only for claude.ai, say so in `compatibility`.",
  }));
}
