import { expect, test } from '@playwright/test';
import { newerMembers } from '../../scripts/lib/oldest-browsers.js';
import { fixChance, newMatch } from './kit/games.ts';
import { openFirefox, openWebKit, press, see, tabOf } from './kit/other-browsers.ts';

/** WebKitGTK's window goes no narrower. */
const NARROW = { width: 450, height: 900 };
const PASS = '[data-mine="true"] [data-move="pass"]';

/** Chromium without all that one of the oldest browsers lacks, which holds the app's libraries to them too. */
async function openOldest({ browser }) {
  const page = await browser.newPage();
  await page.addInitScript((members) => {
    for (const { owner, member, isStatic } of members) {
      const holder = owner === 'Window' ? window : window[owner];
      Reflect.deleteProperty(holder ?? {}, member);
      if (!isStatic) Reflect.deleteProperty(holder?.prototype ?? {}, member);
    }
  }, newerMembers());
  return tabOf(page);
}

const entryOf = (tab) => tab.evaluate(() => Number(document.querySelector('[data-entry]')?.dataset.entry));
const count = (tab, selector) => tab.evaluate((wanted) => document.querySelectorAll(wanted).length, selector);

const api = (tab, path, data) =>
  tab.evaluate(
    async ([url, body]) => {
      const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
      return (await fetch(url, body ? post : {})).json();
    },
    [`/api${path}`, JSON.stringify(data)],
  );

async function playBotsAndReload(tab) {
  await tab.evaluate(fixChance);
  await press(tab, 'label', 'Novice');
  await press(tab, 'button', 'Play 1830');
  await see(tab, PASS);
  const before = await entryOf(tab);
  await press(tab, PASS);
  await expect.poll(() => entryOf(tab)).toBeGreaterThan(before + 1);
  await see(tab, PASS);
  await expect.poll(() => tab.evaluate(() => document.querySelector('header').textContent)).toContain('Saved');
  const played = await entryOf(tab);
  await tab.reload();
  await see(tab, PASS);
  expect(await entryOf(tab)).toBe(played);

  await tab.type('g');
  await see(tab, 'dialog', 'Download the game');
}

async function lookUpWord(tab) {
  await press(tab, 'p button[aria-haspopup]');
  const note = await see(tab, 'dialog', 'glossary');
  expect(note.height).toBeLessThan(NARROW.height / 3);
  await tab.click({ x: 5, y: 200 });
  await expect.poll(() => count(tab, 'dialog')).toBe(0);

  // A browser that draws the menu itself ignores its background, but not the colour of its text.
  const looks = await tab.evaluate(() => getComputedStyle(document.querySelector('header select')).appearance);
  expect(looks).toBe('none');
}

async function moveOnline(tab, origin) {
  await api(tab, '/guests', { name: 'Ada' });
  const save = newMatch({ title: '1830' }).toSave();
  const bot = { kind: 'bot', level: 'novice' };
  const { view } = await api(tab, '/uploads', { save, seats: [{ kind: 'mine' }, bot, bot] });
  await tab.goto(`${origin}/online/${view.id}`);
  await press(tab, PASS);
  await expect.poll(() => entryOf(tab)).toBeGreaterThan(2);
  const { log } = await api(tab, `/games/${view.id}/save`);
  expect(JSON.stringify(log[0])).toContain('"pass"');
}

const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit, 'the oldest browsers’ APIs': openOldest };

for (const [name, open] of Object.entries(BROWSERS)) {
  test(`${name}: a game against bots, a reload, a glossary word and an online move`, async ({ browser, baseURL }) => {
    test.skip(open === openWebKit && process.platform !== 'linux', 'WebKitGTK runs on Linux');
    const tab = await open({ browser });
    try {
      await tab.resize(NARROW);
      await tab.goto(baseURL);
      await playBotsAndReload(tab);
      await tab.goto(`${baseURL}/learn/1830`);
      await lookUpWord(tab);
      await moveOnline(tab, baseURL);
    } finally {
      await tab.close();
    }
  });
}
