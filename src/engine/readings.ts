import type { Content, Entry, Gap, Tree } from '../fs/tree.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { sha256 } from '../util/hash.ts';
import { LIMITS } from '../util/limits.ts';
import { getOrCompute, memoize } from '../util/memo.ts';

// What was worked out from a tree alone stays true for as long as the tree gives the same answers.

/** A tree, and what the config leaves out of it, which depends on the manifests there. */
export interface View {
  tree: Tree;
  excludes(path: string): boolean;
}

type Question =
  | 'kindOf'
  | 'list'
  | 'sizeOf'
  | 'read'
  | 'linkTarget'
  | 'isIgnored'
  | 'isTracked'
  | 'gitRootOf'
  | 'gapsIn'
  | 'excludes';

/** One question to a tree, and its answer in short. */
export type Reading = [question: Question, path: string, answer: string, limit?: number];

const FAILED = 'failed';

const ofContent = (hash: string, whole: boolean, file: Omit<Content, 'bytes' | 'whole'>): string =>
  `${hash} ${whole} ${file.size} ${file.executable} ${file.forcedCrlf === true}`;

/** The answer that reading a text file gave, for a run to use in place of reading it again. */
export const answerFor = (file: SourceFile): string | undefined =>
  file.hasText && file.digest ? ofContent(file.digest.sha256, true, file) : undefined;

const hashOfList = memoize((entries: readonly Entry[]): string => sha256(JSON.stringify(entries)));

function inShort(question: Question, answer: unknown): string {
  if (question === 'list') return hashOfList(answer as Entry[]);
  if (question === 'gapsIn')
    return JSON.stringify((answer as Gap[] | undefined)?.map(({ path, cause }) => [path, cause]));
  if (question !== 'read') return String(answer);
  const content = answer as Content;
  return ofContent(sha256(content.bytes), content.whole, content);
}

interface Noted<Value> {
  value: Value;
  /** Undefined if the work asked what cannot be noted. */
  readings: Reading[] | undefined;
  /** The text of the JSON files that it read. Their words are tried as paths, and one may be a secret. */
  settings: string[];
}

/** Gives `work` a view that notes all that it is asked. */
export function withReadings<Value>({ tree, excludes }: View, work: (view: View) => Value): Noted<Value> {
  const readings: Reading[] = [];
  const byPath = new Map<string, Reading[]>();
  const settings = new Map<string, string>();
  let isComplete = true;
  function note(question: Question, path: string, answer: string, limit?: number): void {
    const known = getOrCompute(byPath, path, (): Reading[] => []);
    if (known.some((each) => each[0] === question && each[2] === answer && each[3] === limit)) return;
    const reading: Reading = limit === undefined ? [question, path, answer] : [question, path, answer, limit];
    known.push(reading);
    readings.push(reading);
  }
  function noted<Answer>(question: Question, path: string, ask: () => Answer, limit?: number): Answer {
    try {
      const answer = ask();
      note(question, path, inShort(question, answer), limit);
      return answer;
    } catch (error) {
      note(question, path, FAILED, limit);
      throw error;
    }
  }
  const value = work({
    excludes: (path) => noted('excludes', path, () => excludes(path)),
    tree: {
      kindOf: (path) => noted('kindOf', path, () => tree.kindOf(path)),
      list: (path) => noted('list', path, () => tree.list(path)),
      read(path, limit) {
        const content = noted('read', path, () => tree.read(path, limit), limit);
        if (path.endsWith('.json') && content.size <= LIMITS.configBytes) settings.set(path, content.bytes.toString());
        return content;
      },
      sizeOf: (path) => noted('sizeOf', path, () => tree.sizeOf?.(path)) ?? 0,
      linkTarget: (path) => noted('linkTarget', path, () => tree.linkTarget(path)),
      isIgnored: (path) => noted('isIgnored', path, () => tree.isIgnored(path)),
      isTracked: (path) => noted('isTracked', path, () => tree.isTracked?.(path)) ?? false,
      gitRootOf: (path) => noted('gitRootOf', path, () => tree.gitRootOf?.(path)),
      gapsIn: (path) => noted('gapsIn', path, () => tree.gapsIn?.(path)) ?? [],
      chunks(path) {
        isComplete = false;
        return tree.chunks(path);
      },
    },
  });
  return { value, readings: isComplete ? readings : undefined, settings: [...settings.values()] };
}

/**
 * Asks again in the same order, and stops at the first change, so nothing is read that the work itself would not read.
 * `alreadyRead` has what `answerFor` gave in this run, by path.
 */
export function readingsHold(
  { tree, excludes }: View,
  readings: readonly Reading[],
  alreadyRead: ReadonlyMap<string, string>,
): boolean {
  return readings.every(([question, path, answer, limit]) => {
    if (question === 'read' && limit === LIMITS.textBytes && alreadyRead.get(path) === answer) return true;
    try {
      return (
        inShort(question, question === 'excludes' ? excludes(path) : tree[question]?.(path, limit as number)) === answer
      );
    } catch {
      return answer === FAILED;
    }
  });
}
