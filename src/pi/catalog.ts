import { filesOf, placeKeyOf } from '../approval/user-library/approval.ts';
import { libraryFile, readLibrary, type UserLibrary } from '../approval/user-library/file.ts';
import { Guard, type Judgement } from '../approval/user-library/guard.ts';
import { resolveSubject } from '../approval/user-library/subject.ts';
import { readPage } from '../delivery/claude-code/session.ts';
import { Disk } from '../fs/disk.ts';
import { stampOf } from '../fs/stamp.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { visible } from '../util/escape.ts';
import { sha256 } from '../util/hash.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { getOrCompute, groupBy } from '../util/memo.ts';
import { absolute, nameOf, selfAndAncestors, toPosix } from '../util/paths.ts';
import { redact } from '../util/secrets.ts';
import { type Header, headerIn, scanRoot, skillPathOf } from './roots.ts';

/** A skill and its judgement. Its header comes from the approved bytes if it is approved, and is only for people if not. */
export interface JudgedSkill extends Header, Judgement {
  page: string;
  /** Its folder or lone file, with links resolved. */
  real: string;
  packageRoots: string[];
}

/** The library as it was when its file and the trusted locks last changed. */
interface Opened {
  stamp: string;
  library: UserLibrary;
  guard: Guard;
  /** All that the library and the locks say of the skill at a path, as one text. */
  recordOf(real: string): string;
}

function stampOrFault(path: string): string {
  try {
    return stampOf(path) ?? 'absent';
  } catch (error) {
    return reasonOf(error);
  }
}

function open(file: string): Opened {
  const own = stampOrFault(file);
  const library = readLibrary(file);
  const locks = library.trusted.map(stampOrFault).join();
  const common = JSON.stringify([locks, library.roots]);
  const hidden = new Set(library.hidden);
  const approvals = groupBy([...library.approvals, ...library.installs], ({ path }) => placeKeyOf(path));
  const records = new Map<string, string>();
  const recordOf = (real: string): string =>
    getOrCompute(records, real, () => JSON.stringify([common, hidden.has(real), approvals.get(placeKeyOf(real))]));
  return { stamp: own + locks, library, guard: new Guard(file), recordOf };
}

/** The files and folders whose change could alter a judgement. */
function pathsBehind({ page, real, approval }: JudgedSkill): string[] {
  const isOwn = approval && !approval.package && skillPathOf(page) !== page;
  const files = isOwn ? filesOf(approval).flatMap(({ path }) => selfAndAncestors(absolute(real, path), real)) : [];
  return [...new Set([page, skillPathOf(page), ...files])];
}

export function describeFailure(error: unknown): string {
  const help = error instanceof SkillLintError && error.help;
  return visible(redact(help ? `${reasonOf(error)} ${help}` : reasonOf(error)));
}

/** The skills that Pi found and those in the user's roots, and which of them may be used. */
export class Catalog {
  readonly file: string;
  #opened: Opened | undefined;
  #rootPages: string[] = [];
  readonly #judged = new Map<string, { skill: JudgedSkill; paths: string[]; stamp: string }>();

  constructor(file = libraryFile()) {
    this.file = file;
  }

  /** Throws if the library is damaged. */
  get library(): UserLibrary {
    return this.#current().library;
  }

  /** The user's roots, as the library last had them. */
  get roots(): string[] {
    return this.#opened?.library.roots.map(({ path }) => path) ?? [];
  }

  #current(): Opened {
    const known = this.#opened;
    if (known && known.stamp === stampOrFault(this.file) + known.library.trusted.map(stampOrFault).join()) return known;
    const opened = open(this.file);
    this.#rootPages = opened.library.roots.flatMap(({ path }) => scanRoot(path).pages);
    this.#opened = opened;
    return opened;
  }

  /** The file of every skill, Pi's first. While the library is damaged, the roots are those that it last had. */
  pages(native: readonly string[]): string[] {
    try {
      this.#current();
    } catch {
      // Judging any of these meets the same fault.
    }
    return [...new Set([...native.map(toPosix), ...this.#rootPages])];
  }

  /** Hashes every file of the skill now. `bytes` are the page's, and are the approved ones if the state says so. */
  verify(page: string): { skill: JudgedSkill; bytes: Buffer | undefined } {
    this.#judged.delete(page);
    return verify(this.#current().guard, page);
  }

  /** For a list, which is made at each prompt. A skill is hashed again only if its files or its record were touched. */
  judgeAll(pages: readonly string[]): JudgedSkill[] {
    const { guard, recordOf } = this.#current();
    const packages = new Map<string, string>();
    const stateOf = (root: string): string =>
      getOrCompute(packages, root, () => guard.judge({ path: root, packageRoot: root }).state);
    const stampFor = ({ real, packageRoots }: JudgedSkill, paths: readonly string[]): string =>
      `${recordOf(real)} ${packageRoots.map(stateOf)} ${paths.map(stampOrFault)}`;
    return pages.map((page) => {
      const known = this.#judged.get(page);
      if (known && known.stamp === stampFor(known.skill, known.paths)) return known.skill;
      const { skill } = verify(guard, page);
      const paths = pathsBehind(skill);
      if (skill.state !== 'unchecked') this.#judged.set(page, { skill, paths, stamp: stampFor(skill, paths) });
      return skill;
    });
  }

  /** The approved skills by name. Of two with one name the first is used, as in Pi. */
  exposed(native: readonly string[]): Map<string, JudgedSkill> {
    const approved = this.judgeAll(this.pages(native)).filter(({ state }) => state === 'approved');
    return new Map([...groupBy(approved, ({ name }) => name)].map(([name, [first]]) => [name, first as JudgedSkill]));
  }
}

function verify(guard: Guard, page: string): { skill: JudgedSkill; bytes: Buffer | undefined } {
  const path = skillPathOf(page);
  const bytes = readPage(page);
  const header = headerIn(bytes, page);
  try {
    const { path: real, packageRoots } = resolveSubject(new Disk(), { path });
    if (!bytes) throw new Error(`${nameOf(page)} cannot be read`);
    if (bytes.length > LIMITS.skillFileBytes) throw new Error(`it is over ${formatBytes(LIMITS.skillFileBytes)}`);
    if (!header.description.trim()) throw new Error('it has no description');
    const judgement = guard.judge({ path });
    const { state, approval } = judgement;
    // The guard reads the file for itself, and it may have been swapped in between.
    const digest = state === 'approved' && sha256(bytes);
    if (digest && !(approval && filesOf(approval).some((file) => file.sha256 === digest)))
      throw new Error('it changed while it was read');
    return { skill: { ...header, ...judgement, page, real, packageRoots }, bytes };
  } catch (error) {
    const reason = `cannot be used: ${reasonOf(error).replace(/\.$/, '')}`;
    return {
      skill: { ...header, state: 'unchecked', reason, drift: [], page, real: path, packageRoots: [] },
      bytes,
    };
  }
}

/** What the user or the model is told in place of a skill. */
export const refusalOf = ({ page, reason }: JudgedSkill): string =>
  visible(
    redact(`skill-lint refused ${skillPathOf(page)}: it ${reason}. The user can review it with /skills-manager.`),
  );

export const refusalAfter = (error: unknown): string => `skill-lint refuses every skill: ${describeFailure(error)}`;
