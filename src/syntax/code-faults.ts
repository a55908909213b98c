import type { Code, CodeError } from './code-tree.ts';
import { javascriptOf } from './javascript.ts';
import { pythonOf } from './python.ts';
import { pythonFaultOf } from './python-faults.ts';

/** The first error of syntax in Python, JavaScript or TypeScript, with its place in the file. */
export function syntaxErrorIn(code: Code): CodeError | undefined {
  if (code.language !== 'python' && code.language !== 'javascript') return undefined;
  const tree = code.language === 'python' ? pythonOf(code) : javascriptOf(code);
  const error = code.language === 'python' ? pythonFaultOf(pythonOf(code)) : tree.errors[0];
  return error && { message: error.message, ...tree.spanOf(error) };
}
