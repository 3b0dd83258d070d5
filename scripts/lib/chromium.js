import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { binOf, node, run } from './run.js';

// The headless shell has no windows to set up, and so opens a page in a third of the time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((file) => existsSync(file));
}

/** The browser named by BINARIO_CHROMIUM or found on PATH. With neither, Playwright uses its own. */
export const findChromium = () => process.env.BINARIO_CHROMIUM || NAMES.map(onPath).find(Boolean);

function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  console.log('Chromium is missing: installing it with apt for the browser tests…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  const install = (name) => run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], { env }) === 0;
  return install('chromium-headless-shell') || install('chromium');
}

function downloadWithPlaywright() {
  console.log("Chromium is missing: downloading Playwright's own for the browser tests…");
  return node([binOf('@playwright/test', 'playwright'), 'install', 'chromium']) === 0;
}

/** Whether there is a browser to test with, after installing one if need be. */
export async function ensureChromium() {
  if (findChromium()) return true;
  const { chromium } = await import('@playwright/test');
  return existsSync(chromium.executablePath()) || installWithApt() || downloadWithPlaywright();
}
