import fs from 'node:fs';
import { removeApprovals, setHidden } from '../../approval/user-library/edits.ts';
import { showPlace } from '../../cli/show-place.ts';
import { parseFrontmatter } from '../../syntax/frontmatter.ts';
import { SkillLintError } from '../../util/errors.ts';
import { visible } from '../../util/escape.ts';
import { childOf } from '../../util/paths.ts';
import { describeFailure, type Standing } from '../catalog.ts';
import { skillPathOf } from '../roots.ts';
import { reviewOne } from './approve.ts';
import { askPath, type Desk, update } from './desk.ts';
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
async function edit(desk: Desk, title: string, draft: string, save: (text: string) => string): Promise<void> {
  // The editor would pass a control character on to the terminal.
  if (/[^\P{Cc}\t\r\n]/u.test(draft)) throw new SkillLintError('The text has control characters. Use another editor.');
  const text = await desk.ui.editor(visible(title), draft);
  if (text !== undefined) await saveOrEdit(desk, `${text.trimEnd()}\n`, save);
}

async function saveOrEdit(desk: Desk, text: string, save: (text: string) => string): Promise<void> {
  let page: string;
  try {
    page = save(text);
  } catch (error) {
    return edit(desk, describeFailure(error), text, save);
  }
  await openSkill(desk, page);
}

function adder(desk: Desk, bundled?: Bundled): (text: string) => string {
  return (text) => {
    const page = addToStore(storeOf(desk.catalog), text, bundled);
    // Writing the library is what makes the catalog look in the roots again.
    update(desk, (library) => setHidden(library, skillPathOf(page), false));
    return page;
  };
}

export const writeSkill = (desk: Desk): Promise<void> => edit(desk, 'New skill', EMPTY_FRONTMATTER, adder(desk));

async function choosePage({ ui }: Desk, { folder, files }: Bundled): Promise<string | undefined> {
  if (files.includes('SKILL.md')) return 'SKILL.md';
  const pages = files.filter((file) => /\.md$/i.test(file));
  if (pages.length === 0) throw new SkillLintError(`${showPlace(folder)} has no Markdown file.`);
  const shown = pages.map(visible);
  return pages[shown.indexOf((await ui.select('There is no SKILL.md. Which file is the skill?', shown)) ?? '')];
}

export async function importSkill(desk: Desk): Promise<void> {
  const path = await askPath(desk, 'Which .md file or folder is to be copied into the store?');
  if (path === undefined) return;
  const all = fs.statSync(path).isDirectory() ? listToImport(path) : undefined;
  if (!all && !/\.md$/i.test(path)) throw new SkillLintError(`${showPlace(path)} is not a .md file or a folder.`);
  const chosen = all && (await choosePage(desk, all));
  if (all && !chosen) return;
  const text = readSkillText(chosen ? childOf(path, chosen) : path);
  const bundled = all && { ...all, files: all.files.filter((file) => file !== chosen) };
  await saveOrEdit(
    desk,
    parseFrontmatter(text).state === 'none' ? EMPTY_FRONTMATTER + text : text,
    adder(desk, bundled),
  );
}

function editSkill(desk: Desk, page: string): Promise<void> {
  let known = readSkillText(page);
  return edit(desk, showPlace(page), known, (text) => {
    const before = known;
    known = readSkillText(page);
    if (known !== before) throw new SkillLintError('The file changed while you edited it. Save again to replace it.');
    saveInStore(storeOf(desk.catalog), page, text);
    return page;
  });
}

async function removeSkill(desk: Desk, { page, real }: Standing): Promise<void> {
  const path = skillPathOf(page);
  if (!(await desk.ui.confirm('Delete this skill?', visible(`${showPlace(path)} will be deleted.`)))) return;
  deleteFromStore(storeOf(desk.catalog), path);
  if (real !== path) return;
  update(desk, (library) => {
    const own = library.approvals.filter((approval) => approval.path === path);
    removeApprovals(library, own);
    setHidden(library, path, false);
  });
}

export async function openSkill(desk: Desk, page: string): Promise<void> {
  const store = storeOf(desk.catalog);
  const key = await reviewOne(desk, page, {
    ...(isInStore(store, page) && { e: 'edit' }),
    ...(isInStore(store, skillPathOf(page)) && { d: 'delete' }),
  });
  if (key === 'e') await editSkill(desk, page);
  if (key === 'd') await removeSkill(desk, desk.catalog.verify(page).standing);
}
