import { Shell } from '../../../syntax/shell.ts';
import type { Span } from '../../../util/span.ts';
import type { TracedLanguage } from '../machine.ts';
import type { Step } from '../steps.ts';
import { javascriptSteps } from './javascript.ts';
import { pythonSteps } from './python.ts';
import { shellSteps } from './shell.ts';

/** The steps of code that stands in a string. Quoting has moved its offsets, so all of it is placed at `span`. */
export function stepsOfText(language: TracedLanguage, text: string, span: Span): Step {
  if (language === 'shell') return shellSteps(new Shell(text, () => {}), span);
  return (language === 'python' ? pythonSteps : javascriptSteps)({ language, text }, span);
}
