// The screens on which skills are approved. What is recorded is the bytes that were checked, whatever the disk has by then.

import { addApprovals, setHidden } from '../../approval/user-library/edits.ts';
import { isPending } from '../../approval/user-library/guard.ts';
import { showPlace } from '../../cli/show-place.ts';
import { visible } from '../../util/escape.ts';
import { plural } from '../../util/wording.ts';
import { type ManagerContext, update } from './context.ts';
import type { Root } from './overview.ts';
import type { Checked } from './review.ts';
import type { TreeView } from './screens.ts';
import { leavesOf, markOf, START, type TreeNode } from './tree.ts';

const FORCE = 'Approve it anyway';

const linter = () => require('./review.ts') as typeof import('./review.ts');

function check({ screens, catalog }: ManagerContext, pages: readonly string[]): Promise<Checked[] | undefined> {
  const skills = catalog.judgeAll(pages);
  return screens.progress('Checking', skills, linter().createChecker());
}

function approve(manager: ManagerContext, chosen: readonly Checked[]): void {
  const approvals = new Set(chosen.flatMap(({ reviews }) => reviews.map(({ approval }) => approval)));
  update(manager, (library) => {
    addApprovals(library, [...approvals]);
    for (const { skill } of chosen) setHidden(library, skill.real, false);
  });
}

/** Shows one skill as it is now, and lets the user approve it. Gives the key of another action, if they choose one. */
export async function reviewOne(
  manager: ManagerContext,
  page: string,
  actions: Record<string, string> = {},
): Promise<string> {
  // A list goes by the times of files, and this must go by their bytes.
  manager.catalog.verify(page);
  const [checked] = (await check(manager, [page])) ?? [];
  if (!checked) return 'escape';
  const { skill, reviews, objection } = checked;
  const offer = isPending(skill) && reviews.length > 0 ? { y: 'approve and expose' } : undefined;
  const key = await manager.screens.page(skill.name, linter().pageOf(checked), { ...offer, ...actions });
  if (key !== 'y') return key;
  // Pi's own question of yes or no starts on yes.
  const answer = objection && (await manager.ui.select(visible(`Take care: ${objection}.`), ['Cancel', FORCE]));
  if (!objection || answer === FORCE) approve(manager, [checked]);
  return key;
}

function summaryOf({ skill, reviews }: Checked): string {
  const count = reviews.flatMap(({ findings }) => findings).length;
  const packaged = reviews.some(({ approval }) => approval.package) ? ', with its package' : '';
  return `${skill.state}${packaged}, ${count > 0 ? plural(count, 'finding') : 'no findings'}`;
}

/** Checks the skills that await approval, shows what was found and rejected, and asks which to expose. */
export async function reviewMany(
  manager: ManagerContext,
  { path, skills, rejected }: Pick<Root, 'path' | 'skills' | 'rejected'>,
  startsTicked: boolean,
): Promise<void> {
  const checked = await check(
    manager,
    skills.filter(isPending).map(({ page }) => page),
  );
  if (!checked) return;
  type Node = TreeNode<Checked | undefined>;
  const nodeOf = (each: Checked): Node => ({ id: each.skill.page, label: each.skill.name, value: each });
  const found = checked
    .filter(({ objection }) => !objection)
    .map((each): Node => ({ ...nodeOf(each), note: summaryOf(each), mark: startsTicked ? 'on' : 'off' }));
  const refused = [
    ...checked.flatMap((each) => (each.objection ? { ...nodeOf(each), note: each.objection } : [])),
    ...rejected.map((each) => ({
      id: `\0${each.path}`,
      label: showPlace(each.path),
      note: each.why,
      value: undefined,
    })),
  ].map((node) => ({ ...node, warns: true }));
  const group = (label: string, children: Node[]): Node => ({
    id: label,
    label: `${label} (${children.length})`,
    children,
    value: undefined,
  });
  const view: TreeView<Checked | undefined> = {
    title: `Scan of ${showPlace(path)}: ${plural(skills.length, 'skill')}, ${skills.length - checked.length} already approved`,
    hints: ['space tick · enter read · y approve and expose those ticked · / filter · esc cancel'],
    nodes: [group('Found', found), group('Rejected', refused)],
    state: START,
    keys: ['enter', 'y'],
    toggle(node) {
      const mark = markOf(node) === 'on' ? 'off' : 'on';
      for (const leaf of leavesOf(node)) leaf.mark &&= mark;
      return true;
    },
  };
  for (;;) {
    const { key, node } = await manager.screens.tree(view);
    const chosen = found.flatMap(({ mark, value }) => (mark === 'on' && value) || []);
    if (key === 'y' && chosen.length > 0) approve(manager, chosen);
    if (key !== 'enter') return;
    if (node?.value) await manager.screens.page(node.label, linter().pageOf(node.value), {});
  }
}
