import type { SourceFile } from '../skills/source-file.ts';

const TEST =
  /(?:^|\/)(?:tests?|__tests__|spec|evals?|fixtures)\/|(?:^|\/)(?:test[_-]|conftest\.)|[._](?:test|selftest|spec)\.\w+$|-test\.rb$/;

/** Whether a file is a test. The author runs those in the repository, and no agent does. */
export const isTest = ({ path }: SourceFile): boolean => TEST.test(path);

/** What a build made or a third party wrote. Its faults are mended elsewhere, and it is often huge. */
export const isBuilt = ({ path }: SourceFile): boolean =>
  /(?:^|\/)(?:dist|vendor)\/.{0,300}\.[cm]?[jt]s$|\.min\.js$/.test(path);

const FAULTY_SAMPLE =
  /(?:^|\/)(?:examples?|samples?|fixtures|tests?)\/(?:.{0,200}[/_-])?(?:bad|broken|invalid|insecure|vulnerable|danger(?:ous)?|issues)[/._-]/;

/** Whether a file's path says that it is a sample of what not to write, such as a validator's input. */
export const isFaultySample = ({ path }: SourceFile): boolean => FAULTY_SAMPLE.test(path);
