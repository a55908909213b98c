import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { MODE_EXECUTABLE } from '../fs/git.ts';
import { type Content, resolveLinks } from '../fs/tree.ts';
import { WorkTree } from '../fs/work-tree.ts';
import { writeAtomically } from '../fs/write.ts';
import type { Fix, TextEdit } from '../rule.ts';
import { LIMITS } from '../util/limits.ts';
import { groupBy } from '../util/memo.ts';
import { parentOf, relative } from '../util/paths.ts';
import { applyEdits } from './edits.ts';
import type { RawFinding } from './findings.ts';
import { shownFindings } from './lint-result.ts';
import type { Run } from './pipeline.ts';
import { Session } from './session.ts';

/** One fix can uncover another, as removing a BOM does a shebang. */
const MOST_PASSES = 10;

interface FileFix {
  file: string;
  before: Content;
  after: Content;
  titles: string[];
}

/** Fixes whose edits neither overlap nor touch. The rest wait for the next pass. */
function compatible(fixes: readonly Fix[]): Fix[] {
  const taken: TextEdit[] = [];
  return fixes.filter(({ edits = [] }) => {
    const [start, end] = [edits[0]?.start ?? -1, edits.at(-1)?.end ?? -1];
    if (edits.length > 0 && taken.some((other) => start <= other.end && other.start <= end)) return false;
    if (edits.length > 0) taken.push({ start, end, text: '' });
    return true;
  });
}

function applyPass(run: Run, findings: readonly RawFinding[], fixed: Map<string, FileFix>): string[] {
  const changed: string[] = [];
  for (const [file, here] of groupBy(
    findings.filter(({ fix }) => fix),
    (finding) => finding.file,
  )) {
    const known = fixed.get(file);
    const current = known?.after ?? run.project.tree.read(file, LIMITS.textBytes);
    // Bytes that are not UTF-8 would not survive being decoded and written back.
    if (!current.whole || !isUtf8(current.bytes)) continue;
    const fixes = compatible(
      here.flatMap(({ fix }) => (fix ? { ...fix, edits: fix.edits?.toSorted((a, b) => a.start - b.start) } : [])),
    );
    const bytes = Buffer.from(
      applyEdits(
        current.bytes.toString(),
        fixes.flatMap(({ edits }) => edits ?? []),
      ),
    );
    const executable = current.executable || fixes.some((fix) => fix.makeExecutable);
    if (bytes.equals(current.bytes) && executable === current.executable) continue;
    const titles = [...(known?.titles ?? []), ...fixes.map(({ title }) => title)];
    fixed.set(file, {
      file,
      before: known?.before ?? current,
      after: { ...current, bytes, size: bytes.length, executable },
      titles,
    });
    changed.push(file);
  }
  return changed;
}

/** Works out every fix in memory. Nothing is written. */
export async function computeFixes(first: Run): Promise<FileFix[]> {
  const fixed = new Map<string, FileFix>();
  // ShellCheck offers no fix, so it is not asked again.
  const plan = { ...first.plan, shellcheck: { ...first.plan.shellcheck, mode: 'off' }, cacheFolder: undefined };
  const session = new Session(
    () => first.project,
    () => plan,
    first,
  );
  for (let [run, pass] = [first, 0]; pass < MOST_PASSES; pass++) {
    const changed = applyPass(run, shownFindings(run), fixed);
    if (changed.length === 0) break;
    for (const file of changed) session.setUnsaved(file, fixed.get(file)?.after);
    ({ run } = await session.lint());
  }
  return [...fixed.values()];
}

const withCrlf = (bytes: Buffer): Buffer => Buffer.from(bytes.toString().replace(/\r?\n/g, '\r\n'));

/** Writes one plan, and says why not if the file on disk is no longer what was linted. */
export function writeFix({ project }: Run, { file, before, after }: FileFix): string | undefined {
  const { disk } = project;
  if (resolveLinks(disk, file) !== file || disk.kindOf(file) !== 'file') return 'it is no longer a plain file';
  const onDisk = disk.read(file, 2 * LIMITS.textBytes).bytes;
  // Where git gave the file CRLF line ends, the rules saw LF, and the file must get them back.
  const convert = [(bytes: Buffer): Buffer => bytes, withCrlf].find((each) => each(before.bytes).equals(onDisk));
  if (!convert)
    return project.tree instanceof WorkTree
      ? 'it has mixed line ends, or changed meanwhile'
      : 'it has changes that are not staged';
  const { mode } = fs.lstatSync(file);
  const gainsBit = after.executable && !before.executable;
  writeAtomically(file, convert(after.bytes), gainsBit ? mode | ((mode & 0o444) >> 2) : mode);
  if (gainsBit) recordExecutable(file);
  return undefined;
}

/** Where git does not trust the file system's modes, as on Windows, the bit lives in the index alone. */
function recordExecutable(file: string): void {
  const git = new WorkTree([parentOf(file)]).checkoutOf(file)?.git;
  if (!git?.isOff('core.filemode', false)) return;
  const path = relative(git.root, file);
  const entry = git.entries([path]).get(file);
  if (entry) git.bytes(['update-index', '--cacheinfo', MODE_EXECUTABLE, entry.id, path], { readsWorkTree: true });
}
