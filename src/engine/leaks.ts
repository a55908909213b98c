import type { Skill } from '../skills/skill.ts';
import { type Searched, searched } from '../util/clues.ts';
import { findSecrets } from '../util/secrets.ts';

// Messages are masked, but any part of a text can reach a result as it is, such as in a path that was probed or in a fix.

const MOST_SECRETS = 200;
/** A secret is sought in pieces of this length, so any 11 characters of it in a row are found. */
const PIECE_LENGTH = 6;

function piecesOf(token: string): string[] {
  const starts = Array.from({ length: Math.ceil(token.length / PIECE_LENGTH) }, (_, at) => at * PIECE_LENGTH);
  return starts.map((start) => token.slice(0, start + PIECE_LENGTH).slice(-PIECE_LENGTH));
}

/** Whether a result holds a part of a secret in one of the texts. A token that is plainly an example counts only whole. */
export function leaksSecret(texts: readonly (string | Searched)[], result: unknown): boolean {
  const found = texts
    .map(searched)
    .flatMap((source) =>
      findSecrets(source).map(({ isReal, span }) => ({ isReal, token: source.text.slice(span.start, span.end) })),
    );
  if (found.length === 0 || found.length > MOST_SECRETS) return found.length > 0;
  const saved = JSON.stringify(result).toLowerCase();
  const isSaved = (part: string): boolean => saved.includes(JSON.stringify(part).slice(1, -1).toLowerCase());
  return found.some(({ isReal, token }) => (isReal ? piecesOf(token) : [token]).some(isSaved));
}

/** All the text that a skill's results are made from. */
export const textsBehind = ({ location, files, ownFiles, probes }: Skill): (string | Searched)[] => [
  [location.path, ...files.map(({ path }) => path), ...probes.keys()].join('\n'),
  ...ownFiles,
];
