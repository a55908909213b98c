// A tree with checkboxes: its state, and what each key does to it. Nothing here draws or reads.

export type Mark = 'on' | 'off' | 'mixed' | 'locked';

export interface TreeNode<Value> {
  id: string;
  label: string;
  note?: string;
  /** The note needs the user's attention. */
  warns?: boolean;
  /** Only a leaf has one of its own. */
  mark?: Mark;
  children?: TreeNode<Value>[];
  value: Value;
}

export interface Row<Value> {
  node: TreeNode<Value>;
  depth: number;
  parent: string | undefined;
  isFolded: boolean;
}

export interface TreeState {
  /** The id of the chosen node, which outlives a change of the rows. */
  cursor?: string;
  folded: readonly string[];
  filter: string;
  isFiltering: boolean;
}

export const START: TreeState = { folded: [], filter: '', isFiltering: false };

export const leavesOf = <Value>(node: TreeNode<Value>): TreeNode<Value>[] => node.children?.flatMap(leavesOf) ?? [node];

export function markOf(node: TreeNode<unknown>): Mark | undefined {
  const marks = new Set(leavesOf(node).flatMap(({ mark }) => mark ?? []));
  return marks.size > 1 ? 'mixed' : [...marks][0];
}

/** What the filter keeps. A key that acts on a folder then acts only on what is shown of it. */
function matching<Value>(nodes: readonly TreeNode<Value>[], filter: string): TreeNode<Value>[] {
  return nodes.flatMap((node) => {
    if (!node.children) return `${node.label} ${node.note ?? ''}`.toLowerCase().includes(filter) ? node : [];
    const children = matching(node.children, filter);
    return children.length > 0 ? { ...node, children } : [];
  });
}

export function rowsOf<Value>(nodes: readonly TreeNode<Value>[], { folded, filter }: TreeState): Row<Value>[] {
  const rows = (level: readonly TreeNode<Value>[], depth: number, parent?: string): Row<Value>[] =>
    level.flatMap((node) => {
      const isFolded = !filter && folded.includes(node.id);
      return [{ node, depth, parent, isFolded }, ...rows(isFolded ? [] : (node.children ?? []), depth + 1, node.id)];
    });
  return rows(filter ? matching(nodes, filter.toLowerCase()) : nodes, 0);
}

export function cursorIn(rows: readonly Row<unknown>[], { cursor }: TreeState): number {
  return Math.max(
    0,
    rows.findIndex(({ node }) => node.id === cursor),
  );
}

/** Where a key leads from line `at`, if it is one that moves. */
export function moved(key: string, at: number, last: number, pageSize: number): number | undefined {
  const steps = new Map(
    Object.entries({ up: -1, down: 1, pageUp: -pageSize, pageDown: pageSize, home: -at, end: last }),
  );
  const step = steps.get(key);
  return step === undefined ? undefined : Math.max(0, Math.min(last, at + step));
}

function typed(state: TreeState, key: string): TreeState | undefined {
  if (key === 'enter') return { ...state, isFiltering: false };
  if (key === 'backspace') return { ...state, filter: [...state.filter].slice(0, -1).join('') };
  return [...key].length === 1 ? { ...state, filter: state.filter + key } : undefined;
}

/** The state after a key, which is a character or a name such as `down`. Nothing, if the key is not the tree's own. */
export function press(
  rows: readonly Row<unknown>[],
  state: TreeState,
  key: string,
  pageSize: number,
): TreeState | undefined {
  if (key === 'escape' && (state.isFiltering || state.filter)) return { ...state, filter: '', isFiltering: false };
  const filtered = state.isFiltering ? typed(state, key) : key === '/' && { ...state, isFiltering: true };
  if (filtered) return filtered;
  const at = cursorIn(rows, state);
  const to = moved(key, at, rows.length - 1, pageSize);
  if (to !== undefined) return { ...state, cursor: rows[to]?.node.id };
  const row = rows[at];
  if (!row) return undefined;
  const { id, children } = row.node;
  const unfolded = state.folded.filter((each) => each !== id);
  if (key === 'right') return { ...state, folded: unfolded };
  if (key !== 'left') return undefined;
  const folds = children?.length && !row.isFolded && !state.filter;
  return folds ? { ...state, folded: [...unfolded, id] } : { ...state, cursor: row.parent ?? id };
}
