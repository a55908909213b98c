import { forMarkdown } from '../util/escape.ts';

/** Text as code. Backticks honour no escapes, so anything unusual goes between tags, which do. */
export function markdownCode(text: string): string {
  return /^[\w./@$*()=-][\w./@$*():= -]{0,300}$/.test(text) && !text.includes('::')
    ? `\`${text}\``
    : `<code>${forMarkdown(text)}</code>`;
}

/** A sentence of ours that has names in backticks. A name may hold backticks too, so every part is escaped. */
export function markdownSentence(text: string): string {
  return text
    .split(/`([^`]{1,300})`/)
    .map((part, at) => (at % 2 === 1 ? markdownCode(part) : forMarkdown(part)))
    .join('');
}
