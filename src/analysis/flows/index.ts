import type { Skill } from '../../skills/skill.ts';
import type { SourceFile } from '../../skills/source-file.ts';
import { memoize } from '../../util/memo.ts';
import { stanceToward } from '../counter-examples.ts';
import { behaviourOfHook, hooksOf } from '../hooks.ts';
import type { Flow } from './effects.ts';
import { flowsInFile } from './in-file.ts';
import { isSuspect } from './suspects.ts';

interface PlacedFlow extends Flow {
  file: SourceFile;
  /** A script or a hook `runs` it. Other text `tells` the agent to, or `shows` it as a specimen or as test data. */
  role: 'runs' | 'tells' | 'shows';
}

const TEST_DATA = /(?:^|\/)(?:tests?|fixtures|evals?)[/.]/;

function roleOf(file: SourceFile, { span }: Flow): PlacedFlow['role'] {
  if (file.isScript) return 'runs';
  const isTestData = file.language === 'other' && TEST_DATA.test(file.path);
  return isTestData || stanceToward(file, span) === 'against' ? 'shows' : 'tells';
}

export const mayHoldFlow = memoize((file: SourceFile): boolean => isSuspect(file));

/** The flows of a skill, in the order of its files. A line has at most one of a kind from each source. */
export const flowsOf = memoize((skill: Skill): readonly PlacedFlow[] => {
  const inFiles = skill.ownFiles
    .filter((file) => file.hasText && mayHoldFlow(file))
    .flatMap((file) =>
      flowsInFile(file)
        .toSorted((a, b) => a.span.start - b.span.start)
        .map((flow): PlacedFlow => ({ ...flow, file, role: roleOf(file, flow) })),
    );
  const inHooks = hooksOf(skill)
    .filter(({ isCommand, value }) => isCommand && isSuspect(value))
    .flatMap((hook) => {
      return behaviourOfHook(hook).flows.map(
        (flow): PlacedFlow => ({ ...flow, span: hook.span, file: hook.file, role: 'runs' }),
      );
    });
  const keyOf = ({ kind, source, file, span }: PlacedFlow): string =>
    `${kind} ${source} ${file.lines.lineAt(span.start)} ${file.path}`;
  return [...new Map([...inFiles, ...inHooks].map((flow) => [keyOf(flow), flow])).values()];
});
