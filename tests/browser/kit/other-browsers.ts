import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, request } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findFirefox, findWebKit } from '../../../scripts/lib/browsers.js';
import { freePort } from '../../../scripts/lib/postgres.js';

// Playwright cannot drive the system's Firefox or WebKit, so a test for every browser makes do with the few commands of a `tab`.

export const tabOf = (page) => ({
  goto: (url) => page.goto(url),
  reload: () => page.reload(),
  evaluate: (script, argument) => page.evaluate(script, argument),
  click: ({ x, y }) => page.mouse.click(x, y),
  type: (key) => page.keyboard.press(key),
  resize: (size) => page.setViewportSize(size),
  close: () => page.close(),
});

export async function openFirefox() {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error('Firefox is missing. Put it on PATH, or give its path in BINARIO_FIREFOX.');
  const browser = await launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return { ...tabOf(page), resize: (size) => page.setViewport(size), close: () => browser.close() };
}

/** The driver can hang on a busy machine. */
const COMMAND_TIMEOUT_MS = 60_000;

export async function openWebKit() {
  const program = findWebKit();
  if (!program) throw new Error('WebKit is missing. Install WebKitWebDriver (webkit2gtk-driver) and Xvfb.');
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24'], { stdio: [0, 'pipe', 'ignore'] });
  const display = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`;
  const home = mkdtempSync(join(tmpdir(), 'binario-webkit-'));
  const port = await freePort();
  const env = {
    ...process.env,
    HOME: home,
    DISPLAY: display,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const driver = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore', detached: true });
  const http = await request.newContext({ baseURL: `http://127.0.0.1:${port}`, timeout: COMMAND_TIMEOUT_MS });

  async function close() {
    await http.dispose();
    // The browser's processes are in the driver's group.
    process.kill(-driver.pid, 'SIGKILL');
    screen.kill();
    await once(screen, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
  async function send(path, data) {
    const response = await http.fetch(path, { method: data ? 'POST' : 'GET', data });
    const { value } = await response.json();
    if (!response.ok()) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  async function begin() {
    await expect(() => send('/status')).toPass();
    return send('/session', { capabilities: {} });
  }

  const { sessionId } = await begin().catch((error) => close().then(() => Promise.reject(error)));
  const command = (path, data) => send(`/session/${sessionId}/${path}`, data);
  const act = (type, ...actions) => command('actions', { actions: [{ id: type, type, actions }] });
  return {
    goto: (url) => command('url', { url }),
    reload: () => command('refresh', {}),
    evaluate: (script, argument) =>
      command('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    click: ({ x, y }) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    type: (value) => act('key', { type: 'keyDown', value }, { type: 'keyUp', value }),
    resize: (size) => command('window/rect', size),
    close,
  };
}

/** Runs in the page: the middle and size of the first such element, if a person could see and press it. */
function locate({ selector, text }) {
  const element = [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text));
  element?.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return width > 0 && element.contains(document.elementFromPoint(x, y)) ? { x, y, width, height } : null;
}

/** Waits until an element is in sight and at rest, with nothing over it. */
export async function see(tab, selector, text = '') {
  let box;
  async function isSteady() {
    const before = box;
    box = await tab.evaluate(locate, { selector, text });
    return box !== null && isDeepStrictEqual(box, before);
  }
  await expect.poll(isSteady, { message: `${selector} ${text}`, intervals: [100], timeout: 30_000 }).toBe(true);
  return box;
}

export const press = async (tab, selector, text) => tab.click(await see(tab, selector, text));
