import { causeOfQuirk } from '../hosts/conditions.ts';
import type { Layout } from '../hosts/layout.ts';
import { type Cause, judgeLoading } from '../hosts/verdicts.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { isFault } from '../syntax/frontmatter-quirks.ts';
import type { LibraryContents } from './library.ts';
import { fileIn, pagesOf, pluginsOf } from './plugins.ts';

/** Claude Code reads a command or an agent as it does a skill, so each is judged as one that lies where it should. */
const SOUND_LAYOUT: Layout = {
  fileName: 'SKILL.md',
  folderName: 'page',
  loose: false,
  segments: ['page'],
  nested: false,
  hiddenByIgnoreFile: false,
  entry: 'file',
  bytes: 1,
  validUtf8: true,
};

function faultIn({ text, frontmatter }: SourceFile): Cause | undefined {
  if (frontmatter.state !== 'invalid') return undefined;
  const faults = new Set(frontmatter.quirks.filter(isFault).map(causeOfQuirk));
  const { causes } = judgeLoading(text, frontmatter, SOUND_LAYOUT);
  return causes.find(({ id, effects }) => faults.has(id) && effects['claude-code'] === 'degraded');
}

/** The commands and agents whose frontmatter Claude Code can neither parse nor repair. */
export const unreadablePagesOf = (library: LibraryContents): { file: SourceFile; fault: Cause }[] =>
  pluginsOf(library).flatMap((plugin) =>
    [...pagesOf(library, plugin, 'commands'), ...pagesOf(library, plugin, 'agents')].flatMap((path) => {
      const file = path.endsWith('/SKILL.md') ? undefined : fileIn(library.tree, plugin.root, path);
      const fault = file && faultIn(file);
      return fault ? { file, fault } : [];
    }),
  );
