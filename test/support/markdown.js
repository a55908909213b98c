import markdownIt from 'markdown-it';

/** Renders Markdown with raw HTML, tables and bare links on, as GitHub does. */
export const render = (markdown) => markdownIt({ html: true, linkify: true }).render(markdown);

export const tagsIn = (html) => [...new Set(html.match(/(?<=<)[a-z]\w*/g))].sort();

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
const textOf = (html) =>
  html.replace(/<[^>]*>/g, (tag) => (tag === '<br>' ? ' ' : '')).replace(/&\w+;/g, (entity) => ENTITIES[entity]);

/** The text of each cell in the body of the table under a heading. */
export function tableOf(markdown, heading) {
  const section = render(markdown).split(`<h3>${heading}</h3>`)[1]?.split('<h3>')[0] ?? '';
  const rows = section.split('<tr>').slice(2);
  return rows.map((row) => [...row.matchAll(/<td>(.*?)<\/td>/gs)].map(([, cell]) => textOf(cell)));
}
