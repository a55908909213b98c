import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

/** The browser that `CHROMIUM` names, or else `chromium`. */
export const CHROMIUM = process.env.CHROMIUM || 'chromium';

export function launchChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const executablePath = folders.map((folder) => path.resolve(folder, CHROMIUM)).find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error(`${CHROMIUM} was not found. Put it on the PATH, or set CHROMIUM to a browser.`);
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
  });
}
