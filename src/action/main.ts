import { tuneForShortRuns } from '../util/tune.ts';
import { runAction } from './run.ts';

tuneForShortRuns();
// A run that ends without an answer, as when a plugin's promise never settles, must not pass.
process.exitCode = 2;
runAction().then((status) => {
  process.exitCode = status;
});
