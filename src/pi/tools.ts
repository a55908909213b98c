// The model's tools: they read no skill that may not be used, and an edit of a skill is answered with its findings.
import fs from 'node:fs';
import { placeOfFile, skillFolderOf } from '../config/project-of-file.ts';
import { getOrCompute } from '../util/memo.ts';
import { isWithin, selfAndAncestors } from '../util/paths.ts';
import { type Catalog, refusalAfter, refusalOf } from './catalog.ts';
import { nativePagesOf, type Pi, type ToolCall } from './host.ts';
import { pathFrom, rootsOfPi, skillPathOf } from './roots.ts';

const EDITING_TOOLS = ['write', 'edit'];
/** These show names, and no text. */
const LISTING_TOOLS = ['ls', 'find'];
const LONGEST_PATH = 4096;
const SHELL_WORD = /(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\;&|<>()`=])+/gs;

/** Pi finds a file whose name differs from the one asked for in its accents, spaces or apostrophes. */
const spellingOf = (path: string): string => path.normalize().replace(/\s/g, ' ').replaceAll('\u2019', "'");

/** The words of a command, and those inside its quotes, which may be a command too. */
function wordsOf(command: string): string[] {
  const whole = (command.match(SHELL_WORD) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\(.)/gs, '$1$2$3'));
  return [...whole, ...command.split(/[\s"';&|<>()`=]/)]
    .filter((word) => word !== '' && word.length <= LONGEST_PATH)
    .map((word) => word.replace(/^file:/, ''));
}

/** What a call may read. A shell command can only be searched for words that are paths. */
function pathsIn({ input: { path, command } }: ToolCall, cwd: string): string[] {
  const written = [
    ...(typeof path === 'string' ? [path, path.replace(/^@/, '')] : []),
    ...(typeof command === 'string' ? wordsOf(command) : []),
  ];
  return [...new Set(written)].map((each) => pathFrom(each, cwd)).flatMap((each) => [each, placeOfFile(each)]);
}

export function guardTools(pi: Pi, catalog: Catalog): void {
  const placesOfPage = new Map<string, string[]>();

  /** The skills that the paths lie in, among those that Pi or the user's roots could offer. Others are plain files. */
  function pagesAround(paths: readonly string[], cwd: string): Set<string> {
    const around = new Set(paths.flatMap((path) => selfAndAncestors(spellingOf(path))));
    const placesOf = (page: string): string[] =>
      getOrCompute(placesOfPage, page, () =>
        [skillPathOf(page), placeOfFile(skillPathOf(page)), placeOfFile(page)].map(spellingOf),
      );
    const known = catalog.pages(nativePagesOf(pi)).filter((page) => placesOf(page).some((place) => around.has(place)));
    // Pi does not report a skill that came after it started, or that lost its name to another.
    const roots = [...rootsOfPi(cwd), ...catalog.roots];
    const unreported = paths.flatMap((path) => {
      const root = roots.find((each) => isWithin(each, path));
      const pages = root ? selfAndAncestors(path, root).map((folder) => `${folder}/SKILL.md`) : [];
      return pages.findLast((page) => fs.existsSync(page)) ?? [];
    });
    return new Set([...known, ...unreported]);
  }

  function whyRefused(call: ToolCall, cwd: string): string | undefined {
    try {
      for (const page of pagesAround(pathsIn(call, cwd), cwd)) {
        const { skill } = catalog.verify(page);
        if (skill.state !== 'approved' && fs.existsSync(page)) return refusalOf(skill);
      }
      return undefined;
    } catch (error) {
      return refusalAfter(error);
    }
  }

  pi.on('tool_call', (call, { cwd }) => {
    if (LISTING_TOOLS.includes(call.toolName)) return undefined;
    const isEdit = EDITING_TOOLS.includes(call.toolName);
    if (isEdit && pathsIn(call, cwd).includes(placeOfFile(catalog.file)))
      return { block: true, reason: 'Only the user changes which skills are approved, with /skills-manager.' };
    const reason = isEdit ? undefined : whyRefused(call, cwd);
    return reason === undefined ? undefined : { block: true, reason };
  });

  pi.on('tool_result', async (result, { cwd }) => {
    const { toolName, input, content, isError } = result;
    if (isError || typeof input.path !== 'string') return undefined;
    // The skill may have changed between the check and the reading.
    const text = toolName === 'read' ? whyRefused(result, cwd) : undefined;
    if (text !== undefined) return { content: [{ type: 'text', text }], isError: true };
    if (!EDITING_TOOLS.includes(toolName)) return undefined;
    const file = placeOfFile(pathFrom(input.path, cwd));
    if (skillFolderOf(file) === undefined) return undefined;
    const { feedbackOn } = require('../delivery/feedback.ts') as typeof import('../delivery/feedback.ts');
    const feedback = await feedbackOn(file);
    return feedback === undefined ? undefined : { content: [...content, { type: 'text', text: feedback }] };
  });
}
