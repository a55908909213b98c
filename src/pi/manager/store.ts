// The store holds the skills that the user writes or imports. It is the only place where the manager changes files.
import fs from 'node:fs';
import { Disk, realPath } from '../../fs/disk.ts';
import { makeFolder } from '../../fs/make-folder.ts';
import { temporaryBeside, writeAtomically } from '../../fs/write.ts';
import { SkillLintError } from '../../util/errors.ts';
import { formatBytes, LIMITS } from '../../util/limits.ts';
import { absolute, childOf, isWithin, parentOf } from '../../util/paths.ts';
import { formatNumber, quote } from '../../util/wording.ts';
import { headerIn } from '../roots.ts';

const NOT_IMPORTED = ['.git', 'node_modules', '__pycache__', '.DS_Store'];

/** The files that come with an imported skill, as paths from their folder. */
export interface Bundled {
  folder: string;
  files: string[];
}

/** Lists a folder to import. A link could bring in a file from anywhere, so it is refused. */
export function listToImport(folder: string): Bundled {
  const disk = new Disk();
  const files: string[] = [];
  let [entries, bytes] = [0, 0];
  const walk = (prefix: string): void => {
    for (const { name, kind } of disk.list(absolute(folder, prefix))) {
      if (NOT_IMPORTED.includes(name)) continue;
      if (kind !== 'folder' && kind !== 'file')
        throw new SkillLintError(`${quote(prefix + name, 200)} is a link or a special file, so nothing was imported.`);
      bytes += fs.lstatSync(absolute(folder, prefix, name)).size;
      if (++entries > LIMITS.filesPerSkill || bytes > LIMITS.sourceBytes)
        throw new SkillLintError(
          `${folder} has over ${formatNumber(LIMITS.filesPerSkill)} files or ${formatBytes(LIMITS.sourceBytes)}.`,
        );
      if (kind === 'folder') walk(`${prefix}${name}/`);
      else files.push(prefix + name);
    }
  };
  walk('');
  return { folder, files };
}

/** A skill's file as text. Throws where saving that text would not give the same bytes. */
export function readSkillText(file: string): string {
  const { bytes, whole } = new Disk().read(realPath(file), LIMITS.skillFileBytes);
  if (!whole) throw new SkillLintError(`${file} is over ${formatBytes(LIMITS.skillFileBytes)}.`);
  if (!Buffer.from(bytes.toString()).equals(bytes)) throw new SkillLintError(`${file} is not UTF-8 text.`);
  return bytes.toString();
}

/** Makes a skill, whole or not at all, in a folder of its name. Gives its file. */
export function addToStore(store: string, text: string, bundled?: Bundled): string {
  const { name, description } = headerIn(Buffer.from(text), '');
  if (!/^[a-z0-9][a-z0-9-]{0,63}$/.test(name))
    throw new SkillLintError('The frontmatter needs a name of up to 64 lower-case letters, digits and hyphens.');
  if (!description.trim()) throw new SkillLintError('The frontmatter needs a description.');
  const target = childOf(store, name);
  if (new Disk().kindOf(target))
    throw new SkillLintError(`The store already has a skill named ${quote(name)}. Choose another name.`);
  makeFolder(store, 0o700);
  const staged = temporaryBeside(store);
  try {
    makeFolder(staged);
    for (const file of bundled?.files ?? []) {
      makeFolder(parentOf(childOf(staged, file)));
      fs.copyFileSync(absolute(bundled?.folder ?? '', file), childOf(staged, file));
    }
    fs.writeFileSync(childOf(staged, 'SKILL.md'), text, { flag: 'wx' });
    fs.renameSync(staged, target);
  } finally {
    fs.rmSync(staged, { recursive: true, force: true });
  }
  return childOf(target, 'SKILL.md');
}

/** Whether the entry itself lies in the store, and is not merely reached through a link there. */
export function isInStore(store: string, path: string): boolean {
  return fs.existsSync(parentOf(path)) && isWithin(store, realPath(parentOf(path)));
}

function assertInStore(store: string, path: string): void {
  if (!isInStore(store, path)) throw new SkillLintError(`${path} is not in the store, so it is read-only.`);
}

export function saveInStore(store: string, page: string, text: string): void {
  assertInStore(store, page);
  writeAtomically(page, text);
}

/** Of a link, only the link is deleted. */
export function deleteFromStore(store: string, path: string): void {
  assertInStore(store, path);
  fs.rmSync(path, { recursive: true });
}
