import type { Formatter } from './format.ts';

export interface Format {
  load(): Promise<Formatter>;
  /** The same text in pieces, for a format that lists every skill, and so may be too long to hold whole. */
  loadInChunks?(): Promise<(...args: Parameters<Formatter>) => Iterable<string>>;
  /** It shows files, capabilities or the approval diff, which cost more to gather. */
  needsDetails?: boolean;
}

export const FORMATS: Record<string, Format> = {
  text: { load: async () => (await import('./text.ts')).formatText },
  concise: { load: async () => (await import('./concise.ts')).formatConcise },
  json: {
    load: async () => (await import('./json.ts')).formatJson,
    loadInChunks: async () => (await import('./json.ts')).formatJsonInChunks,
  },
  sarif: { load: async () => (await import('./sarif.ts')).formatSarif },
  github: { load: async () => (await import('./github.ts')).formatGithub },
  markdown: { load: async () => (await import('./markdown.ts')).formatMarkdown, needsDetails: true },
  junit: { load: async () => (await import('./junit.ts')).formatJunit },
  gitlab: { load: async () => (await import('./gitlab.ts')).formatGitlab },
  html: {
    load: async () => (await import('./html/html-report.ts')).formatHtml,
    needsDetails: true,
  },
};
