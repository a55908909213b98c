import { defineRule, type SourceFile, spanOfMatch } from '../../src/rule-api.ts';

const MARKER = /^(?:<{7}|>{7}|\|{7})(?: .{0,200})?$|^={7}$/gm;
const SEPARATOR = '=======';
const EQUALS = Buffer.from(SEPARATOR);
const CLUES = ['<<<<', '>>>>', '|||| '].map((clue) => Buffer.from(clue));

/** A conflict shown in a code block, by a page that teaches how to resolve one or how to write an edit. */
function isShown(file: SourceFile, offset: number): boolean {
  const { text } = file;
  const explains = /conflict|\bmerg|\brebas|<{7} (?:SEARCH|ORIGINAL)/i.test(
    text.slice(Math.max(0, offset - 1_500), offset + 1_500),
  );
  return explains && file.language === 'markdown' && file.markdown.nodesAt(offset).at(-1)?.type === 'code';
}

/** Seven equals signs alone also underline a title of that length, or rule off a part of some output. */
function isLeftOver(file: SourceFile, offset: number): boolean {
  const { start, end } = file.lines.span(Math.max(1, file.lines.lineAt(offset) - 1));
  const above = file.text.slice(start, end).trim();
  if (file.language !== 'markdown')
    return /\.(?:json|ya?ml|toml)$/.test(file.path) || (file.isScript && above.length > SEPARATOR.length + 3);
  const isSentence = above === '' || /[.:,;]$|^(?:[-*+]|\d+\.) /.test(above) || offset < file.markdown.bodyStart;
  return isSentence && file.markdown.nodesAt(offset).at(-1)?.type !== 'code';
}

/** Works on the bytes, since most files need not be decoded for any other `file/` rule. */
function mayHoldMarker({ bytes }: SourceFile): boolean {
  if (CLUES.some((clue) => bytes.includes(clue))) return true;
  for (let at = bytes.indexOf(EQUALS); at >= 0; ) {
    let end = at + EQUALS.length;
    while (bytes[end] === EQUALS[0]) end++;
    if (end - at === EQUALS.length && bytes[at - 1] === 0x0a) return true;
    at = bytes.indexOf(EQUALS, end);
  }
  return false;
}

export default defineRule({
  id: 'file/merge-conflict',
  summary: 'A merge conflict marker was left in a file.',
  why: 'The agent gets two versions that contradict each other, or a script no longer parses. A lone marker counts, since it is the commonest leftover. A conflict shown in a code block by a page about merging does not.',
  severity: 'error',
  checksPackages: true,
  examples: {
    bad: [
      {
        title: 'Both sides were kept',
        body: `${'<'.repeat(7)} HEAD\nWater weekly.\n${SEPARATOR}\nWater daily.\n${'>'.repeat(7)} summer`,
      },
      { title: 'One marker was missed', body: `Water daily.\n${'>'.repeat(7)} summer` },
    ],
    good: [{ title: 'An underlined title', body: `Misting\n${SEPARATOR}\n\nMist daily.` }],
  },
  check(skill, { report }) {
    for (const file of skill.texts) {
      if (!mayHoldMarker(file)) continue;
      const { text } = file;
      let isOpen = false;
      for (const match of text.matchAll(MARKER)) {
        const [marker] = match;
        const continues: boolean = isOpen && marker[0] !== '<';
        isOpen = marker[0] !== '>' && (continues || marker[0] === '<');
        if (
          continues ||
          (marker === SEPARATOR
            ? !isLeftOver(file, match.index)
            : marker === '|'.repeat(7) || isShown(file, match.index))
        )
          continue;
        report({
          file,
          span: spanOfMatch(match),
          message: 'A merge conflict marker was left here, so the file holds git noise and perhaps both versions.',
          help: 'Finish the merge: keep one version, and delete the marker lines.',
        });
      }
    }
  },
});
