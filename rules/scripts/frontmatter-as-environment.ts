import {
  defineRule,
  getOrCompute,
  type NamedFact,
  quote,
  type Skill,
  type SourceFile,
  scriptFactsOf,
} from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { instructionPages } from './utils/file-roles.ts';
import { codeInPage } from './utils/shell-code.ts';

const SETTINGS = /^(?:env|environment|vars|variables|config|settings)$/;
const FRONTMATTER =
  'name: fern-care\ndescription: Diagnoses browning ferns. Use when the user asks why a houseplant is unwell.';

/** The fields that give a value, by the name of the variable that each could be mistaken for. */
function settingsOf(fields: object, above: string[] = [], found = new Map<string, string>()): Map<string, string> {
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === 'object') {
      if (value && !Array.isArray(value) && above.length < 3) settingsOf(value, [...above, key], found);
      continue;
    }
    // A sentence, or the word "required", describes a variable for the user to set.
    if (typeof value === 'string' && /^$|^(?:[Rr]equired|[Oo]ptional)\b|^[$<]|^[A-Z]\S{0,99} \S{1,99} /.test(value))
      continue;
    const looksLikeOne = /^[A-Z][A-Z\d]|[_-]/.test(key) || SETTINGS.test(above.at(-1) ?? '');
    const isOwn = above[0] === 'metadata' && /^\w+$/.test(key) && !/^(?:version|author|name|category|os)$/.test(key);
    if ((looksLikeOne || isOwn) && /^[\w-]{1,80}$/.test(key) && !above.some((name) => name.startsWith('requi')))
      found.set(key.toUpperCase().replaceAll('-', '_'), [...above, key].join('.'));
  }
  return found;
}

function readsIn(file: SourceFile, names: RegExp): readonly NamedFact[] {
  if (file.language === 'markdown') {
    // In a page, a name in small letters is a blank for the agent to fill in.
    const reads = codeInPage(file, names).flatMap(({ shell }) => scriptFactsOf(shell).environmentReads);
    return reads.filter(({ name }) => name === name.toUpperCase());
  }
  return file.text.search(names) < 0 ? [] : scriptFactsOf(file).environmentReads;
}

/** Whether anything in the skill sets the variable, or tells the user to. */
function isProvided(skill: Skill, name: string): boolean {
  const setting = new RegExp(
    `\\b${name}=(?!"?\\$\\{?${name})|\\b(?:[Ss]et|[Ee]xport)s? (?:the )?\`?\\$?${name}\\b(?!.{0,60}(?:front ?matter|metadata|above))`,
  );
  const { entry, frontmatter } = skill;
  return (
    String(frontmatter.data.compatibility).includes(name) ||
    skill.texts.some((file) => setting.test(file === entry ? file.text.slice(frontmatter.bodyStart) : file.text))
  );
}

export default defineRule({
  id: 'scripts/frontmatter-as-environment',
  summary: 'A script reads a frontmatter field as if it were an environment variable.',
  why: `No host exports frontmatter. The script finds the variable unset, and fails or quietly takes its default.

A field that only describes a variable is left alone, and so is a variable that the skill sets, or tells the user to set.`,
  severity: 'warning',
  examples: () => ({
    bad: [
      running('A field read as a variable', `${STRICT}ls "$FERN_FOLDER"`, undefined, {
        frontmatter: `${FRONTMATTER}\nmetadata:\n  FERN_FOLDER: plants/ferns`,
      }),
    ],
    good: [
      running('The command passes the value', `${STRICT}ls "$FERN_FOLDER"`, undefined, {
        body: 'Run `FERN_FOLDER=plants/ferns scripts/water.sh`.',
      }),
    ],
  }),
  check(skill, { report }) {
    if (skill.scripts.length === 0 && !/\$\{?[A-Z]/.test(skill.entry.text)) return;
    const settings = settingsOf(skill.frontmatter.data);
    if (settings.size === 0) return;
    const names = new RegExp(`(?:${[...settings.keys()].slice(0, 100).join('|')})\\b`, 'gi');
    const provided = new Map<string, boolean>();
    for (const file of [...skill.scripts, ...instructionPages(skill)]) {
      for (const { name, span } of readsIn(file, names)) {
        const field = settings.get(name.toUpperCase());
        if (!field || getOrCompute(provided, field, () => isProvided(skill, name))) continue;
        report({
          file,
          span,
          group: field,
          message: `${name} is read from the environment, but only the frontmatter field ${quote(field)} gives it a value, and no host exports frontmatter.`,
          help: 'Pass the value in the command that runs this, or keep it in a bundled file that the script reads.',
        });
      }
    }
  },
});
