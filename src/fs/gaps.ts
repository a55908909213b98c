import type { Gap } from './tree.ts';

/** How to speak of each kind of gap: what it is, and how to fill it. */
export const GAP_WORDS: Record<Gap['cause'], { is: string; help: string }> = {
  submodule: {
    is: 'is a submodule that was not fetched',
    help: 'Run `git submodule update --init --recursive`. In a workflow, give actions/checkout `submodules: recursive`.',
  },
  sparse: {
    is: 'is left out by the sparse checkout',
    help: 'Bring it in with `git sparse-checkout add`, or name the skills to lint.',
  },
};
