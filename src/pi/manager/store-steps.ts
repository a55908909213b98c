import fs from 'node:fs';
import { removeApprovals, setHidden } from '../../approval/user-library/edits.ts';
import { showPlace } from '../../cli/show-place.ts';
import { parseFrontmatter } from '../../syntax/frontmatter.ts';
import { SkillLintError } from '../../util/errors.ts';
import { visible } from '../../util/escape.ts';
import { childOf } from '../../util/paths.ts';
import { describeFailure, type JudgedSkill } from '../catalog.ts';
import { skillPathOf } from '../roots.ts';
import { reviewOne } from './approve.ts';
import { askPath, type ManagerContext, update } from './context.ts';
import { storeOf } from './overview.ts';
import {
  addToStore,
  type Bundled,
  deleteFromStore,
  isInStore,
  listToImport,
  readSkillText,
  saveInStore,
} from './store.ts';

const EMPTY_FRONTMATTER = '---\nname: \ndescription: \n---\n\n';

/** Opens the editor until `save` takes the text or the user gives up, so that a refusal loses nothing that they typed. */
async function edit(
  manager: ManagerContext,
  title: string,
  draft: string,
  save: (text: string) => string,
): Promise<void> {
  // The editor would pass a control character on to the terminal.
  if (/[^\P{Cc}\t\r\n]/u.test(draft)) throw new SkillLintError('The text has control characters. Use another editor.');
  const text = await manager.ui.editor(visible(title), draft);
  if (text !== undefined) await saveOrEdit(manager, `${text.trimEnd()}\n`, save);
}

async function saveOrEdit(manager: ManagerContext, text: string, save: (text: string) => string): Promise<void> {
  let page: string;
  try {
    page = save(text);
  } catch (error) {
    return edit(manager, describeFailure(error), text, save);
  }
  await openSkill(manager, page);
}

function adder(manager: ManagerContext, bundled?: Bundled): (text: string) => string {
  return (text) => {
    const page = addToStore(storeOf(manager.catalog), text, bundled);
    // Writing the library is what makes the catalog look in the roots again.
    update(manager, (library) => setHidden(library, skillPathOf(page), false));
    return page;
  };
}

export const writeSkill = (manager: ManagerContext): Promise<void> =>
  edit(manager, 'New skill', EMPTY_FRONTMATTER, adder(manager));

async function choosePage({ ui }: ManagerContext, { folder, files }: Bundled): Promise<string | undefined> {
  if (files.includes('SKILL.md')) return 'SKILL.md';
  const pages = files.filter((file) => /\.md$/i.test(file));
  if (pages.length === 0) throw new SkillLintError(`${showPlace(folder)} has no Markdown file.`);
  const shown = pages.map(visible);
  return pages[shown.indexOf((await ui.select('There is no SKILL.md. Which file is the skill?', shown)) ?? '')];
}

export async function importSkill(manager: ManagerContext): Promise<void> {
  const path = await askPath(manager, 'Which .md file or folder is to be copied into the store?');
  if (path === undefined) return;
  const all = fs.statSync(path).isDirectory() ? listToImport(path) : undefined;
  if (!all && !/\.md$/i.test(path)) throw new SkillLintError(`${showPlace(path)} is not a .md file or a folder.`);
  const chosen = all && (await choosePage(manager, all));
  if (all && !chosen) return;
  const text = readSkillText(chosen ? childOf(path, chosen) : path);
  const bundled = all && { ...all, files: all.files.filter((file) => file !== chosen) };
  await saveOrEdit(
    manager,
    parseFrontmatter(text).state === 'none' ? EMPTY_FRONTMATTER + text : text,
    adder(manager, bundled),
  );
}

function editSkill(manager: ManagerContext, page: string): Promise<void> {
  let known = readSkillText(page);
  return edit(manager, showPlace(page), known, (text) => {
    const before = known;
    known = readSkillText(page);
    if (known !== before) throw new SkillLintError('The file changed while you edited it. Save again to replace it.');
    saveInStore(storeOf(manager.catalog), page, text);
    return page;
  });
}

async function removeSkill(manager: ManagerContext, { page, real }: JudgedSkill): Promise<void> {
  const path = skillPathOf(page);
  if (!(await manager.ui.confirm('Delete this skill?', visible(`${showPlace(path)} will be deleted.`)))) return;
  deleteFromStore(storeOf(manager.catalog), path);
  if (real !== path) return;
  update(manager, (library) => {
    const own = library.approvals.filter((approval) => approval.path === path);
    removeApprovals(library, own);
    setHidden(library, path, false);
  });
}

export async function openSkill(manager: ManagerContext, page: string): Promise<void> {
  const store = storeOf(manager.catalog);
  const key = await reviewOne(manager, page, {
    ...(isInStore(store, page) && { e: 'edit' }),
    ...(isInStore(store, skillPathOf(page)) && { d: 'delete' }),
  });
  if (key === 'e') await editSkill(manager, page);
  if (key === 'd') await removeSkill(manager, manager.catalog.verify(page).skill);
}
