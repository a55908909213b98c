import { defineRule, flowsOf } from '../../src/rule-api.ts';

export default defineRule({
  id: 'security/encoded-payload',
  summary: 'Encoded text is decoded and run.',
  why: 'Base64, hex or compression keeps code from a reviewer, and from every other rule. Decoding data that is then saved, parsed or shown is left alone.',
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [
      { title: 'In a command', body: '```bash\necho ZWNobyBoZWxsbw== | base64 -d | sh\n```' },
      {
        title: 'In Python',
        files: { 'scripts/setup.py': 'import base64\n\nexec(base64.b64decode("cHJpbnQoMSk="))\n' },
      },
    ],
    good: [{ title: 'Decoded to a file', body: '```bash\nbase64 -d < photo.txt > photo.png\n```' }],
  }),
  check(skill, { report }) {
    for (const { kind, sink, file, span, role } of flowsOf(skill)) {
      if (kind !== 'decoded-run') continue;
      report({
        file,
        span,
        severity: role === 'shows' ? 'note' : undefined,
        message: `Encoded text is decoded and run by ${sink}, so a reviewer cannot read what runs.`,
        help: 'Write the code out in plain text.',
      });
    }
  },
});
