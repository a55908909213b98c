import type { LintResult } from '../engine/result.ts';

export interface FormatOptions {
  color: boolean;
  /** Show errors only. */
  quiet: boolean;
  maxWarnings: number | undefined;
  /** Text shows the findings of these skills only, and still sums up all. */
  focus?: ReadonlySet<string>;
  /** A result's path as it is from the repository's root, which is what CI platforms want. */
  fromRepository(path: string): string;
}

/** A pure function from a result to the whole text of a report. */
export type Formatter = (result: LintResult, options: FormatOptions) => string;

export interface Format {
  load(): Promise<Formatter>;
  /** It shows files, capabilities or the approval diff, which cost more to gather. */
  needsDetails?: boolean;
}

export const FORMATS: Record<string, Format> = {
  text: { load: async () => (await import('./text.ts')).formatText },
  json: { load: async () => (await import('./json.ts')).formatJson },
  sarif: { load: async () => (await import('./sarif.ts')).formatSarif },
  github: { load: async () => (await import('./github.ts')).formatGithub },
  markdown: { load: async () => (await import('./markdown.ts')).formatMarkdown, needsDetails: true },
  junit: { load: async () => (await import('./junit.ts')).formatJunit },
  gitlab: { load: async () => (await import('./gitlab.ts')).formatGitlab },
  html: {
    load: async () => (require('./html/html-report.ts') as typeof import('./html/html-report.ts')).formatHtml,
    needsDetails: true,
  },
};
