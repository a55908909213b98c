import type { CodeTree, TreeNode } from '../../syntax/code-tree.ts';
import { getOrCompute } from '../../util/memo.ts';
import type { Span } from '../../util/span.ts';
import type { OutsidePath } from './types.ts';

/** How many levels below the skill's folder a path ends. Outside, it is the negative of the climb, and it is undefined if it is not known. */
export type Depth = number | undefined;

/** How one language builds paths. */
export interface PathSyntax<Node> {
  /** The words that stand for the script's own location. */
  anchors: readonly string[];
  /** The depth of a path that is built from the script's own location. */
  evaluate(node: Node, depthOf: (part: Node | undefined) => Depth): Depth;
  /** The variable that a node reads. */
  variableAt(node: Node): string | undefined;
  /** The variable that a node's value is given to. */
  assignedTo(node: Node): string | undefined;
  /** `probe` asks whether the path is there, or lists it among others. `tried` survives its absence. */
  roleOf(node: Node): 'probe' | 'tried' | 'needed';
}

/** Where a path ends, from a folder at `depth`. A part that is not known is taken to be one name. */
export function descend(depth: Depth, path: string | undefined): Depth {
  if (depth === undefined) return undefined;
  let reached = depth;
  for (const part of (path ?? 'name').split('/')) {
    if (part === '..') reached--;
    else if (reached >= 0 && part !== '' && part !== '.') reached++;
  }
  return reached;
}

const MOST_WORDS_SOUGHT = 50;

interface Climb {
  span: Span;
  levels: number;
  roles: Set<string>;
}

/** A path, and the climb out of the skill that it is built on. */
interface Value {
  depth: Depth;
  climb: Climb | undefined;
}

/** The paths that leave the skill and that the script cannot do without. */
export function climbsIn<Node extends TreeNode>(tree: CodeTree<Node>, syntax: PathSyntax<Node>): OutsidePath[] {
  const variables = new Map<string, Value>();
  const values = new Map<Node, Value>();
  const climbs: Climb[] = [];
  const evaluate = (node: Node): Value =>
    getOrCompute(values, node, () => {
      let climb: Climb | undefined;
      const depthOf = (part: Node | undefined): Depth => {
        const value = part && evaluate(part);
        climb ??= value?.climb;
        return value?.depth;
      };
      return variables.get(syntax.variableAt(node) ?? '') ?? { depth: syntax.evaluate(node, depthOf), climb };
    });
  // Only a node that holds an anchor, or a variable made from one, can be such a path. `next` is where the next may be.
  const words = [...syntax.anchors];
  const found: number[] = [];
  const nextFrom = (start: number): number => {
    for (const [at, word] of words.entries()) {
      if ((found[at] ?? -1) < start) found[at] = tree.code.text.indexOf(word, start) >>> 0;
    }
    return Math.min(...found);
  };
  let [doneTo, next] = [0, -1];
  for (const node of tree.nodes) {
    if (node.start < doneTo) continue;
    if (next < node.start && words.length <= MOST_WORDS_SOUGHT) next = nextFrom(node.start);
    if (next >= node.end) continue;
    let { depth, climb } = evaluate(node);
    if (depth === undefined) continue;
    doneTo = node.end;
    if (depth < 0 && !climb) {
      climb = { span: tree.spanOf(node), levels: 0, roles: new Set() };
      climbs.push(climb);
    }
    if (climb) climb.levels = Math.max(climb.levels, -depth);
    const name = syntax.assignedTo(node);
    if (name && !variables.has(name)) {
      words.push(name);
      next = -1;
    }
    if (name) variables.set(name, { depth, climb });
    else climb?.roles.add(syntax.roleOf(node));
  }
  const hasFallback = ({ roles }: Climb): boolean => roles.has('probe') || (roles.has('tried') && !roles.has('needed'));
  return climbs.filter((climb) => !hasFallback(climb)).map(({ span, levels }) => ({ ...span, levels }));
}
