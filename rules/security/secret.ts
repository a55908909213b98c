import {
  commandPagesOf,
  defineRule,
  findSecrets,
  isBuilt,
  isMirroredPage,
  lineBefore,
  type Skill,
  type SourceFile,
  type Span,
  stanceToward,
} from '../../src/rule-api.ts';
import { isOnlyAnExample, isOnlyForTests, liesInDocuments, liesInTests } from './utils/test-data.ts';

const help = 'Revoke it, since it stays in the history. Have the skill read it from an environment variable.';

/** A signed address names the key that signed it, and holds nothing of that key's secret. */
const isInSignedAddress = (file: SourceFile, start: number): boolean =>
  ['X-Amz-Credential=', 'AWSAccessKeyId='].some((name) => file.text.startsWith(name, start - name.length)) &&
  ['AKIA', 'ASIA'].includes(file.text.slice(start, start + 4));

const isCopiedDocument = (skill: Skill, file: SourceFile): boolean =>
  file.language === 'markdown' && isMirroredPage(skill, file);

const SETTINGS = /(?:\.env|config|settings|credentials|secrets)[^/]{0,40}$/i;

/** On a blockchain a "token" is a currency, and its address, which is 32 bytes in Base58, is public. */
const isCoinAddress = ({ text }: SourceFile, start: number, { end }: Span): boolean =>
  /(?:[Tt]oken|TOKEN)\W{1,5}[1-9A-HJ-NP-Za-km-z]{43,44}$/.test(text.slice(Math.max(0, start - 7), end));

/** A page on what not to do needs a key to show. */
const isCondemned = (file: SourceFile, span: Span): boolean =>
  file.language === 'markdown' && stanceToward(file, span) === 'against';

/**
 * Pages are full of sample requests and replies, with keys that are made up, spent or public. A value is likely to be in use
 * only where the loaded page sets it, another page exports it or logs in to a real host with it, or a file of settings holds it.
 */
function isSampleInPage(skill: Skill, file: SourceFile, start: number): boolean {
  if (file.language !== 'markdown') return liesInDocuments(file) && !SETTINGS.test(file.path);
  const before = lineBefore(file.text, start);
  const isLoaded = file === skill.entry || commandPagesOf(skill).includes(file);
  // The name is a key of JSON, or a part of an address.
  return isLoaded
    ? /\w"$|[?&][\w-]{1,60}$/.test(before)
    : !before.includes('export ') && !file.text.startsWith('://', start);
}

export default defineRule({
  id: 'security/secret',
  summary: 'A file holds a credential.',
  why: `Everyone who installs a skill gets its files, and what the model reads goes to its provider and into transcripts.

A token in a known format, a private key and a generated password in the address of a real host are errors. The id of an AWS key in a signed address is a note, and a private key in a page copied from a vendor's site is a warning. Any other password there, a JWT, a Google API key for a web page, or a random value given to a name such as \`api_key\`, is a warning. Those guesses are notes in a page other than SKILL.md or a plugin's command, unless it exports the value or gives it as a password in an address; in data under \`docs/\` or \`references/\`, unless that is a file of settings; in a page's JSON and addresses; in the code in a folder of tests; and where the value has the form of a coin's address. In the skill's tests, and in a sample of what not to do, each is a step lower. Anyone can make up a private key or a webhook's signing secret, so those are warnings in a folder of examples and notes in tests. Otherwise a file that the instructions, a script or a hook uses keeps its level wherever it lies. Placeholders, keys that count up or repeat, and the samples in vendors' manuals are left alone. No report shows the secret.`,
  severity: 'error',
  checksPackages: true,
  examples: () => ({
    bad: [
      { title: 'A token in a command', body: `Set \`GH_TOKEN=${['ghp', 'r7Kq2Vx9Lm4T'.repeat(3)].join('_')}\` first.` },
    ],
    good: [
      { title: 'A placeholder', body: 'Set `GH_TOKEN=ghp_your_token_here` first.' },
      { title: 'A local database', body: 'Connect to `postgres://postgres:postgres@localhost/ferns`.' },
    ],
  }),
  check(skill, { report }) {
    for (const file of skill.ownFiles) {
      const named = findSecrets(file.path).find(({ isReal }) => isReal);
      if (named) report({ file, message: `The file's name holds ${named.format.name}.`, help });
      const reported = new Set<number>();
      for (const { format, span, start, isReal } of findSecrets(file)) {
        if (!isReal) continue;
        // A token that is given a name matches twice, and both matches end together.
        if (reported.has(span.end) || reported.has(span.start)) continue;
        reported.add(span.end).add(span.start);
        const isBlock = file.lines.lineAt(start) !== file.lines.lineAt(span.end);
        const isGuess = format.isGuess?.(file.text.slice(span.start, span.end), file.text) ?? false;
        const isTest = isOnlyForTests(skill, file);
        const isExample = format.isSelfMade === true && (isOnlyAnExample(skill, file) || isCopiedDocument(skill, file));
        const isSample =
          isTest ||
          isExample ||
          (isGuess &&
            (isBuilt(file) ||
              (file.isScript && liesInTests(file)) ||
              isSampleInPage(skill, file, start) ||
              isCoinAddress(file, start, span))) ||
          isCondemned(file, span);
        const isWeak = isGuess || (isTest && format.isSelfMade === true);
        report({
          file,
          span: isBlock ? { start, end: span.start } : span,
          severity: isInSignedAddress(file, span.start)
            ? 'note'
            : ([undefined, 'warning', 'note'] as const)[Number(isWeak) + Number(isSample)],
          message: `This ${isGuess ? 'looks like' : 'is'} ${format.name}, which anyone who has the skill can use.`,
          help,
        });
      }
    }
  },
});
