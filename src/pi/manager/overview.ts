// Arranges the roots and their skills as the manager's tree.
import fs from 'node:fs';
import { storeFolderOf } from '../../approval/user-library/file.ts';
import { showPlace } from '../../cli/show-place.ts';
import { placeOfFile } from '../../config/project-of-file.ts';
import { groupBy } from '../../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf, relative } from '../../util/paths.ts';
import { bytewise } from '../../util/wording.ts';
import type { Catalog, JudgedSkill } from '../catalog.ts';
import { rootsOfPi, type Scan, scanRoot, skillPathOf } from '../roots.ts';
import type { TreeNode } from './tree.ts';

export interface Root {
  path: string;
  kind: 'store' | 'pi' | 'added';
  enabled: boolean;
  skills: JudgedSkill[];
  rejected: Scan['rejected'];
}

/** A root, a group in it, or a skill. */
export type Item = { root: Root; isRoot?: true; skill?: JudgedSkill };

export interface Surroundings {
  catalog: Catalog;
  cwd: string;
  /** The skills that Pi found. */
  native: readonly string[];
  canFilter: boolean;
}

const KIND_NOTES = { store: 'your store', pi: 'found by Pi', added: 'added by you' };

export const storeOf = (catalog: Catalog): string => placeOfFile(storeFolderOf(catalog.file));

/** Pi also takes skills from packages, its settings and `--skill`. */
function rootOfStray({ real, packageRoots }: JudgedSkill): string {
  return packageRoots[0] ?? (nameOf(parentOf(real)) === 'skills' ? parentOf(real) : real);
}

export function rootsOf({ catalog, cwd, native }: Surroundings): Root[] {
  const store = storeOf(catalog);
  const own = new Map(catalog.library.roots.map(({ path, enabled }) => [path, enabled]));
  const pis = rootsOfPi(cwd).filter((path) => fs.existsSync(path));
  const scans = new Map([...new Set([store, ...pis, ...own.keys()])].map((path) => [path, scanRoot(path)]));
  const innermostFirst = [...scans.keys()].sort((a, b) => b.length - a.length);
  const scanned = catalog.judgeAll([...new Set([...scans.values()].flatMap(({ pages }) => pages))]);
  const seen = new Set(scanned.map(({ real }) => real));
  const found = catalog.judgeAll(native);
  const strays = found.filter(({ real }) => !seen.has(real));
  const rootOf = (skill: JudgedSkill): string =>
    innermostFirst.find((root) => isWithin(root, skill.page)) ?? rootOfStray(skill);
  const skills = groupBy([...scanned, ...strays], rootOf);
  // A root of Pi's is in the library only while it is disabled.
  const isPis = (path: string): boolean =>
    pis.includes(path) || !own.has(path) || (!own.get(path) && found.some((skill) => rootOfStray(skill) === path));
  return [...new Set([...scans.keys(), ...skills.keys()])].map((path) => ({
    path,
    kind: path === store ? 'store' : isPis(path) ? 'pi' : 'added',
    enabled: own.get(path) ?? true,
    skills: skills.get(path) ?? [],
    rejected: path === store && !fs.existsSync(path) ? [] : (scans.get(path)?.rejected ?? []),
  }));
}

export function treeOf(surroundings: Surroundings): TreeNode<Item>[] {
  const { catalog, native, canFilter } = surroundings;
  const exposed = catalog.exposed(native);
  const loaded = new Set(catalog.judgeAll(native).map(({ real }) => real));

  const noteOf = ({ state, reason, name, real, commandOnly }: JudgedSkill): Pick<TreeNode<Item>, 'note' | 'warns'> => {
    if (state === 'hidden') return { note: state };
    if (state !== 'approved') return { note: state === 'unchecked' ? reason : state, warns: true };
    const winner = exposed.get(name);
    if (winner?.real === real) return { note: commandOnly ? 'command only' : undefined };
    return { note: winner ? `its name is taken by ${showPlace(winner.real)}` : 'Pi has not loaded it', warns: true };
  };

  const leafOf = (root: Root, skill: JudgedSkill): TreeNode<Item> => {
    const leaf = { id: skill.page, label: skill.name, value: { root, skill }, ...noteOf(skill) };
    if (canFilter || root.kind !== 'pi' || !loaded.has(skill.real))
      return { ...leaf, mark: skill.state === 'approved' ? 'on' : 'off' };
    return { ...leaf, mark: 'locked', note: `${skill.state}, live and locked` };
  };

  const levelOf = (root: Root, folder: string, skills: readonly JudgedSkill[]): TreeNode<Item>[] => {
    const groupOf = ({ page }: JudgedSkill): string => {
      const above = parentOf(skillPathOf(page));
      return above !== folder && isWithin(folder, above) ? (relative(folder, above).split('/')[0] as string) : '';
    };
    const groups = [...groupBy(skills, groupOf)].sort(([a], [b]) => bytewise(a, b));
    return groups.flatMap(([name, members]) => {
      if (name === '') return members.map((skill) => leafOf(root, skill));
      const path = childOf(folder, name);
      return {
        id: `${root.path}\0${path}`,
        label: `${name}/`,
        value: { root },
        children: levelOf(root, path, members),
      };
    });
  };

  return rootsOf(surroundings).map((root) => {
    const fault = root.rejected.find(({ path }) => path === root.path)?.why;
    const count = `${root.skills.filter(({ state }) => state === 'approved').length} of ${root.skills.length} exposed`;
    return {
      id: `${root.path}\0`,
      label: showPlace(root.path),
      note: `${KIND_NOTES[root.kind]}, ${fault ?? (root.enabled ? count : 'disabled')}`,
      warns: fault !== undefined || !root.enabled,
      value: { root, isRoot: true },
      children: levelOf(root, root.path, root.skills),
    };
  });
}
