import { spanOfMatch } from '../../util/span.ts';
import { isNamespace } from '../flows/addresses.ts';
import type { NamedFact } from './types.ts';

const URL_HOST =
  /\b(?:https?|wss?|s?ftps?|ssh|git):\/\/(?:[^\s/@"'`]{1,200}@)?([a-z\d][a-z\d.-]{0,252}|\[[a-f\d:]{2,45}\])(?![\w$.{%-])|\/dev\/(?:tcp|udp)\/([a-z\d.-]{1,253})\//gi;

/** The hosts of the addresses in a text. */
export function hostsIn(text: string): NamedFact[] {
  if (!text.includes('://') && !text.includes('/dev/')) return [];
  return [...text.matchAll(URL_HOST)]
    .map((match) => ({
      name: (match[1] ?? match[2] ?? '').toLowerCase().replace(/\.$/, ''),
      span: spanOfMatch(match),
    }))
    .filter(({ name }) => !isNamespace(name));
}
