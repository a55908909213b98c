import { defineRule, extensionOf, matchesWildcard, nameOf, quote, type SourceFile } from '../../src/rule-api.ts';
import { configured, isConfigured, type Lists, listOptions, violationOf } from './utils/allow-lists.ts';

const BY_SHEBANG: Record<string, string> = { shell: 'sh', python: 'py', javascript: 'js' };

/** Each way in which a list may name this file's type. */
function namesOf(file: SourceFile): string[] {
  const name = nameOf(file.path);
  const extension = extensionOf(name) || BY_SHEBANG[file.language];
  return extension ? [name, extension, `.${extension}`] : [name];
}

const config = () => configured('policy/file-types', { allow: ['.md', '.png'] });

export default defineRule<Lists>({
  id: 'policy/file-types',
  summary: "The skill ships a type of file that the team's policy rules out.",
  why: 'Silent until `allow` or `forbid` is set. An entry is an extension (`.py`), a name (`LICENSE`) or a pattern for names (`*.min.js`). A script with no extension counts as `.sh`, `.py` or `.js` by its shebang. SKILL.md is always allowed.',
  severity: 'error',
  options: listOptions('file types'),
  examples: () => ({
    bad: [
      { title: 'A script where only pages are allowed', files: { 'scripts/soil.py': 'print(1)\n' }, config: config() },
    ],
    good: [{ title: 'A page', files: { 'references/soil.md': '# Soil\n' }, config: config() }],
  }),
  check(skill, { options, report }) {
    if (!isConfigured(options)) return;
    for (const file of skill.ownFiles) {
      if (file === skill.entry) continue;
      const names = namesOf(file);
      const violation = violationOf(options, (pattern) => names.some((name) => matchesWildcard(pattern, name)));
      if (violation)
        report({
          file,
          message: `This is a file of type ${quote(names.at(-1) as string)}, ${violation.clause}.`,
          help: violation.help,
        });
    }
  },
});
