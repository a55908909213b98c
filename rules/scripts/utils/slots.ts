import { type Skill, type SourceFile, syntaxErrorIn } from '../../../src/rule-api.ts';
import { isTemplate, PLACEHOLDER } from './file-roles.ts';
import { orderedRunOf, runsOf } from './invocations.ts';

/** A name in braces with a mark before it, whichever marks the template's tool uses. */
const SLOT = /\{\{ ?[\w.-]{1,60} ?\}\}|([#%@])\{[\w.-]{1,60}\}\1?|\$\{[A-Z][A-Z\d_]{1,60}\}/g;

export const withSlotsFilled = (text: string, filler: string): string => text.replace(SLOT, filler);

/** Whether nothing runs a script, and its only fault is that its slots are not filled in. */
function parsesOnceFilled(skill: Skill, file: SourceFile): boolean {
  const { language, path } = file;
  const text = withSlotsFilled(file.text, 'slot');
  if (language === 'shell' || text === file.text || syntaxErrorIn({ text, language, path })) return false;
  return runsOf(skill, file).length === 0 && !orderedRunOf(skill, file);
}

/** Whether a script is a template with placeholders, which need not parse until they are filled in. */
export function isUnfilledTemplate(skill: Skill, file: SourceFile): boolean {
  const hasPlaceholders =
    file.language === 'javascript'
      ? /\{%|\{\{ ?[\w.]{1,40} ?[|}]|<[A-Z_]{3,40}>|(?<!\$)\{[A-Z]\w{1,40}\}\w/.test(file.text)
      : file.text.includes('{{') || file.text.includes('{%') || PLACEHOLDER.test(file.text);
  return (
    (hasPlaceholders && (isTemplate(file) || skill.location.unloaded === 'template')) || parsesOnceFilled(skill, file)
  );
}
