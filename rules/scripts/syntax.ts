import {
  defineRule,
  isFaultySample,
  lineAfter,
  lineBefore,
  type Report,
  type Severity,
  type Skill,
  type SourceFile,
  syntaxErrorIn,
} from '../../src/rule-api.ts';
import { NODE, PYTHON, running, STRICT } from './utils/examples.ts';
import { isBuilt, isTest, PLACEHOLDER } from './utils/file-roles.ts';
import { orderedRunOf, runsOf } from './utils/invocations.ts';
import { faultInJson, jsonSlipsOf } from './utils/json-faults.ts';
import { isNamed } from './utils/named-scripts.ts';
import { isUnfilledTemplate } from './utils/slots.ts';
import { syntaxFaultOf } from './utils/syntax-fault.ts';
import { isWorking } from './utils/working-scripts.ts';

/** Python 2, Adobe's ExtendScript and Flow are other languages with the same extensions. */
const isOtherDialect = ({ shebang, text }: SourceFile): boolean =>
  shebang?.interpreter.startsWith('python2') || /^#(?:target|include) |@flow\b/m.test(text);

function faultInCode(file: SourceFile): Report | undefined {
  const error = isTest(file) || isBuilt(file) ? undefined : syntaxErrorIn(file);
  if (!error || isOtherDialect(file)) return undefined;
  const isPython = file.language === 'python';
  return {
    span: { start: error.start, end: Math.min(error.end, file.lines.span(file.lines.lineAt(error.start)).end) },
    message: `This is not valid ${isPython ? 'Python' : /\.[cm]?tsx?$/.test(file.path) ? 'TypeScript' : 'JavaScript'} (${error.message.replace(/\.$/, '').slice(0, 120)}), so none of the file can run.`,
    help: `Look for an unclosed quote, bracket or comment${isPython ? ', a missing colon or wrong indentation' : ''} at or above this line.`,
  };
}

/** Whether a shell file is a list of commands to fill in and copy: it fails at a placeholder, and nothing runs it. */
function isCribSheet(skill: Skill, file: SourceFile, { span }: Report): boolean {
  if (file.language !== 'shell' || !span) return false;
  const line = lineBefore(file.text, span.start) + lineAfter(file.text, span.start);
  return PLACEHOLDER.test(line) && runsOf(skill, file).length === 0 && !orderedRunOf(skill, file);
}

function levelIn(skill: Skill, file: SourceFile, fault: Report): Severity {
  if (isCribSheet(skill, file, fault)) return 'note';
  if (isWorking(skill, file)) return isNamed(skill, file) ? 'error' : 'warning';
  return isTest(file) || isFaultySample(file) ? 'note' : 'warning';
}

export default defineRule({
  id: 'scripts/syntax',
  summary: 'A script or a piece of JSON cannot be parsed.',
  why: `A shell stops at the fault, often after it has run the lines above it. Python and Node run none of the file. Only the first fault is reported, since the rest usually follow from it.

Shell, Python, JavaScript, TypeScript and JSON files are read. A file that is there to be copied, or that nothing in the skill names, gives a warning. So does a \`json\` block in the instructions, if its only fault is a comma or a bracket. A shell test, or a sample that is named as faulty, gives a note. So does a shell file that nothing runs and that fails at a \`<placeholder>\`, and JSON whose only fault is the \`Infinity\` or \`NaN\` that Python writes, unless JavaScript names the file. Left alone: a template with \`{{slots}}\`, any other file that nothing runs and that parses once its slots are filled in, Python and JavaScript in tests, built JavaScript, JSON with comments, and a block with an ellipsis or a placeholder.`,
  severity: 'error',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('An "if" with no "fi"', `${STRICT}if [ -f "$1" ]; then\n  echo found`),
      running('An indented end of a here-document', `${STRICT}cat <<EOF\n  Water weekly.\n  EOF\necho done`),
      running('A missing colon', `${PYTHON}for pot in range(3)\n    print(pot)`, 'scripts/water.py'),
      running('An unclosed call', `${NODE}console.log('watered';`, 'scripts/water.mjs'),
      { title: 'A missing comma', body: '```json\n{\n  "litres": 2\n  "days": 7\n}\n```' },
    ],
    good: [running('Every block is closed', `${STRICT}if [ -f "$1" ]; then\n  echo found\nfi`)],
  }),
  check(skill, { report }) {
    for (const file of skill.texts) {
      const fault = !file.isScript
        ? faultInJson(skill, file)
        : file.language === 'shell'
          ? syntaxFaultOf(file)
          : faultInCode(file);
      if (fault && !(file.isScript && isUnfilledTemplate(skill, file)))
        report({ file, severity: levelIn(skill, file, fault), ...fault });
    }
    for (const fault of jsonSlipsOf(skill)) report(fault);
  },
});
