import { hidesFromCodex } from '../hosts/fields.ts';
import type { Skill } from '../library/skill.ts';
import { languageOf } from '../parse/language.ts';
import { redact } from '../parse/secrets.ts';
import { bodyTokensOf, estimateTokens } from '../parse/tokens.ts';
import { extensionOf } from '../paths.ts';
import type { SkillFacts } from './result.ts';

/** A slice keeps the whole text that it was cut from alive, and a library's text would not fit in memory. */
const detached = (text: string): string => Buffer.from(redact(text)).toString();

export function factsOf(skill: Skill): SkillFacts {
  const { name, description, frontmatter, entry } = skill;
  const whenToUse = frontmatter.data.when_to_use;
  // Most files are known by their extension, and need not be read for this.
  const isScript = (file: Skill['entry']): boolean =>
    extensionOf(file.path) ? !['markdown', 'other'].includes(languageOf(file.path, undefined)) : file.isScript;
  return {
    name: detached(name),
    description: detached(description),
    whenToUse: typeof whenToUse === 'string' ? detached(whenToUse) : '',
    commandOnly: skill.commandOnly,
    hiddenFromCodex: hidesFromCodex(skill.file('agents/openai.yaml')?.text),
    hosts: skill.loading.verdicts,
    tokens: { listing: estimateTokens(`${name} ${description}`), body: bodyTokensOf(entry) },
    scripts: skill.ownFiles.filter(isScript).map((file) => file.path),
  };
}
