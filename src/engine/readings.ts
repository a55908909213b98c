import type { Tree } from '../fs/tree.ts';
import { sha256 } from '../util/hash.ts';

// What was worked out from a tree alone stays true for as long as the tree gives the same answers.

type Question = 'kindOf' | 'list' | 'read' | 'linkTarget' | 'isIgnored' | 'gitRootOf';

/** One question to a tree, and its answer in short. */
export type Reading = [question: Question, path: string, answer: string, limit?: number];

const FAILED = 'failed';

function inShort(question: Question, answer: unknown): string {
  if (question === 'list') return sha256(JSON.stringify(answer));
  if (question !== 'read') return String(answer);
  const { bytes, whole, size } = answer as ReturnType<Tree['read']>;
  return `${sha256(bytes)} ${whole} ${size}`;
}

/** Gives `work` a view of the tree that notes all that it is asked. */
export function withReadings<Value>(tree: Tree, work: (tree: Tree) => Value): { value: Value; readings: Reading[] } {
  const readings = new Map<string, Reading>();
  function noted<Answer>(question: Question, path: string, ask: () => Answer, limit?: number): Answer {
    const note = (answer: string): unknown =>
      readings.set(`${question} ${limit} ${answer} ${path}`, [question, path, answer, limit]);
    try {
      const answer = ask();
      note(inShort(question, answer));
      return answer;
    } catch (error) {
      note(FAILED);
      throw error;
    }
  }
  const value = work({
    kindOf: (path) => noted('kindOf', path, () => tree.kindOf(path)),
    list: (path) => noted('list', path, () => tree.list(path)),
    read: (path, limit) => noted('read', path, () => tree.read(path, limit), limit),
    linkTarget: (path) => noted('linkTarget', path, () => tree.linkTarget(path)),
    isIgnored: (path) => noted('isIgnored', path, () => tree.isIgnored(path)),
    gitRootOf: (path) => noted('gitRootOf', path, () => tree.gitRootOf?.(path)),
    chunks: () => {
      throw new Error('A stream cannot be noted.');
    },
  });
  return { value, readings: [...readings.values()] };
}

/** Asks again in the same order, and stops at the first change, so nothing is read that the work itself would not read. */
export function readingsHold(tree: Tree, readings: readonly Reading[]): boolean {
  return readings.every(([question, path, answer, limit]) => {
    try {
      return inShort(question, tree[question]?.(path, limit as number)) === answer;
    } catch {
      return answer === FAILED;
    }
  });
}
