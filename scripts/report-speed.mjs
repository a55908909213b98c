// Times an HTML report in Chromium: node scripts/report-speed.mjs report.html
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../test/support/browser.js';

const LOADS = 7;
const STEPS = [
  'view=findings&q=t',
  'view=findings&q=test',
  'view=findings&severity=error',
  'view=findings&rule=paths/missing',
  'view=hosts',
  'view=hosts&host=codex',
  'view=cost',
];

/** Runs in the page: the time to the end of the next frame, from a change of address or else from the start of loading. */
async function timeToFrame(hash) {
  const start = hash ? performance.now() : 0;
  if (hash) {
    location.hash = hash;
    await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
  }
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

const browser = await launchChromium();
const loads = [];
while (loads.length < LOADS) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(pathToFileURL(process.argv[2]).href);
  const times = { overview: await page.evaluate(timeToFrame) };
  const paint = await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime);
  times['first paint'] = await paint.jsonValue();
  for (const step of STEPS) times[step] = await page.evaluate(timeToFrame, step);
  loads.push(times);
  await page.close();
}
await browser.close();
for (const step of Object.keys(loads[0])) {
  const median = loads.map((times) => times[step]).sort((a, b) => a - b)[Math.floor(LOADS / 2)];
  console.log(`${median.toFixed(0).padStart(5)} ms  ${step}`);
}
