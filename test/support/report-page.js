import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './browser.js';
import { folder } from './helpers.js';
import { cli } from './source.js';

/** Writes the HTML report of a folder, and returns its address. */
export async function reportUrl(cwd, args = []) {
  const file = path.join(folder(), 'report.html');
  const { status, stderr } = await cli(cwd, ['--shellcheck', 'off', ...args, '--format', `html=${file}`]);
  if (status !== 0 && status !== 1) throw new Error(`Exit ${status}: ${stderr}`);
  return pathToFileURL(file).href;
}

/** Gives a suite its browser. Any test fails if its page makes a request, logs, throws or breaks its own policy. */
export function useChromium() {
  let browser;
  const pages = [];
  const incidents = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const page of pages.splice(0)) await page.close();
    expect(incidents.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  async function open(url, options = {}) {
    const page = await browser.newPage({ viewport: { width: 1360, height: 900 }, offline: true, ...options });
    pages.push(page);
    page.setDefaultTimeout(60_000);
    page.on('request', (request) => request.url() === url.split('#')[0] || incidents.push(request.url()));
    page.on('console', (message) => incidents.push(message.text()));
    page.on('pageerror', (error) => incidents.push(error.message));
    await page.goto(url);
    return page;
  }
  return { open, incidents };
}

/** Goes to an address within the page, and resolves once that is drawn. */
export const goToView = (page, hash) =>
  page.evaluate((to) => {
    const before = location.href;
    location.hash = to;
    return location.href !== before && new Promise((drawn) => addEventListener('hashchange', () => drawn()));
  }, hash);

/** The page draws a moment after its address changes, so these assertions wait for it. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
export const textsOf = (locator) => eventually(() => locator.allTextContents());
export const textOf = (locator) => eventually(() => locator.textContent());
