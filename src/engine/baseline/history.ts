import type { Repository } from '../../fs/repository.ts';
import type { Tree } from '../../fs/tree.ts';
import { LIMITS } from '../../util/limits.ts';
import { getOrCompute, once } from '../../util/memo.ts';
import { relative } from '../../util/paths.ts';
import { redact } from '../../util/secrets.ts';
import type { Finding } from '../result.ts';

function textIn(tree: Tree, file: string): string | undefined {
  const content = tree.kindOf(file) === 'file' ? tree.read(file, LIMITS.textBytes) : undefined;
  return content?.whole ? content.bytes.toString() : undefined;
}

/** Tells whether git shows that a finding's line was written after the commit that brought this baseline. */
export function postdates(
  repository: Repository,
  baseline: { file: string; text: string },
): (finding: Finding) => boolean {
  const treeThen = once(() => {
    const path = relative(repository.root, baseline.file);
    const tip = repository.commitOf('HEAD');
    const commit = tip && repository.git.ask(['rev-list', '-1', tip, '--', path]);
    const tree = commit ? repository.treeAt(commit) : undefined;
    const squeezed = (text: string | undefined): string | undefined => text?.replace(/\s/g, '');
    return tree && squeezed(textIn(tree, baseline.file)) === squeezed(baseline.text) ? tree : undefined;
  });
  const texts = new Map<string, string>();
  return ({ file, excerpt }) => {
    const tree = excerpt && treeThen();
    const text = tree && getOrCompute(texts, file, () => redact(textIn(tree, file) ?? ''));
    return Boolean(text && excerpt && !text.includes(excerpt.text.replace(/^…+|…+$/g, '').trim()));
  };
}
