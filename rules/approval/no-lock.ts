import { defineRule } from '../../src/rule-api.ts';

export default defineRule({
  id: 'approval/no-lock',
  summary: 'The lock is gone, or the config requires one and there is none.',
  why: 'Deleting the lock would otherwise turn the gate off. A lock that the last commit has must still be there, unless the config says `approval: "off"`. With `approval: "required"`, there must be one in any case.',
  severity: 'error',
  examples: {
    bad: [{ title: 'No lock', config: { approval: 'required' } }],
    good: [{ title: 'With a lock', approved: {}, config: { approval: 'required' } }],
  },
  checkLibrary({ lockStatus }, { report }) {
    if (!lockStatus?.lockIsMissing) return;
    report({
      file: lockStatus.lockFile,
      ...(lockStatus.wasCommitted
        ? {
            message: 'The last commit has this lock and here it is gone, so no skill is approved.',
            help: 'Restore it from git. To give up approval, set `approval: "off"` in the config.',
          }
        : {
            message: 'The config requires approval and there is no lock, so no skill is approved.',
            help: 'Restore the lock from git, or create it with `skill-lint approve`.',
          }),
    });
  },
});
