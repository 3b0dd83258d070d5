// The browsers that the tests drive: found, or else installed.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { binOf, node, run } from './run.js';

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

/** With none, Playwright uses its own. The headless shell opens a page in a third of the time. */
export const findChromium = () =>
  process.env.BINARIO_CHROMIUM ||
  onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe');

export const findFirefox = () => process.env.BINARIO_FIREFOX || onPath('firefox-esr', 'firefox');

/** The driver of WebKitGTK, which needs a screen. */
export const findWebKit = () => onPath('Xvfb') && onPath('WebKitWebDriver');

let listed = false;

/** @param {string[]} packages */
function installWithApt(...packages) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  console.log(`Installing ${packages.join(', ')} with apt for the browser tests…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  listed ||= run('apt-get', ['update', '-qq'], { env }) === 0;
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env }) === 0;
}

async function ensureChromium() {
  if (findChromium()) return true;
  const { chromium } = await import('@playwright/test');
  return (
    existsSync(chromium.executablePath()) ||
    installWithApt('chromium-headless-shell') ||
    installWithApt('chromium') ||
    node([binOf('@playwright/test', 'playwright'), 'install', 'chromium']) === 0
  );
}

/** Installs what is missing, and says whether there is a Chromium. The test of each other browser reports its absence. */
export async function ensureBrowsers() {
  if (!findFirefox()) installWithApt('firefox-esr');
  if (!findWebKit()) installWithApt('webkit2gtk-driver', 'xvfb');
  return ensureChromium();
}
