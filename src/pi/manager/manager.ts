// `/skills-manager`: the tree of roots and skills, and the step that each key starts.
import { setHidden } from '../../approval/user-library/edits.ts';
import { SkillLintError } from '../../util/errors.ts';
import { type Catalog, describeFailure, refusalAfter } from '../catalog.ts';
import {
  type CommandContext,
  canFilter,
  FIRST_TO_FILTER,
  nativePagesOf,
  type Pi,
  type Toolkit,
  tell,
} from '../host.ts';
import { isPending, reviewMany } from './approve.ts';
import { type Desk, update } from './desk.ts';
import { type Item, rootsOf, treeOf } from './overview.ts';
import { addRoot, openRoot } from './root-steps.ts';
import { Screens, type TreeView } from './screens.ts';
import { importSkill, openSkill, writeSkill } from './store-steps.ts';
import { leavesOf, START, type TreeNode } from './tree.ts';

const HINTS = [
  'space expose or hide · enter open · ←→ fold · / filter',
  'a add a root · n new skill · i import · esc close',
];

const skillsAt = (node: TreeNode<Item>) =>
  leavesOf(node).flatMap(({ mark, value }) => (mark !== 'locked' && value.skill) || []);

/** Hides the skills if any is exposed, and otherwise exposes them. Says whether that is all, or some need a review. */
function toggle(desk: Desk, node: TreeNode<Item>): boolean {
  if (!node.value.root.enabled) throw new SkillLintError('The root is disabled. Press Enter on it to enable it.');
  const skills = skillsAt(node);
  if (skills.length === 0 && leavesOf(node).some(({ mark }) => mark === 'locked'))
    throw new SkillLintError(`This Pi cannot hide a skill that it found. Update to Pi ${FIRST_TO_FILTER} or later.`);
  const hides = skills.some(({ state }) => state === 'approved');
  const approved = skills.filter((skill) => !isPending(skill));
  if (approved.length > 0)
    update(desk, (library) => {
      for (const { real } of approved) setHidden(library, real, hides);
    });
  return hides || approved.length === skills.length;
}

async function step(desk: Desk, key: string, node: TreeNode<Item> | undefined): Promise<void> {
  if (key === 'a') return addRoot(desk);
  if (key === 'n') return writeSkill(desk);
  if (key === 'i') return importSkill(desk);
  if (!node) return;
  const { root, isRoot, skill } = node.value;
  if (skill) return openSkill(desk, skill.page);
  if (key === 'enter' && isRoot) return openRoot(desk, root);
  return reviewMany(desk, { path: root.path, skills: skillsAt(node), rejected: [] }, key === ' ');
}

/** The approved skills that Pi must load by itself before they can be used. */
function loadedByPi(desk: Desk): string[] {
  const roots = rootsOf(desk).filter(({ kind }) => kind === 'pi' || !desk.canFilter);
  return roots.flatMap(({ skills }) => skills.flatMap(({ state, real }) => (state === 'approved' ? real : [])));
}

async function browse(desk: Desk): Promise<void> {
  const view: TreeView<Item> = {
    title: desk.canFilter ? 'Skills' : 'Skills: this Pi is too old to hide those that it finds',
    hints: HINTS,
    nodes: [],
    state: START,
    keys: ['enter', 'a', 'n', 'i'],
    toggle(node) {
      try {
        const isDone = toggle(desk, node);
        view.nodes = treeOf(desk);
        return isDone;
      } catch (error) {
        view.message = describeFailure(error);
        return true;
      }
    },
  };
  for (;;) {
    view.nodes = treeOf(desk);
    const { key, node } = await desk.screens.tree(view);
    if (key === 'escape') return;
    try {
      await step(desk, key, node);
    } catch (error) {
      view.message = describeFailure(error);
    }
  }
}

export async function manage(pi: Pi, catalog: Catalog, toolkit: Toolkit, context: CommandContext): Promise<void> {
  const { ui, cwd, mode, hasUI } = context;
  if (mode ? mode !== 'tui' : !hasUI) {
    tell(context, '/skills-manager needs a terminal. Without one, use `skill-lint approve --global`.', 'warning');
    return;
  }
  const native = nativePagesOf(pi);
  const desk = { catalog, cwd, native, canFilter: canFilter(toolkit), ui, screens: new Screens(ui, toolkit) };
  try {
    const before = loadedByPi(desk);
    await browse(desk);
    const after = loadedByPi(desk);
    const known = new Set([...before, ...catalog.standings(native).map(({ real }) => real)]);
    if (after.some((real) => !known.has(real)) || (!desk.canFilter && `${after}` !== `${before}`))
      await context.reload();
  } catch (error) {
    tell(context, refusalAfter(error), 'error');
  }
}
