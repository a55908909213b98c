import fs from 'node:fs';
import { realPath, WholeFolder } from '../../fs/disk.ts';
import { looksLikeUrl, parseGitUrl, withoutCredentials } from '../../fs/git-url.ts';
import { MemoryTree } from '../../fs/memory-tree.ts';
import type { Tree } from '../../fs/tree.ts';
import { reasonOf, SkillLintError } from '../../util/errors.ts';
import { absolute, childOf, nameOf, parentOf } from '../../util/paths.ts';
import { quote } from '../../util/wording.ts';

/** What is inspected. */
export interface Source {
  kind: 'folder' | 'archive' | 'git';
  /** As the user wrote it, less any credentials. */
  location: string;
  commit?: string;
  tree: Tree;
  /** The folder in `tree` that an installer would copy from. */
  top: string;
  /** Where the paths of a report start. */
  base: string;
}

/** A skill at the top of an archive or a repository has the folder that unpacking or cloning would give it. */
const rootFor = (name: string): string => childOf(absolute('/skill-lint-source'), name);

async function openArchive(location: string, file: string): Promise<Source> {
  const files = await (await import('../../fs/read-zip.ts')).readZip(file);
  const root = rootFor(/^(\.*[^.].*)\.\w{1,20}$/s.exec(nameOf(absolute(location)))?.[1] ?? 'archive');
  return { kind: 'archive', location, tree: new MemoryTree(root, files), top: root, base: root };
}

async function openRepository(location: string, url: ReturnType<typeof parseGitUrl>): Promise<Source> {
  const { commit, folder, files } = await (await import('../../fs/fetch-commit.ts')).fetchCommit(url);
  const root = rootFor(url.name);
  const top = folder === undefined ? root : childOf(root, folder);
  return { kind: 'git', location, commit, tree: new MemoryTree(root, files), top, base: root };
}

export async function openSource(written: string): Promise<Source> {
  const location = withoutCredentials(written);
  const refuse = (error: unknown): never => {
    throw new SkillLintError(`Cannot inspect ${quote(location, 200)}: ${reasonOf(error)}.`);
  };
  if (!fs.existsSync(written)) {
    if (looksLikeUrl(written)) return openRepository(location, parseGitUrl(written)).catch(refuse);
    throw new SkillLintError(
      `The path ${quote(location, 200)} does not exist.`,
      'Name a folder, a .zip or .skill file, or a whole git URL such as https://example.com/team/skills.',
    );
  }
  const path = realPath(written);
  const tree = new WholeFolder();
  const isFolder = tree.kindOf(path) === 'folder';
  if (!isFolder && nameOf(absolute(written)) !== 'SKILL.md') return openArchive(location, path).catch(refuse);
  const top = isFolder ? path : realPath(parentOf(absolute(written)));
  return { kind: 'folder', location, tree, top, base: realPath('.') };
}
