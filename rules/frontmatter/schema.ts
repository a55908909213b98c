import {
  causeOfField,
  defineRule,
  type Explanation,
  effectsOf,
  HOST_FIELDS,
  hidesFields,
  misspeltFields,
  quote,
  redact,
  type SchemaViolation,
  type Severity,
  type Skill,
  violationsOf,
} from '../../src/rule-api.ts';
import { fitsTextField, quoteValue } from './utils/quoting.ts';

const DESCRIPTION = 'description: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.';
const SOUND = `name: fern-care\n${DESCRIPTION}\n`;
/** A fault in one of these changes what the model is offered, even on a host that loads the skill. */
const ESSENTIAL = ['name', 'description', 'disable-model-invocation'];
const YES = ['true', 'yes', 'on', '1'];
const NO = ['false', 'no', 'off', '0'];
/** Claude Code lists this many characters of a description, which is more than the specification allows. */
const CLAUDE_CODE_LISTS = 1_536;

/** Whether this violation is only a consequence of a fault that another rule reports. */
function isSymptom(skill: Skill, { keyword, path }: SchemaViolation): boolean {
  const { quirks, data } = skill.frontmatter;
  if (keyword !== 'required') {
    return keyword !== 'maxLength' && quirks.some((quirk) => quirk.value && quirk.path.join() === path.join());
  }
  return (
    quirks.some((quirk) => hidesFields(skill.entry.text, quirk)) ||
    misspeltFields(data).some(([, meant]) => meant === path[0])
  );
}

/** Claude Code documents forms that the schema refuses, and reads them as their author meant. */
function suitsClaudeCode({ path: [key], value }: SchemaViolation): boolean {
  if (key === 'argument-hint') return Array.isArray(value);
  const isFlag = key === 'disable-model-invocation' || key === 'user-invocable' || key === 'background';
  return isFlag && [...YES, ...NO].includes(String(value).toLowerCase());
}

function severityOf(skill: Skill, violation: SchemaViolation): Severity {
  const key = String(violation.path[0]);
  const { keyword, value } = violation;
  const { basis, judged } = skill.hosts;
  const effects = effectsOf(skill.loading, causeOfField(key), judged);
  if (effects.includes('drops')) return 'error';
  const isListedWhole = key === 'description' && keyword === 'maxLength' && String(value).length <= CLAUDE_CODE_LISTS;
  // It is still a breach of the specification, so only the user's word that no other host matters makes it a note.
  if (isListedWhole && judged.every((host) => host === 'claude-code')) return basis === 'named' ? 'note' : 'warning';
  const readers = HOST_FIELDS.get(key)?.filter((host) => judged.includes(host));
  if (readers?.every((host) => host === 'claude-code' && suitsClaudeCode(violation))) return 'note';
  // The hosts in question go by the folder's name, take the name as it is, or would only pass the field over.
  const isTolerated =
    (key === 'name' && (keyword === 'required' || (effects.length === 0 && basis === 'own'))) ||
    !ESSENTIAL.includes(key);
  return isTolerated ? 'warning' : 'error';
}

function explain(skill: Skill, { keyword, path, value, message, help }: SchemaViolation): Explanation {
  if (path[0] === 'name' && keyword === 'required') {
    return {
      message: "`name` is missing, and only some hosts fall back on the folder's.",
      help: `Add \`name: ${skill.folderName}\`.`,
    };
  }
  if (path[0] === 'name' && keyword === 'pattern') {
    const kebab = redact(String(value))
      .toLowerCase()
      .split(/[^a-z0-9]+/)
      .filter(Boolean)
      .join('-');
    return {
      message: `The name ${quote(String(value))} is not made of a-z, 0-9 and single hyphens, as the specification requires.`,
      help: `Rename the skill${kebab ? ` to ${quote(kebab)}` : ''}, and keep its folder in step.`,
    };
  }
  if (path[0] === 'description' && !String(value ?? '').trim()) {
    return {
      message: `\`description\` is ${keyword === 'required' ? 'missing' : 'empty'}, so the model has nothing to choose the skill by.`,
      help: 'Say in `description` what the skill does and when to use it.',
    };
  }
  const isForClaudeCode = skill.hosts.judged.every((host) => host === 'claude-code');
  if (path[0] === 'description' && keyword === 'maxLength' && isForClaudeCode) {
    return { message: `${message} Claude Code lists up to 1,536, but Copilot CLI and uploads refuse the skill.`, help };
  }
  if (
    path[0] === 'disable-model-invocation' &&
    skill.hosts.judged.includes('pi') &&
    YES.includes(String(value).toLowerCase())
  ) {
    return { message: `${message} Pi still offers the skill to the model.`, help };
  }
  return { message, help };
}

export default defineRule({
  id: 'frontmatter/schema',
  summary: 'A field is missing, of the wrong type, too long or badly formed.',
  why: `The fields are checked against \`schema/frontmatter.schema.json\`: those of the Agent Skills specification, and those
that hosts document. Other fields are allowed. A breach is a warning where the hosts in question only pass the field over,
go by the folder for a missing name, or take a name as it is. It is a note where they read the field as it was meant, or not at all.

Where Claude Code is the only host, a description of up to 1,536 characters is a warning, or a note if you name that host yourself. Three or more findings about the form of names are shown as one, and so are three or more like warnings about another field.`,
  severity: 'error',
  supersedes: ['hosts/not-loaded', 'frontmatter/name-mismatch'],
  fixable: true,
  examples: {
    bad: [
      { title: 'No description', frontmatter: 'name: fern-care' },
      { title: 'An underscore in the name', frontmatter: `name: fern_care\n${DESCRIPTION}` },
      { title: 'Brackets make a list', frontmatter: `${SOUND}argument-hint: [species]` },
      { title: 'Text in place of a boolean', frontmatter: `${SOUND}disable-model-invocation: "true"` },
    ],
    good: [
      {
        title: "A host's own fields",
        frontmatter: `${SOUND}argument-hint: "[species]"\nallowed-tools: [Read, Grep]\ncontext: fork`,
      },
    ],
  },
  check(skill, { report }) {
    const { data, locate } = skill.frontmatter;
    if (!skill.isReadable) return;
    for (const violation of violationsOf('frontmatter', data)) {
      if (isSymptom(skill, violation)) continue;
      const { keyword, path, value } = violation;
      const { text } = skill.entry;
      const span = locate(path);
      const source = text.slice(span.start, span.end);
      const isMisread =
        path[0] === 'argument-hint'
          ? /^[[{].*$/.test(source)
          : typeof value === 'number' && /^[\w.+-]+$/.test(source) && path[0] !== 'description';
      // A block list or map starts below its key, and the key is what has to change.
      const key = locate(path, 'key');
      const severity = severityOf(skill, violation);
      const subject = `${keyword} ${path.join('.')}`;
      // Each text that is too long needs a mending of its own.
      const isHabit = keyword === 'pattern' ? path[0] === 'name' : severity === 'warning' && keyword !== 'maxLength';
      report({
        span: text.slice(key.end, span.start).includes('\n') ? { start: key.start, end: span.end } : span,
        subject,
        cause: causeOfField(String(path[0])),
        severity,
        convention: isHabit ? subject : undefined,
        fix: keyword === 'type' && isMisread && fitsTextField(path, span) ? quoteValue(text, span) : undefined,
        ...explain(skill, violation),
      });
    }
  },
});
