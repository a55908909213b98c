import { defineRule, formatNumber, UPLOAD_LIMITS } from '../../src/rule-api.ts';

const { bytes: LIMIT, files: MOST_FILES } = UPLOAD_LIMITS;
const config = { hosts: ['claude-api'] };

export default defineRule({
  id: 'hosts/upload-size',
  summary: 'The skill is too large to upload to the Claude API, or has too many files for claude.ai.',
  why: 'An upload must be under 30 MB, counting all its files uncompressed, and claude.ai takes at most 200 files. That number is from its error messages and not from its documentation, so it is a warning. This is checked only when you name `claude-api`.',
  severity: 'error',
  examples: () => ({
    bad: [{ title: 'A 30 MB asset', config, files: { 'assets/atlas.pdf': new Uint8Array(LIMIT) } }],
    good: [{ title: 'A small one', config, files: { 'assets/atlas.pdf': new Uint8Array(1000) } }],
  }),
  check(skill, { report }) {
    if (!skill.hosts.judged.includes('claude-api')) return;
    if (skill.files.length > MOST_FILES) {
      report({
        hosts: ['claude-api'],
        severity: 'warning',
        subject: 'files',
        message: `The skill has ${formatNumber(skill.files.length)} files, and claude.ai refuses an upload of more than ${MOST_FILES}.`,
        help: 'Join small files, or remove those that the skill does not need.',
      });
    }
    const bytes = skill.files.reduce((sum, file) => sum + file.size, 0);
    if (bytes < LIMIT) return;
    report({
      hosts: ['claude-api'],
      message: `The skill's files take ${formatNumber(bytes)} bytes, and the Claude API refuses 30 MB or more.`,
      help: 'Remove or shrink its largest files.',
    });
  },
});
