// Prints Markdown tables, a row at a time.
export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
export const table = (...heads) => console.log(`\n| ${heads.join(' | ')} |\n|${'---|'.repeat(heads.length)}`);
export const ms = (value) => `${Math.round(value)} ms`;
export const number = (value) => value.toLocaleString('en');
export const usage = ({ cpu, megabytes }) => `${ms(cpu)}, ${Math.round(megabytes)} MB`;
