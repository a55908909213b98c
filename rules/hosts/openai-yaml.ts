import {
  defineRule,
  explainQuirk,
  fieldName,
  isFault,
  quote,
  readFields,
  violationsOf,
  within,
} from '../../src/rule-api.ts';

const PATH = 'agents/openai.yaml';
const having = (yaml: string) => ({ [PATH]: `${yaml}\n` });

export default defineRule({
  id: 'hosts/openai-yaml',
  summary: 'Codex will ignore `agents/openai.yaml`, or a value in it.',
  why: `The skill still loads, so nothing shows that its icon, its label or its \`allow_implicit_invocation: false\` is gone.
The file is checked against \`schema/openai.schema.json\`, and its icons must be bundled.`,
  severity: 'warning',
  examples: {
    bad: [
      { title: 'An unquoted colour is a comment', files: having('interface:\n  brand_color: #2E7D32') },
      { title: 'Invalid YAML', files: having('interface:\n  default_prompt: Diagnose this: my fern is brown') },
      { title: 'Text in place of a boolean', files: having('policy:\n  allow_implicit_invocation: "no"') },
      { title: 'An icon that is not there', files: having('interface:\n  icon_small: ./assets/fern.svg') },
    ],
    good: [
      { title: 'Quoted values', files: having('interface:\n  display_name: Fern care\n  brand_color: "#2E7D32"') },
    ],
  },
  check(skill, context) {
    const file = skill.file(PATH);
    if (!file?.hasText) return;
    const { data, quirks, find } = readFields(file.text);
    const report = (found: Parameters<typeof context.report>[0], effect: string) =>
      context.report({ ...found, file, hosts: ['codex'], message: `${found.message} ${effect}`.trim() });

    // Codex's parser allows a quoted value to continue without indentation.
    const fault = quirks.find((quirk) => isFault(quirk) && quirk.kind !== 'unindented');
    if (fault)
      return report({ span: fault.span, ...explainQuirk(file.text, fault, 'the file') }, 'Codex ignores all of it.');

    const cuts = quirks.filter(({ kind }) => kind === 'comment');
    for (const cut of cuts) report({ span: cut.span, ...explainQuirk(file.text, cut) }, '');
    const violations = violationsOf('openai', data);
    for (const { keyword, path, part, message, help, value } of violations) {
      // An empty optional value counts as absent.
      if (value !== null && (value !== '' || path[0] !== 'interface'))
        report(
          { span: find(path, part), subject: `${keyword} ${path.join('.')}`, message, help },
          'Codex does not use it.',
        );
    }

    for (const key of ['icon_small', 'icon_large']) {
      const icon = (data.interface as Record<string, unknown> | null | undefined)?.[key];
      if (typeof icon !== 'string' || !within('.', icon).startsWith('assets/') || skill.file(within('.', icon)))
        continue;
      const message = `${fieldName(['interface', key])} names ${quote(icon)}, which the skill does not hold.`;
      report(
        { span: find(['interface', key]), message, help: 'Add the file, or remove the field.' },
        'Codex shows no icon.',
      );
    }
  },
});
