import type { Frontmatter } from '../parse/frontmatter.ts';
import type { Span } from '../parse/span.ts';
import type { Layout } from './layout.ts';
import { HOSTS, type Host, type Verdict } from './names.ts';

/** One reason why some hosts do not simply load a skill. */
export interface Cause {
  /** Names the cause, so that the rule that explains it best can claim it. */
  id: string;
  /** What was found, as a sentence. */
  message: string;
  help: string;
  span?: Span;
  /** It lies in where the skill is put, which installers change. */
  layout: boolean;
  effects: Partial<Record<Host, Verdict>>;
}

export interface Loading {
  verdicts: Record<Host, Verdict>;
  causes: Cause[];
}

export function judgeLoading(_text: string, _frontmatter: Frontmatter, _layout: Layout): Loading {
  return { verdicts: Object.fromEntries(HOSTS.map((host) => [host, 'unknown'])) as Loading['verdicts'], causes: [] };
}
