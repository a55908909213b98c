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

/** Tells whether a finding's line was written after the commit that brought this baseline. Undefined if a shallow clone hides that. */
export function postdates(
  repository: Repository,
  baseline: { file: string; text: string },
): (finding: Finding) => boolean | undefined {
  const commitThen = once(() => {
    const path = relative(repository.root, baseline.file);
    const tip = repository.commitOf('HEAD');
    return tip && repository.git.ask(['rev-list', '-1', tip, '--', path]);
  });
  // The oldest commit of a shallow clone seems to bring every file, though it names a parent.
  const isCutOff = once(() => {
    const commit = commitThen();
    const [header = ''] = (commit && repository.git.ask(['cat-file', 'commit', commit]))?.split('\n\n') ?? [];
    return /^parent /m.test(header) && !repository.commitOf(`${commit}^`);
  });
  const treeThen = once(() => {
    const commit = commitThen();
    const tree = commit ? repository.treeAt(commit) : undefined;
    const squeezed = (text: string | undefined): string | undefined => text?.replace(/\s/g, '');
    return tree && squeezed(textIn(tree, baseline.file)) === squeezed(baseline.text) ? tree : undefined;
  });
  const texts = new Map<string, string>();
  return ({ file, excerpt }) => {
    const tree = excerpt && treeThen();
    const text = tree && getOrCompute(texts, file, () => redact(textIn(tree, file) ?? ''));
    if (text && excerpt && !text.includes(excerpt.text.replace(/^…{1,2}|…{1,2}$/g, '').trim())) return true;
    return isCutOff() ? undefined : false;
  };
}
