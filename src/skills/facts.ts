import { hidesFromCodex } from '../hosts/fields.ts';
import type { Listable } from '../hosts/listing.ts';
import type { Cause } from '../hosts/verdicts.ts';
import { bodyTokensOf, estimateTokens } from '../syntax/tokens.ts';
import { isNamedAsCode } from '../util/language.ts';
import { extensionOf } from '../util/paths.ts';
import { redact } from '../util/secrets.ts';
import type { SkillLocation } from './location.ts';
import type { Placement } from './placement.ts';
import type { Skill } from './skill.ts';

/** A slice keeps the whole text that it was cut from alive, and a library's text would not fit in memory. */
const detached = (text: string): string => Buffer.from(redact(text)).toString();

export function factsOf(skill: Skill): SkillFacts {
  const { name, description, frontmatter, entry } = skill;
  const whenToUse = frontmatter.data.when_to_use;
  // Most files are known by their extension, and need not be read for this.
  const isScript = (file: Skill['entry']): boolean =>
    extensionOf(file.path) ? isNamedAsCode(file.path) : file.isScript;
  return {
    name: detached(name),
    description: detached(description),
    whenToUse: typeof whenToUse === 'string' ? detached(whenToUse) : '',
    commandOnly: skill.commandOnly,
    hiddenFromCodex: hidesFromCodex(skill.file('agents/openai.yaml')?.text),
    hosts: skill.loading.verdicts,
    causes: skill.loading.causes.map(({ message, help, effects }) => ({
      message: detached(message),
      help: detached(help),
      effects,
    })),
    tokens: { listing: estimateTokens(`${name} ${description}`), body: bodyTokensOf(entry) },
    scripts: skill.ownFiles.filter(isScript).map((file) => file.path),
  };
}

/** What is kept of a skill once its files are let go. */
export interface SkillFacts extends Omit<Listable, 'file'> {
  /** Why a host does not simply load it, whatever the policy makes of that. */
  causes: Pick<Cause, 'message' | 'help' | 'effects'>[];
  /** Estimates: the name and description, which are always loaded, and the body, which is loaded on use. */
  tokens: { listing: number; body: number };
  /** Script files, from the skill's folder. */
  scripts: string[];
}

/** A skill as rules across skills see it. */
export interface LibrarySkill extends SkillFacts {
  location: SkillLocation;
  placement: Placement;
  /** From the working directory, for messages. */
  displayPath: string;
  /** Reads the skill again, which costs a parse: for reporting, not for comparing. */
  open(): Skill;
}
