// `/skills-manager`: the tree of roots and skills, and the step that each key starts.

import { setHidden } from '../../approval/user-library/edits.ts';
import { isPending } from '../../approval/user-library/guard.ts';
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
import { reviewMany } from './approve.ts';
import { type ManagerContext, update } from './context.ts';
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
function toggle(manager: ManagerContext, node: TreeNode<Item>): boolean {
  if (!node.value.root.enabled) throw new SkillLintError('The root is disabled. Press Enter on it to enable it.');
  const skills = skillsAt(node);
  if (skills.length === 0 && leavesOf(node).some(({ mark }) => mark === 'locked'))
    throw new SkillLintError(`This Pi cannot hide a skill that it found. Update to Pi ${FIRST_TO_FILTER} or later.`);
  const hides = skills.some(({ state }) => state === 'approved');
  const approved = skills.filter((skill) => !isPending(skill));
  if (approved.length > 0)
    update(manager, (library) => {
      for (const { real } of approved) setHidden(library, real, hides);
    });
  return hides || approved.length === skills.length;
}

async function step(manager: ManagerContext, key: string, node: TreeNode<Item> | undefined): Promise<void> {
  if (key === 'a') return addRoot(manager);
  if (key === 'n') return writeSkill(manager);
  if (key === 'i') return importSkill(manager);
  if (!node) return;
  const { root, isRoot, skill } = node.value;
  if (skill) return openSkill(manager, skill.page);
  if (key === 'enter' && isRoot) return openRoot(manager, root);
  return reviewMany(manager, { path: root.path, skills: skillsAt(node), rejected: [] }, key === ' ');
}

/** The approved skills that Pi must load by itself before they can be used. */
function loadedByPi(manager: ManagerContext): string[] {
  const roots = rootsOf(manager).filter(({ kind }) => kind === 'pi' || !manager.canFilter);
  return roots.flatMap(({ skills }) => skills.flatMap(({ state, real }) => (state === 'approved' ? real : [])));
}

async function browse(manager: ManagerContext): Promise<void> {
  const view: TreeView<Item> = {
    title: manager.canFilter ? 'Skills' : 'Skills: this Pi is too old to hide those that it finds',
    hints: HINTS,
    nodes: [],
    state: START,
    keys: ['enter', 'a', 'n', 'i'],
    toggle(node) {
      try {
        const isDone = toggle(manager, node);
        view.nodes = treeOf(manager);
        return isDone;
      } catch (error) {
        view.message = describeFailure(error);
        return true;
      }
    },
  };
  for (;;) {
    view.nodes = treeOf(manager);
    const { key, node } = await manager.screens.tree(view);
    if (key === 'escape') return;
    try {
      await step(manager, key, node);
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
  const manager = { catalog, cwd, native, canFilter: canFilter(toolkit), ui, screens: new Screens(ui, toolkit) };
  try {
    const before = loadedByPi(manager);
    await browse(manager);
    const after = loadedByPi(manager);
    const known = new Set([...before, ...catalog.judgeAll(native).map(({ real }) => real)]);
    if (after.some((real) => !known.has(real)) || (!manager.canFilter && `${after}` !== `${before}`))
      await context.reload();
  } catch (error) {
    tell(context, refusalAfter(error), 'error');
  }
}
