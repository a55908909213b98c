import {
  defineRule,
  didYouMean,
  groupBy,
  type HandOver,
  handOversOf,
  pluginFiles,
  quote,
  type Report,
  skillFile,
} from '../../src/rule-api.ts';

function faultOf({ written, target, isCall, names }: HandOver): Pick<Report, 'message' | 'help'> | undefined {
  if (!target) {
    const [plugin, name = ''] = written.replace(/^\//, '').split(':');
    return {
      message: `The plugin ${quote(String(plugin))} has no skill, command or agent named ${quote(name)}, so nothing answers to ${quote(written)}.`,
      help: didYouMean(name, names) ?? 'Name one that the plugin has, or remove the step.',
    };
  }
  if (!isCall || target.file?.frontmatter.data['disable-model-invocation'] !== true) return undefined;
  return {
    message: `The model is told to call ${quote(written)}, which has \`disable-model-invocation: true\`, so only the user can start it.`,
    help: 'Ask the user to start it, or remove that field from it.',
  };
}

export default defineRule({
  id: 'hosts/broken-hand-over',
  summary: 'A skill hands over to one that is absent, or that only the user may start.',
  why: `The call fails in the middle of the work, and the model improvises. A name counts as absent only if it has the prefix of a plugin in this repository, as in \`garden:roses\`, since any other may be installed from elsewhere. It does not if that plugin has the user install one of the same name from another marketplace. Telling the user to start a skill is no fault.`,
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
      for (const [name, [first]] of groupBy(broken, ({ written }) => written.replace(/^\//, ''))) {
        const fault = first && faultOf(first);
        if (fault) report({ skill, span: first.span, members: [name], ...fault });
      }
    }
  },
});
