// Preloaded into a run. It holds the main thread back until another has taken some skills, and records that in SPY_FILE.
// With SPY_KILLS, the first thread to take some then ends without delivering them. SPY_CORES sets the number of cores.
const fs = require('node:fs');
const { isMainThread, parentPort, Worker } = require('node:worker_threads');

const { SPY_FILE, SPY_KILLS, SPY_CORES } = process.env;

if (isMainThread) {
  if (SPY_CORES) require('node:os').availableParallelism = () => Number(SPY_CORES);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (assignment) {
    postMessage.call(this, assignment);
    const sleeper = new Int32Array(new SharedArrayBuffer(4));
    for (let tries = 0; tries < 3_000 && !fs.existsSync(SPY_FILE); tries++) Atomics.wait(sleeper, 0, 0, 10);
  };
} else {
  const { postMessage } = parentPort;
  parentPort.postMessage = (delivery) => {
    const isFirst = !fs.existsSync(SPY_FILE);
    if (delivery) fs.appendFileSync(SPY_FILE, `${delivery}\n`);
    if (SPY_KILLS && isFirst) process.exit(1);
    postMessage.call(parentPort, delivery);
  };
}
