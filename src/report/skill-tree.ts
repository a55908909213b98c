import type { Verdict } from '../hosts/names.ts';
import type { SkillFacts } from '../skills/facts.ts';
import { forLog } from '../util/escape.ts';
import { getOrCompute } from '../util/memo.ts';
import { formatNumber, plural } from '../util/wording.ts';
import { type Colors, widthOf } from './style.ts';

export interface Leaf extends Pick<SkillFacts, 'name' | 'tokens' | 'scripts'> {
  /** The folders down to the skill, and then its own. */
  segments: readonly string[];
  /** Whether the model is told of it, so that its listing is always loaded. */
  isListed: boolean;
  /** Escaped and coloured already. */
  marks: readonly string[];
}

interface Branch {
  leaf?: Leaf;
  children: Map<string, Branch>;
  skills: number;
  listing: number;
}

interface Row {
  guide: string;
  label: string;
  branch: Branch;
}

const HEADINGS = ['always', 'on use', 'scripts'];
const NUMBER_WIDTH = 9;
/** A longer name pushes its own row out, and not the whole table. */
const WIDEST_TREE = 56;
const LONGEST_NAME = 64;

export const TOKENS_LEGEND =
  'Token counts are estimates: "always" is the name and description, and "on use" is the body of SKILL.md.';

export function paintVerdict(colors: Colors, verdict: Verdict, text: string): string {
  const color = { loads: 'green', warns: 'yellow', degraded: 'yellow', drops: 'red', unknown: 'dim' } as const;
  return colors[color[verdict]](text);
}

function grow(leaves: readonly Leaf[]): Branch {
  const sprout = (): Branch => ({ children: new Map(), skills: 0, listing: 0 });
  const top = sprout();
  for (const leaf of leaves) {
    let branch = top;
    for (const segment of leaf.segments) {
      branch = getOrCompute(branch.children, segment, sprout);
      branch.skills++;
      branch.listing += leaf.isListed ? leaf.tokens.listing : 0;
    }
    branch.leaf = leaf;
  }
  return top;
}

/** `indent` is absent at the top, where folders stand on their own. */
function* rowsOf({ children }: Branch, indent?: string): Generator<Row> {
  let left = children.size;
  for (let [label, branch] of children) {
    // A folder that holds only another folder shares its row.
    while (!branch.leaf && branch.children.size === 1) {
      const [name, only] = branch.children.entries().next().value as [string, Branch];
      if (only.leaf) break;
      [label, branch] = [`${label}/${name}`, only];
    }
    const [guide, below] = --left > 0 ? ['├── ', '│   '] : ['└── ', '    '];
    yield { guide: indent === undefined ? '' : indent + guide, label, branch };
    yield* rowsOf(branch, indent === undefined ? '' : indent + below);
  }
}

/** The label, and what is said beside it. */
function titleOf({ label, branch: { leaf, skills } }: Row): [string, string] {
  if (!leaf) return [forLog(`${label}/`), ` ${plural(skills, 'skill')}`];
  const name = leaf.name.length > LONGEST_NAME ? `${leaf.name.slice(0, LONGEST_NAME)}…` : leaf.name;
  return [forLog(label), leaf.name === label.replace(/\.md$/, '') ? '' : ` (${forLog(name)})`];
}

/** Draws skills as a tree of their folders, with a column for each figure. */
export function drawTree(leaves: readonly Leaf[], colors: Colors): string[] {
  const rows = [...rowsOf(grow(leaves))].map((row) => {
    const [label, aside] = titleOf(row);
    return { ...row, label, aside, width: widthOf(row.guide + label + aside) };
  });
  const treeWidth = rows.reduce((widest, { width }) => (width > WIDEST_TREE ? widest : Math.max(widest, width)), 0);
  const columns = (cells: readonly string[], overhang = 0): string =>
    cells
      .map((cell, at) =>
        ` ${cell}`.padStart(NUMBER_WIDTH - Math.min(NUMBER_WIDTH, Math.max(0, overhang - at * NUMBER_WIDTH))),
      )
      .join('');
  const lines = rows.map(({ guide, label, aside, width, branch: { leaf, listing } }) => {
    const title = colors.dim(guide) + (leaf ? label : colors.bold(label)) + colors.dim(aside);
    const start = title + ' '.repeat(Math.max(0, treeWidth - width));
    if (!leaf) return start + colors.dim(columns([formatNumber(listing)], width - treeWidth));
    const figures = [leaf.isListed ? leaf.tokens.listing : 0, leaf.tokens.body, leaf.scripts.length];
    const cells = figures.map((figure) => (figure > 0 ? formatNumber(figure) : '-'));
    return [start + columns(cells, width - treeWidth), ...leaf.marks].join('  ');
  });
  return [colors.dim(' '.repeat(treeWidth) + columns(HEADINGS)), ...lines];
}
