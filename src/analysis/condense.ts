import type { Skill } from '../skills/skill.ts';
import { javascriptOf } from '../syntax/javascript.ts';
import { isBuilt, isTest } from './file-roles.ts';
import { behaviourOf, isTraced } from './flows/behaviour.ts';
import { mayHoldFlow } from './flows/index.ts';
import { scriptFactsOf } from './script-facts/index.ts';

/** What a run will ask about scripts. A wrong guess costs time, and changes no finding. */
export interface Needs {
  facts: boolean;
  flows: boolean;
  /** What every script does, whether or not it may hold a flow. */
  behaviour: boolean;
}

const MOST_BYTES_HELD = 512 * 1024;
const FACTS_OF_A_TREE = ['loads', 'moduleForms', 'prompts'] as const;

/**
 * Each rule goes through all the files, so every tree would be held until the last rule ends. Where there is much
 * JavaScript, this takes what the rules need from one file at a time, and lets its tree go.
 */
export function condense(skill: Skill, needs: Needs): void {
  if (!needs.facts && !needs.flows && !needs.behaviour) return;
  const files = skill.ownFiles.filter((file) => file.language === 'javascript' && file.hasText);
  if (files.reduce((sum, { size }) => sum + size, 0) <= MOST_BYTES_HELD) return;
  const authored = new Set(needs.facts ? skill.scripts.filter((file) => !isTest(file) && !isBuilt(file)) : []);
  for (const file of files) {
    const traces = needs.behaviour || (needs.flows && mayHoldFlow(file));
    if (!traces && !authored.has(file)) continue;
    // A bundle is judged only if something runs it, but its facts cost far less than a second parse.
    const isBundle = needs.facts && file.size > MOST_BYTES_HELD;
    if (authored.has(file) || isBundle) for (const kind of FACTS_OF_A_TREE) scriptFactsOf(file)[kind];
    if (authored.has(file) && !skill.isPackage) scriptFactsOf(file).pathsOutsideSkill;
    if (traces && isTraced(file)) behaviourOf(file);
    javascriptOf(file).release();
  }
}
