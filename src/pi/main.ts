// The entry point of the Pi extension. Pi compiles the file that imports its modules, so this one holds nothing else.
import { formatSkillsForPrompt, VERSION as piVersion } from '@earendil-works/pi-coding-agent';
import { fuzzyFilter, matchesKey, truncateToWidth, wrapTextWithAnsi } from '@earendil-works/pi-tui';
import type { Pi } from './host.ts';

export default function activate(pi: Pi): void {
  const toolkit = { formatSkillsForPrompt, fuzzyFilter, matchesKey, truncateToWidth, wrapTextWithAnsi };
  (require('./extension.ts') as typeof import('./extension.ts')).register(pi, { ...toolkit, VERSION: piVersion });
}
