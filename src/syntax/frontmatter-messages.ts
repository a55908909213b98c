import { formatBytes, LIMITS } from '../util/limits.ts';
import { quote } from '../util/wording.ts';
import type { FieldPath, Quirk } from './frontmatter-quirks.ts';

export interface Explanation {
  message: string;
  help: string;
}

const QUOTE_IT = 'Put the whole value in quotes.';

/** Text from a skill, short enough for a message. */
export function excerpt(text: string): string {
  return quote(text.trim(), 50).slice(1, -1).replace(/\s+/g, ' ');
}

/** A field as an author would write it: `metadata.tags[0]`. */
export function fieldName(path: FieldPath): string {
  const steps = path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step));
  return `\`${excerpt(steps.join(''))}\``;
}

/** A line such as `  description: x` below a value is a field that slipped, and not more of that value. */
export function isIndentedField(text: string, { kind, span, value }: Quirk): boolean {
  if (kind !== 'colon' || !value) return false;
  return /\n[ \t]{1,20}[a-z][\w-]{0,40}$/.test(text.slice(Math.max(value.start, span.start - 70), span.start));
}

/** Whether a field that seems to be missing may only have been swallowed by this fault. */
export function hidesFields(text: string, quirk: Quirk): boolean {
  return (
    ['none', 'unclosed', 'stray-text', 'not-a-map', 'too-complex', 'syntax'].includes(quirk.kind) ||
    isIndentedField(text, quirk)
  );
}

/** Says in plain words what a quirk is and how to remove it. */
export function explainQuirk(text: string, quirk: Quirk, whole = 'the frontmatter'): Explanation {
  const found = excerpt(text.slice(quirk.span.start, quirk.span.end));
  const value = quirk.path.length ? `The value of ${fieldName(quirk.path)}` : 'This value';
  const say = (message: string, help: string) => ({ message, help });
  const invalid = (cause: string, help: string) => say(`${cause}, so ${whole} is not valid YAML.`, help);

  switch (quirk.kind) {
    case 'none':
      return say(
        'The file has no frontmatter, so the skill has no name or description.',
        'Start the file with a `---` line, then `name:` and `description:`, then another `---` line.',
      );
    case 'misplaced':
      return say(
        'The file does not begin with the `---` line, so its frontmatter is read as ordinary text.',
        'Make `---` the very first characters of the file, and move what stands before it below the frontmatter.',
      );
    case 'unclosed':
      return say(
        'The frontmatter is never closed, so none of its fields is read.',
        'Add a line that holds only `---`, not indented, after the last field.',
      );
    case 'opening-space':
      return say('The opening `---` is followed by white space.', 'End the line right after the three dashes.');
    case 'opening-text':
      return say(`The frontmatter opens with \`${found}\` instead of \`---\`.`, 'Leave only `---` on this line.');
    case 'closing-text':
      return say(`The frontmatter closes with \`${found}\` instead of \`---\`.`, 'Leave only `---` on this line.');
    case 'bom':
      return say('A byte order mark stands before the frontmatter.', 'Save the file as UTF-8 without a BOM.');
    case 'lone-cr':
      return say('A line of the frontmatter ends in a carriage return alone.', 'Save the file with LF line endings.');
    case 'colon':
      if (isIndentedField(text, quirk)) {
        return invalid(
          `${value} runs on into an indented line that looks like a field`,
          'If it is a field, line it up with its neighbours. If it is text, put the whole value in quotes.',
        );
      }
      return invalid(`${value} has an unquoted colon, which YAML takes for the end of a key`, QUOTE_IT);
    case 'indicator':
      return invalid(
        `${value} starts with "${found[0]}", which YAML reads as syntax and not as text`,
        /^[[{]/.test(found) ? `${QUOTE_IT} If it is a list or a map, check its brackets and commas.` : QUOTE_IT,
      );
    case 'quote':
      return invalid(
        `${value} opens a quote that does not close at its end`,
        'Put the whole value in one pair of quotes, and use the other kind of quote inside it.',
      );
    case 'escape':
      return invalid(
        `${value} has \`${found}\` in double quotes, where a backslash starts an escape`,
        'Use single quotes, or double the backslash.',
      );
    case 'comment-inside':
      return invalid(`${value} goes on after a \`#\`, which starts a comment`, QUOTE_IT);
    case 'unindented':
      return invalid(
        'This line continues a quoted or bracketed value, and is not indented with spaces',
        'Indent the rest of the value by two spaces.',
      );
    case 'tab':
      return invalid('This line is indented with a tab', 'Indent with spaces.');
    case 'stray-text':
      return invalid(
        'This line is neither a `key: value` field nor an indented part of one',
        /^[\w-]+:\S/.test(found)
          ? 'Put a space after the colon.'
          : 'Indent it if it continues the value above. If the body has begun, close the frontmatter with `---` first.',
      );
    case 'duplicate':
      return invalid(`${fieldName(quirk.path)} is set a second time`, 'Keep one of the two.');
    case 'control-character':
      return invalid('This line holds a control character', 'Remove it.');
    case 'not-a-map':
      return say(
        `Nothing is read from ${whole}, because it is not a set of \`key: value\` fields.`,
        'Write each field on its own line, with a space after the colon.',
      );
    case 'too-complex':
      return say(
        `Nothing in ${whole} can be checked, because it is too large, too deeply nested or too full of aliases.`,
        `Move data to a file. The limits are ${formatBytes(LIMITS.frontmatterBytes)}, ${LIMITS.yamlTokens} tokens and ${LIMITS.yamlNesting} levels.`,
      );
    case 'syntax':
      return say(
        `From here on ${whole} is not valid YAML${quirk.detail ? `: ${quote(quirk.detail, 120)}` : ''}.`,
        'Give the lines of one block the same indentation, and put text with special characters in quotes.',
      );
    case 'comment':
      return say(`${value} loses "${found}", because YAML reads a \`#\` after a space as a comment.`, QUOTE_IT);
    case 'tag':
    case 'anchor':
      return say(`${value} loses its first word, because \`${found}\` is a YAML ${quirk.kind}.`, QUOTE_IT);
    case 'dashes':
      return say(
        'Some hosts end the frontmatter at this `---`, and lose all that follows it.',
        'Use other punctuation. Quotes do not protect the dashes.',
      );
    case 'stray-tab':
      return say('This line starts with a tab, which some YAML parsers refuse even on an empty line.', 'Remove it.');
    case 'rich-yaml':
      return say(
        `${value} uses brackets, braces, an anchor or a tag, which the reference validator cannot read.`,
        'Write it out as an indented block.',
      );
  }
}
