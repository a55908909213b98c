import { distance } from 'fastest-levenshtein';

/** What Claude Code fills in, in the text of a skill. */
export const CLAUDE_VARIABLES = [
  'CLAUDE_SKILL_DIR',
  'CLAUDE_PROJECT_DIR',
  'CLAUDE_PLUGIN_ROOT',
  'CLAUDE_PLUGIN_DATA',
  'CLAUDE_SESSION_ID',
  'CLAUDE_EFFORT',
];

const FOLDER_OF = /^CLAUDE_(?:CODE_)?(SKILL|PLUGIN|PROJECT)S?_(?:DIR|DIRECTORY|ROOT|HOME|PATH|FOLDER|BASE)(?:_DIR)?$/;

/** The variable of Claude Code that a name was meant to be, if it is a look-alike of one. */
export function misspeltVariable(name: string): string | undefined {
  if (!name.startsWith('CLAU') || CLAUDE_VARIABLES.includes(name)) return undefined;
  const owner = FOLDER_OF.exec(name)?.[1];
  if (owner) return CLAUDE_VARIABLES.find((variable) => variable.includes(owner));
  // Claude Code has many more variables for its own settings, and a slip is within two letters.
  return CLAUDE_VARIABLES.find((variable) => distance(name, variable) <= 2);
}
