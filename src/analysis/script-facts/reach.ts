import { getOrCompute } from '../../util/memo.ts';

/** What must hold for a branch to run: an option is given, a value is missing, or something that is not understood. */
export type Condition = { option: string } | 'missing-value' | undefined;

/** How control reaches a node, in one language. */
export interface Control<Node> {
  /** The conditions of the branches around a node, up to its function, nearest first. */
  conditionsOf(node: Node): Condition[];
  /** The function around a node. */
  functionOf(node: Node): Node | undefined;
  /** The places that name a function. */
  usesOf(definition: Node): readonly Node[];
}

const MOST_CALLS_FOLLOWED = 8;

/**
 * Gives a function that tells how a node is reached. Undefined means in any run. Otherwise one of the options in the
 * list must be given, and an empty list means only in place of a value that is missing.
 */
export function optionsNeededIn<Node>(control: Control<Node>): (node: Node) => string[] | undefined {
  const known = new Map<Node, string[] | undefined>();
  const neededFor = (node: Node, depth: number): string[] | undefined => {
    const conditions = control.conditionsOf(node);
    if (conditions.slice(0, 2).includes('missing-value')) return [];
    const gate = conditions.find((condition) => typeof condition === 'object');
    if (gate) return [gate.option];
    const around = control.functionOf(node);
    if (!around || depth > MOST_CALLS_FOLLOWED) return undefined;
    return getOrCompute(known, around, () => {
      // A function that calls itself adds no way in.
      known.set(around, []);
      const ways = control.usesOf(around).map((use) => neededFor(use, depth + 1));
      return ways.length === 0 || ways.includes(undefined) ? undefined : [...new Set(ways.flat() as string[])];
    });
  };
  return (node) => neededFor(node, 0);
}

/**
 * Gives a function that tells whether there is a way to a node with no branch on it. A function that nothing here names
 * is called from elsewhere.
 */
export function certaintyIn<Node>(control: Control<Node>): (node: Node) => boolean {
  const known = new Map<Node, boolean>();
  const isCertain = (node: Node, depth: number): boolean => {
    if (control.conditionsOf(node).length > 0) return false;
    const around = control.functionOf(node);
    if (!around) return true;
    if (depth > MOST_CALLS_FOLLOWED) return false;
    return getOrCompute(known, around, () => {
      known.set(around, false);
      const uses = control.usesOf(around);
      return uses.length === 0 || uses.some((use) => isCertain(use, depth + 1));
    });
  };
  return (node) => isCertain(node, 0);
}

/** The usual names of the object that holds a script's parsed options. */
export const HOLDS_OPTIONS = /^(?:args|argv|opts|options|flags|values)$/;
