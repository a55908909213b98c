import {
  defineRule,
  groupBy,
  type HandOver,
  handOversOf,
  introductionAt,
  lineBefore,
  listOf,
  pluginFiles,
  quote,
  type Report,
  type SourceFile,
  skillFile,
} from '../../src/rule-api.ts';

const LISTING =
  '{ "name": "nursery", "owner": { "name": "Nursery" }, "plugins": [{ "name": "garden", "source": "./" }] }\n';

const isBare = ({ written, meant }: HandOver): boolean => meant?.endsWith(`:${written}`) === true;

const nameOf = ({ written }: HandOver): string => written.replace(/^\//, '');

function faultOf(handOver: HandOver): Pick<Report, 'message' | 'help'> | undefined {
  const { written, target, isCall, meant } = handOver;
  if (!target) {
    return {
      message: isBare(handOver)
        ? `Claude Code knows a plugin's agent only with the plugin's name in front, so nothing answers to ${quote(written)}.`
        : `This repository has no skill, command or agent that answers to ${quote(written)}.`,
      help: meant ? `Did you mean ${quote(meant, 200)}?` : 'Name one that the plugin has, or remove the step.',
    };
  }
  if (!isCall || target.file?.frontmatter.data['disable-model-invocation'] !== true) return undefined;
  return {
    message: `The model is told to call ${quote(written)}, which has \`disable-model-invocation: true\`, so only the user can start it.`,
    help: 'Ask the user to start it, or remove that field from it.',
  };
}

const CALLS = ['Skill', 'skill', 'Task', 'Agent', 'agent'];

/** Whether the name is only shown: in a list of what is not done, or in a block as a printed message, a comment or an argument. */
function isShown(page: SourceFile, { span, target }: HandOver): boolean {
  const before = lineBefore(page.text, span.start).trimStart();
  // This ends a section that a tool keeps in step, and is a tag and no command.
  if (before.endsWith('<!-- ') || before.endsWith('<!-- /')) return true;
  const node = page.markdown.nodesAt(span.start).at(-1);
  if (node?.type !== 'code') return /\bnot\W{1,6}$/i.test(introductionAt(page, span.start));
  // A block with no language holds a sample of some text, unless the line is a call.
  const isText = !node.lang && before.includes(' ') && !CALLS.some((word) => before.includes(word));
  return target ? !before.includes('Skill') : before.includes('# ') || before.startsWith('/') || isText;
}

export default defineRule({
  id: 'hosts/broken-hand-over',
  summary: 'A skill hands over to one that is absent, or that only the user may start.',
  why: `The call fails in the middle of the work, and the model improvises. A name counts as absent only if it has the prefix of a plugin in this repository, as in \`garden:roses\`, or is nearly that of one in the same plugin, since any other may be installed from elsewhere. The agent of a plugin that a marketplace lists needs that prefix, and a skill gets one finding for all that lack it. Telling the user to start a skill is no fault, and nor is an order in a quoted message. It is a note where the name stands in a list of what is not done, alone in an HTML comment, or in a code block as a comment, an argument or a message for the user.`,
  severity: 'warning',
  examples: () => {
    const roses = { ...pluginFiles(), '/skills/roses/SKILL.md': skillFile('roses') };
    const hidden = {
      ...roses,
      '/skills/roses/SKILL.md': skillFile('roses').replace('\n---', '\ndisable-model-invocation: true\n---'),
    };
    return {
      bad: [
        { title: 'The skill was renamed', files: roses, body: 'Then invoke the `garden:rose-care` skill.' },
        {
          title: 'The plugin was renamed',
          files: { ...roses, ...pluginFiles({ name: 'wild-garden-tools' }) },
          body: 'Then run `/wild-garden:roses`.',
        },
        {
          title: 'A slip in a bare name',
          files: { ...roses, '/skills/rose-care/SKILL.md': skillFile('rose-care') },
          body: 'Then use the `roses-care` skill.',
        },
        {
          title: "An agent without its plugin's name",
          files: { ...roses, '/.claude-plugin/marketplace.json': LISTING, '/agents/weeder.md': skillFile('weeder') },
          body: 'Start a task with `subagent_type: "weeder"`.',
        },
        { title: 'Only the user may start it', files: hidden, body: 'Then invoke the `garden:roses` skill.' },
      ],
      good: [
        { title: 'The user is told', files: hidden, body: 'Tell the user to run `/garden:roses` next.' },
        { title: "Another plugin's skill", files: roses, body: 'Then invoke the `weather:frost` skill.' },
      ],
    };
  },
  checkLibrary(library, { report }) {
    for (const skill of library.skills) {
      const broken = handOversOf(library, skill).filter(faultOf);
      // An author who leaves the prefix off does so for every agent.
      for (const [, same] of groupBy(broken, (each) => (isBare(each) ? '' : nameOf(each)))) {
        const page = skill.open().entry;
        const used = same.find((each) => !isShown(page, each));
        const first = used ?? same[0];
        const fault = first && faultOf(first);
        if (!fault) continue;
        const members = [...new Set(same.map(nameOf))];
        const others = members.slice(1).map((name) => quote(name));
        const help = others.length > 0 ? `${fault.help} The same holds for ${listOf(others)}.` : fault.help;
        report({
          skill,
          span: first.span,
          members,
          severity: used ? undefined : 'note',
          convention: isBare(first) ? 'bare' : nameOf(first),
          ...fault,
          help,
        });
      }
    }
  },
});
