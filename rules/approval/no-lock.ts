import { defineRule } from '../../src/engine/rule.ts';

export default defineRule({
  id: 'approval/no-lock',
  summary: 'The config requires approval, and there is no lock.',
  why: 'Without `approval: "required"`, deleting the lock would turn the gate off.',
  severity: 'error',
  examples: {
    bad: [{ title: 'No lock', config: { approval: 'required' } }],
    good: [{ title: 'With a lock', approved: {}, config: { approval: 'required' } }],
  },
  checkLibrary({ standing }, { report }) {
    if (!standing?.lockIsMissing) return;
    report({
      file: standing.lockFile,
      message: 'The config requires approval and there is no lock, so no skill is approved.',
      help: 'Restore the lock from git, or create it with `skill-lint approve`.',
    });
  },
});
