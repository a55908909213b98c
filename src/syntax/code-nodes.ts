import type { Node } from '@babel/types';

/**
 * A node of tree-sitter-python's grammar, whose src/node-types.json lists the types and their fields. Comments are left
 * out, and so are keywords and punctuation unless they fill a field, as an `operator` does.
 */
export interface PythonNode {
  type: string;
  start: number;
  end: number;
  /** Its place in its parent, such as `function` or `arguments` in a `call`. */
  field: string | undefined;
  parent: PythonNode | undefined;
  children: readonly PythonNode[];
}

/** A node of Babel's tree, with a link to its parent. The root is the `Program`. */
export type JavaScriptNode = Node & { start: number; end: number; parent: JavaScriptNode | undefined };
