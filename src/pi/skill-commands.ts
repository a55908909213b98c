// `/skill:NAME`. Pi would read the file itself, unchecked, so the command is answered here with the bytes that were hashed.
import { parseFrontmatter } from '../syntax/frontmatter.ts';
import { visible } from '../util/escape.ts';
import { parentOf } from '../util/paths.ts';
import { didYouMean, quote } from '../util/wording.ts';
import { type Catalog, refusalAfter, refusalOf } from './catalog.ts';
import { type Completer, nativePagesOf, type Part, type Pi, type Toolkit, tell } from './host.ts';

const COMMAND = /^\/skill:(\S*)(.*)$/s;
const BLOCK_START = /^<skill name="(.*?)" location="/s;
const BLOCK_END = '\n</skill>';

type Delivery = { block: string; refusal?: undefined } | { block?: undefined; refusal: string };

/** The skill in the form that Pi gives it. It never throws, since Pi would then go on unguarded. */
function deliver(name: string, catalog: Catalog, pi: Pi): Delivery {
  try {
    const native = nativePagesOf(pi);
    const exposed = catalog.exposed(native);
    const found = exposed.get(name) ?? catalog.judgeAll(catalog.pages(native)).find((each) => each.name === name);
    if (!found) {
      const hint = didYouMean(name, exposed.keys()) ?? 'See /skills-manager.';
      return { refusal: visible(`skill-lint knows no skill named ${quote(name)}. ${hint}`) };
    }
    const { skill, bytes } = catalog.verify(found.page);
    if (skill.state !== 'approved') return { refusal: refusalOf(skill) };
    const text = String(bytes);
    const body = text.slice(parseFrontmatter(text).bodyStart).replace(/\r\n?/g, '\n').trim();
    const start = `<skill name="${name}" location="${found.page}">\nReferences are relative to ${parentOf(found.page)}.`;
    return { block: `${start}\n\n${body}${BLOCK_END}` };
  } catch (error) {
    return { refusal: refusalAfter(error) };
  }
}

export function guardSkillCommands(pi: Pi, catalog: Catalog): void {
  /** Messages that held an approved skill when they were first seen. They stay as the model has read them. */
  const settled = new Map<string, string>();

  pi.on('input', ({ text }, context) => {
    const [, name, words = ''] = COMMAND.exec(text) ?? [];
    if (name === undefined) return undefined;
    const { block, refusal } = deliver(name, catalog, pi);
    if (refusal !== undefined) {
      tell(context, refusal, 'error');
      return { action: 'handled' };
    }
    const message = `${block}\n\n${words.trim()}`.trimEnd();
    settled.set(message, message);
    return { action: 'transform', text: message };
  });

  // A later extension can turn any input into the command, and a resumed session brings old ones.
  const checkText = (text: string): string => {
    const name = BLOCK_START.exec(text)?.[1];
    if (name === undefined || settled.has(text)) return settled.get(text) ?? text;
    const { block, refusal } = deliver(name, catalog, pi);
    const end = text.lastIndexOf(BLOCK_END);
    const message = (block ?? refusal) + (end < 0 ? '' : text.slice(end + BLOCK_END.length));
    if (block) settled.set(text, message);
    return message;
  };
  pi.on('context', ({ messages }) => {
    const checked = messages.map((message) => {
      const { role, content = [] } = message;
      if (role !== 'user') return message;
      const parts: Part[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
      const texts = parts.map(({ text }) => text && checkText(text));
      if (parts.every(({ text }, index) => text === texts[index])) return message;
      return { ...message, content: parts.map((part, index) => ({ ...part, text: texts[index] })) };
    });
    return checked.some((message, index) => message !== messages[index]) ? { messages: checked } : undefined;
  });
}

/** Pi's completion, with the exposed skills in place of those that it found. */
export function completeExposed(base: Completer, pi: Pi, catalog: Catalog, { fuzzyFilter }: Toolkit): Completer {
  const offers = () => {
    try {
      return [...catalog.exposed(nativePagesOf(pi)).values()].map(({ name, description }) => ({
        value: `skill:${name}`,
        label: visible(`skill:${name}`),
        description: visible(description.trim().replace(/\s+/g, ' ')),
      }));
    } catch {
      return [];
    }
  };
  return {
    triggerCharacters: base.triggerCharacters,
    applyCompletion: (...args) => base.applyCompletion(...args),
    shouldTriggerFileCompletion: (...args) => base.shouldTriggerFileCompletion?.(...args) ?? true,
    async getSuggestions(lines, line, column, options) {
      const theirs = await base.getSuggestions(lines, line, column, options);
      const typed = (lines[line] ?? '').slice(0, column).trimStart();
      if (options?.force || !/^\/[^ ]*$/.test(typed)) return theirs;
      const others = theirs?.items.filter(({ value }) => !value.startsWith('skill:')) ?? [];
      const items = [...others, ...fuzzyFilter(offers(), typed.slice(1), ({ value }) => value)];
      return items.length > 0 ? { items, prefix: typed } : null;
    },
  };
}
