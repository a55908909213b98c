import { assertValid, assertVersion, parseJson, readText } from '../config/data-file.ts';
import { sha256 } from '../hash.ts';
import { LIMITS } from '../limits.ts';
import { groupBy } from '../memo.ts';
import { absolute, isWithin, parentOf, relative } from '../paths.ts';
import { bytewise } from '../wording.ts';
import type { Project } from './project.ts';
import type { Finding } from './result.ts';

export interface BaselineEntry {
  /** From the baseline's folder. */
  file: string;
  rule: string;
  fingerprint: string;
  count: number;
}

/** Identifies a finding in its file by content: it survives moved lines, and sizes or counts that change. */
export function fingerprintOf({ rule, message, excerpt }: Finding): string {
  const what = message.replace(/\d[\d,.]*/g, '0');
  return sha256([rule, what, excerpt?.text.trim() ?? ''].join('\n')).slice(0, 16);
}

const keyOf = ({ file, rule, fingerprint }: Omit<BaselineEntry, 'count'>): string => `${file}\0${rule}\0${fingerprint}`;

/** The findings that a library had when it adopted the gate. Each entry excuses as many findings as it counts. */
export class Baseline {
  readonly file: string;
  readonly entries: readonly BaselineEntry[];
  readonly #left = new Map<string, number>();

  constructor(file: string, entries: readonly BaselineEntry[]) {
    this.file = file;
    this.entries = entries;
    for (const entry of entries) this.#left.set(keyOf(entry), entry.count);
  }

  /** The entries that would excuse these findings, whose paths are absolute. */
  entriesFor(findings: readonly Finding[]): BaselineEntry[] {
    const entries = findings.map((finding) => this.#entryFor(finding));
    return [...groupBy(entries, keyOf).values()].map((same) => ({ ...(same[0] as BaselineEntry), count: same.length }));
  }

  excuse(finding: Finding): boolean {
    const key = this.#left.size > 0 ? keyOf(this.#entryFor(finding)) : '';
    const left = this.#left.get(key) ?? 0;
    if (left > 0) this.#left.set(key, left - 1);
    return left > 0;
  }

  isStale(entry: BaselineEntry): boolean {
    return (this.#left.get(keyOf(entry)) ?? 0) > 0;
  }

  pathOf(entry: BaselineEntry): string {
    return absolute(parentOf(this.file), entry.file);
  }

  #entryFor(finding: Finding): BaselineEntry {
    return {
      file: relative(parentOf(this.file), finding.file).normalize(),
      rule: finding.rule,
      fingerprint: fingerprintOf(finding),
      count: 1,
    };
  }
}

export function readBaseline(project: Project, mustExist: boolean): Baseline | undefined {
  const { baselineFile: file, repository } = project;
  if (file === undefined) return undefined;
  const tree = repository && isWithin(repository.root, file) ? project.policyTree : project.disk;
  if (!mustExist && !tree.kindOf(file)) return undefined;
  const label = relative(project.cwd, file);
  const help = 'Restore it from git, or delete it and run `skill-lint --update-baseline`.';
  const data = parseJson(readText(tree, file, label, LIMITS.recordBytes), label, help);
  assertVersion(data, label);
  return new Baseline(file, assertValid<{ findings: BaselineEntry[] }>('baseline', data, label, help).findings);
}

/** One entry a line, sorted, so that branches merge. */
export function serializeBaseline(entries: readonly BaselineEntry[]): string {
  const lines = [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()]
    .toSorted((a, b) => bytewise(keyOf(a), keyOf(b)))
    .map((entry) => `\n    ${JSON.stringify(entry)}`);
  return `{\n  "version": 1,\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
