import type { Root } from 'mdast';
import { type Pluggable, unified } from 'unified';
import { VFile } from 'vfile';
import type { Report, Rule, SourceFile } from '../rule.ts';

function reportOf(
  file: SourceFile,
  { reason, line, column, place, ruleId, url, fatal }: VFile['messages'][number],
): Report {
  const offsetOf = (point: { line?: number; column?: number }): number =>
    file.lines.span(point.line ?? 1).start + (point.column ?? 1) - 1;
  const start = offsetOf({ line, column });
  return {
    file,
    span: line === undefined ? undefined : { start, end: place && 'end' in place ? offsetOf(place.end) : start },
    severity: fatal ? 'error' : undefined,
    message: reason,
    help: url ? `See ${url}` : `See the documentation of ${ruleId ?? 'the plugin'}.`,
  };
}

/** A remark-lint plugin or preset as a rule. It has no prefilter, so it is given the whole tree of every page. */
export function ruleFromRemark(name: string, plugin: unknown): Rule {
  const processor = unified()
    .use([plugin as Pluggable])
    .freeze();
  return {
    id: `remark/${name.replace(/^remark-(?:lint-|preset-lint-)?/, '')}`,
    summary: `What the remark plugin ${name} reports.`,
    why: 'It was loaded with `--plugin`.',
    severity: 'warning',
    examples: { bad: [], good: [] },
    async check(skill, { report }) {
      for (const file of skill.texts.filter(({ language }) => language === 'markdown')) {
        const page = new VFile({ path: file.absolute, value: file.text });
        // A plugin may change the tree, which other rules share.
        await processor.run(structuredClone<Root>(file.markdown.tree), page);
        for (const message of page.messages) report(reportOf(file, message));
      }
    },
  };
}
