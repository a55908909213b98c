import { extensionOf, isWithin } from '../../util/paths.ts';
import type { SkillLocation } from '../location.ts';
import type { SourceFile } from '../source-file.ts';
import type { Dialect, Origins, Passage } from './reach/passage.ts';
import type { Reach } from './reach/scan.ts';
import { Scanner } from './reach/scanner.ts';

/*
 * Finds the paths that a file leads to, for approval. It reads any language and loads no parser, so that `verify` can
 * ask the same question as the lint. Where it is unsure it answers with a whole folder, and never with less.
 *
 * In reach/, scan.ts reads one text with the help of anchors.ts, literals.ts and imports.ts, and scanner.ts reads several.
 */

/** Any other file of no known language may be sourced, as `lib/common` or `paths.env` is. */
const DATA = /^(?:txt|rst|html?|css|svg|xml|xsd|[ct]sv|json[cl5]?|ipynb|lock|map|log)$/;
const SOURCED = /^(?:|env|inc|conf|rc)$/;

function dialectOf(file: SourceFile, isInSkill: boolean): Dialect | undefined {
  const { language } = file;
  if (language !== 'other' && language !== 'markdown') return language;
  if (!file.hasText) return undefined;
  const extension = extensionOf(file.path);
  if (language === 'other' && (isInSkill ? SOURCED.test(extension) : !DATA.test(extension))) return 'shell';
  if (!isInSkill) return 'page';
  // Most files of a skill lead nowhere, and this spares decoding them.
  const marks = language === 'markdown' ? ['CLAUDE_', '../'] : ['CLAUDE_PLUGIN_ROOT', 'CLAUDE_SKILL_DIR'];
  return marks.some((mark) => file.bytes.includes(mark)) || file.bytes.includes('{baseDir}/..') ? 'page' : undefined;
}

/** Undefined for a file that can lead nowhere. */
export function passageOf(file: SourceFile, origins: Origins): Passage | undefined {
  const dialect = dialectOf(file, origins.skillFolder !== undefined);
  return dialect && { ...origins, path: file.absolute, text: file.text, dialect };
}

/** What the files of a skill lead to outside it, which its package's approval must then cover. */
export function reachesOf(
  location: SkillLocation,
  files: readonly SourceFile[],
  packageRoot: string | undefined,
): string[] {
  if (packageRoot === undefined || location.form === 'package') return [];
  const scanner = new Scanner();
  const reached = new Set<string>();
  const note = (passage: Passage, { paths }: Reach): void => {
    for (const path of paths.filter((each) => !isWithin(location.path, each))) {
      reached.add(path);
      // The script may take variables from what it loads there, so the package reads it again with those.
      if (passage.dialect !== 'page' && !path.includes('/node_modules/')) reached.add(passage.path);
    }
  };
  for (const file of files.filter(({ path }) => !path.includes('node_modules/'))) {
    const passage = passageOf(file, { packageRoot, skillFolder: location.folder });
    if (passage) note(passage, scanner.add(passage));
  }
  for (let more = scanner.share(); more.length > 0; more = scanner.share()) for (const each of more) note(...each);
  return [...reached];
}
