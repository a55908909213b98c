import type { WorkTree } from '../fs/work-tree.ts';
import { NPM_LOCKS } from '../skills/packages/reach/imports.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { childOf, nameOf, parentOf, selfAndAncestors } from '../util/paths.ts';

const DESKTOP_FILE = /^(?:\.DS_Store|Thumbs\.db)$/;
const TOOL_OUTPUT = /^(?:coverage|htmlcov|\.nyc_output|\.(?:pytest|mypy|ruff)_cache|\.tox)$/;
/** Not a script, and yet a program can load it as code. */
const LOADABLE = /\.(?:pyc|pth|so|dylib|dll|node|wasm|jar)$/i;
/** A node_modules folder, and the module in it if the path goes that far. */
const IN_NODE_MODULES = /^(.*?)\/node_modules(?=\/|$)(\/(?:@[^/]+\/)?[^/]+)?/;

/**
 * Gives a test of whether a path in a package was left by installing or using it, and so is no drift. Nothing that is
 * approved or that git tracks is a leftover. git is asked last, so that a clean copy never starts it.
 */
export function leftoverTest(
  git: WorkTree,
  approvedFiles: readonly string[],
): (path: string, isSwept: boolean) => boolean {
  const approved = new Set(approvedFiles.flatMap((file) => selfAndAncestors(file)));
  const isApproved = (path: string): boolean => approved.has(path.normalize());
  const has = (folder: string, name: string): boolean => git.kindOf(childOf(folder, name)) !== undefined;

  /** The approved package.json stands for what npm installs beside it. In a checkout, so does one for development. */
  function isInstalled(path: string): boolean {
    const [module, folder] = IN_NODE_MODULES.exec(path) ?? [];
    if (module === undefined || folder === undefined) {
      const beside = parentOf(path);
      return (
        NPM_LOCKS.includes(nameOf(path)) &&
        ((isApproved(`${beside}/package.json`) && has(beside, 'node_modules')) || git.isIgnored(path))
      );
    }
    const isVendored = isApproved(module) && !nameOf(module).startsWith('@');
    return (
      !isVendored && (isApproved(`${folder}/package.json`) || (has(folder, 'package.json') && git.isIgnored(path)))
    );
  }

  /** In a folder that is covered only as a whole, what counts is what could be run. */
  function isInert(path: string): boolean {
    const kind = git.kindOf(path);
    if (kind === 'folder')
      return (
        (/^\.?venv$/.test(nameOf(path)) && (has(path, 'pyvenv.cfg') || git.isIgnored(path))) ||
        (TOOL_OUTPUT.test(nameOf(path)) && git.isIgnored(path))
      );
    if (kind !== 'file' || LOADABLE.test(path) || !git.isIgnored(path)) return false;
    const file = new SourceFile(readContextFor(git), path, path, kind);
    return !file.isScript && !file.executable;
  }

  return (path, isSwept) =>
    !isApproved(path) &&
    ((DESKTOP_FILE.test(nameOf(path)) && git.kindOf(path) === 'file') ||
      isInstalled(path) ||
      (isSwept && isInert(path))) &&
    !git.isTracked(path);
}
