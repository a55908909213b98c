import { folder, skillText } from '../../support/helpers.js';
import { api } from '../../support/source.js';

/** Gives `analyse` the argument of a rule's `check` or `checkLibrary`, and returns its last answer. */
async function analyseIn(hook, files, analyse) {
  let answer;
  const rule = {
    id: 'test/probe',
    severity: 'warning',
    [hook](subject) {
      answer = analyse(subject);
    },
  };
  await api.lint({ cwd: folder(files), shellcheck: 'off', cache: false, rules: [rule] });
  return answer;
}

/** `files` are relative to the skill. */
export function analyseSkill(files, analyse) {
  const entries = Object.entries({ 'SKILL.md': skillText('fern-care'), ...files });
  return analyseIn(
    'check',
    Object.fromEntries(entries.map(([name, text]) => [`skills/fern-care/${name}`, text])),
    analyse,
  );
}

export const analyseLibrary = (files, analyse) => analyseIn('checkLibrary', files, analyse);

export const textAt = ({ text }, { start, end }) => text.slice(start, end);
