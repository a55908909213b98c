import { assertValid, assertVersion, parseJson, readText } from '../../config/data-file.ts';
import { isLegacy } from '../../config/fingerprints.ts';
import { groupOf } from '../../config/policy.ts';
import type { BaselineEntry } from '../../config/types.ts';
import type { Tree } from '../../fs/tree.ts';
import { sha256 } from '../../util/hash.ts';
import { LIMITS } from '../../util/limits.ts';
import { groupBy } from '../../util/memo.ts';
import { absolute, isWithin, parentOf, relative } from '../../util/paths.ts';
import { bytewise } from '../../util/wording.ts';
import { occurrencesOf, type RawFinding } from '../findings.ts';
import type { Skipped } from '../result.ts';
import type { Workspace } from '../workspace.ts';
import { postdates } from './history.ts';
import { identityOf, type KnownSkill, movedEntries } from './moves.ts';

function legacyFingerprintOf({ rule, message, excerpt }: RawFinding): string {
  const what = message.replace(/\d[\d,.]*/g, '0');
  return sha256([rule, what, excerpt?.text.trim() ?? ''].join('\n')).slice(0, 16);
}

const keyOf = ({ file, rule, fingerprint }: Omit<BaselineEntry, 'count'>): string => `${file}\0${rule}\0${fingerprint}`;

/** The findings that a library had when it adopted the gate. Each entry excuses as many occurrences as it counts. */
export class Baseline {
  readonly file: string;
  #entries: readonly BaselineEntry[];
  readonly #used = new Map<BaselineEntry, number>();
  readonly #isKnownNew: ReturnType<typeof postdates> | undefined;
  #lackedHistory = false;

  constructor(file: string, entries: readonly BaselineEntry[], isKnownNew?: ReturnType<typeof postdates>) {
    this.#isKnownNew = isKnownNew;
    this.file = file;
    this.#entries = distinct(entries);
  }

  /** The same baseline with none of its entries used. */
  copy(): Baseline {
    return new Baseline(this.file, this.#entries, this.#isKnownNew);
  }

  get entries(): readonly BaselineEntry[] {
    return this.#entries;
  }

  get skipped(): Skipped[] {
    const why =
      'this shallow clone lacks the history to tell their findings from newer ones of the same rule and file; run `skill-lint --update-baseline` in a full clone';
    return this.#lackedHistory ? [{ what: 'Old baseline entries', why }] : [];
  }

  /** The entries that would excuse these findings, whose paths are absolute. */
  entriesFor(findings: readonly RawFinding[], skills: readonly KnownSkill[]): BaselineEntry[] {
    const identities = new Map(skills.map((skill) => [skill.location.path, identityOf(skill)]));
    const entries = findings.flatMap(occurrencesOf).map(({ file, rule, fingerprint, skill }) => ({
      file: this.#nameOf(file),
      rule,
      fingerprint,
      count: 1,
      skill: identities.get(skill ?? ''),
    }));
    return [...groupBy(entries, keyOf).values()].map((same) => ({ ...(same[0] as BaselineEntry), count: same.length }));
  }

  /** Gives the entries of each skill that was moved or renamed its new path. */
  follow(findings: readonly RawFinding[], skills: readonly KnownSkill[], tree: Tree): void {
    const paths = new Map(this.#entries.map((entry) => [entry, this.pathOf(entry)]));
    const moved = movedEntries(paths, findings, skills, tree, (each) => [each.fingerprint, legacyFingerprintOf(each)]);
    this.#entries = this.#entries.map((entry) => {
      const path = moved.get(entry);
      return path === undefined ? entry : { ...entry, file: this.#nameOf(path) };
    });
  }

  /** The findings that are not excused, each with the first of its occurrences that is new. */
  unexcused(findings: readonly RawFinding[]): Map<RawFinding, RawFinding> {
    const exact = groupBy(this.#entries, keyOf);
    const legacy = groupBy(this.#entries.filter(isLegacy), (entry) => keyOf({ ...entry, fingerprint: '' }));
    const key = ({ file, rule }: RawFinding, fingerprint: string): string =>
      keyOf({ file: this.#nameOf(file), rule, fingerprint });
    const left = new Map<RawFinding, RawFinding>();
    for (const finding of findings) {
      const [fresh] = occurrencesOf(finding).filter((each) => !this.#use(exact.get(key(each, each.fingerprint))));
      const isRecorded = legacy.size > 0 && fresh && this.#use(exact.get(key(finding, legacyFingerprintOf(finding))));
      if (fresh && !isRecorded) left.set(finding, fresh);
    }
    // A message that was since reworded cannot be told from its hash, so what is left goes by file and rule.
    for (const finding of left.keys()) {
      const spare = legacy.get(key(finding, ''))?.filter((entry) => this.isStale(entry));
      if (!spare?.length) continue;
      const isNew = this.#isKnownNew ? this.#isKnownNew(finding) : false;
      // The policy rules keep the wording of 0.1.0, so there another hash is another finding.
      if (isNew ?? groupOf(finding.rule) === 'policy') continue;
      this.#lackedHistory ||= isNew === undefined;
      this.#use(spare);
      left.delete(finding);
    }
    return left;
  }

  isStale(entry: BaselineEntry): boolean {
    return (this.#used.get(entry) ?? 0) < entry.count;
  }

  pathOf(entry: BaselineEntry): string {
    return absolute(parentOf(this.file), entry.file);
  }

  #use(entries: readonly BaselineEntry[] | undefined): boolean {
    const entry = entries?.find((each) => this.isStale(each));
    if (entry) this.#used.set(entry, (this.#used.get(entry) ?? 0) + 1);
    return entry !== undefined;
  }

  #nameOf(file: string): string {
    return relative(parentOf(this.file), file).normalize();
  }
}

/** A merge can leave an entry in the file twice. */
const distinct = (entries: readonly BaselineEntry[]): BaselineEntry[] => [
  ...new Map(entries.map((entry) => [keyOf(entry), entry])).values(),
];

export function readBaseline(project: Workspace, mustExist: boolean): Baseline | undefined {
  const { baselineFile: file, repository } = project;
  if (file === undefined) return undefined;
  const tree = repository && isWithin(repository.root, file) ? project.policyTree : project.disk;
  if (!mustExist && !tree.kindOf(file)) return undefined;
  const label = relative(project.cwd, file);
  const help = 'Restore it from git, or delete it and run `skill-lint --update-baseline`.';
  const text = readText(tree, file, label, LIMITS.recordBytes);
  const data = parseJson(text, label, help);
  assertVersion(data, label);
  const { findings } = assertValid<{ findings: BaselineEntry[] }>('baseline', data, label, help);
  const isTracked = repository && isWithin(repository.root, file);
  return new Baseline(file, findings, isTracked ? postdates(repository, { file, text }) : undefined);
}

/** One entry a line, sorted, so that branches merge. */
export function serializeBaseline(entries: readonly BaselineEntry[]): string {
  const lines = distinct(entries)
    .toSorted((a, b) => bytewise(keyOf(a), keyOf(b)))
    .map((entry) => `\n    ${JSON.stringify(entry)}`);
  return `{\n  "version": 1,\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
