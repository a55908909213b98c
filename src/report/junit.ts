import { type Finding, INCOMPLETE, type Skipped } from '../engine/result.ts';
import { visible } from '../util/escape.ts';
import { groupBy } from '../util/memo.ts';
import { hasTooManyWarnings, platformFindings } from './findings.ts';
import type { Formatter } from './format.ts';

interface TestCase {
  name: string;
  file?: string;
  line?: number;
  outcome?: 'failure' | 'error' | 'skipped';
  /** The case's one child element. */
  child?: string;
}

type Attributes = Record<string, string | number | undefined>;

/** XML cannot hold most controls even as references, so they are spelt out. `##` and `::` could command a CI runner. */
const forXml = (text: string): string =>
  visible(text).replace(/[&<>"'\t]|#(?=#)|:(?=:)/g, (character) => `&#${character.charCodeAt(0)};`);

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${forXml(String(value))}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const indented = (children: readonly string[], depth: number): string =>
  `${children.map((child) => `\n${'  '.repeat(depth)}${child}`).join('')}\n${'  '.repeat(depth - 1)}`;

function findingCase({ rule, severity, file, line, column, message, help }: Finding, fails: boolean): TestCase {
  const name = `${rule} at ${file}:${line}:${column}`;
  const text = [`${file}:${line}:${column}: ${severity}: ${message}`, help].filter(Boolean).map(forXml).join('\n');
  return fails
    ? { name, file, line, outcome: 'failure', child: element('failure', { message, type: severity }, text) }
    : { name, file, line, child: element('system-out', {}, text) };
}

function skippedCase({ what, why }: Skipped): TestCase {
  const outcome = what === INCOMPLETE ? 'error' : 'skipped';
  return { name: what, outcome, child: element(outcome, { message: why }, forXml(why)) };
}

function countsOf(cases: readonly TestCase[]): Attributes {
  const count = (wanted: TestCase['outcome']): number => cases.filter(({ outcome }) => outcome === wanted).length;
  return { tests: cases.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
}

function suiteOf(classname: string, cases: readonly TestCase[]): string {
  // GitLab keeps only the first of the tests that share a name.
  const elements = [...groupBy(cases, ({ name }) => name).values()].flatMap((same) =>
    same.map(({ name, file, line, child }, at) =>
      element('testcase', { classname, name: at > 0 ? `${name} (${at + 1})` : name, file, line }, child),
    ),
  );
  return element('testsuite', { name: classname, ...countsOf(cases) }, indented(elements, 2));
}

/** A suite for each skill and a case for each finding. A case fails when its finding fails the run. */
export const formatJunit: Formatter = (result, options) => {
  const { fromRepository } = options;
  const warningsFail = hasTooManyWarnings(result, options.maxWarnings);
  const suites = new Map<string, TestCase[]>();
  for (const { path, file } of result.skills) {
    suites.set(fromRepository(path), [{ name: `${fromRepository(path)} passes`, file: fromRepository(file) }]);
  }
  const findings = platformFindings(result, { ...options, quiet: options.quiet && !warningsFail });
  for (const [suite, found] of groupBy(findings, ({ skill, file }) => (skill ? fromRepository(skill) : file))) {
    const fails = ({ severity }: Finding): boolean => severity === 'error' || (severity === 'warning' && warningsFail);
    suites.set(
      suite,
      found.map((finding) => findingCase(finding, fails(finding))),
    );
  }
  const all = [...suites];
  if (result.skipped.length > 0) all.push(['Not checked', result.skipped.map(skippedCase)]);
  const root = element(
    'testsuites',
    { name: 'skill-lint', ...countsOf(all.flatMap(([, cases]) => cases)) },
    indented(
      all.map(([name, cases]) => suiteOf(name, cases)),
      1,
    ),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
};
