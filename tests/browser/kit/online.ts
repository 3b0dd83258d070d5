import { test as base, expect } from '@playwright/test';
import { createTranslator } from 'use-intl';
import { LANGUAGES } from '../../../src/i18n/languages.ts';
import { englishOf } from '../../kit/messages.ts';
import { Match } from '../../../src/play/index.ts';
import { panelOf } from './controls.ts';
import { button, DESKTOP, dropPressGuard, expectAccessible, PHONE } from './table.ts';

export { expect };

/** Chromium reports each failed request and socket, and these tests cause many on purpose. */
const NETWORK = /^(Failed to load resource|WebSocket connection to)/;

export const test = base.extend({
  /** Opens a browser of its own, with its own cookies. A page that throws or reports an error fails the test. */
  async visitor({ browser }, use) {
    const contexts = [];
    const errors = [];
    await use(async ({ guarded, ...options } = {}) => {
      const context = await browser.newContext({
        viewport: DESKTOP,
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      if (!guarded) await dropPressGuard(context);
      context.setDefaultTimeout(60_000);
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error' && !NETWORK.test(message.text())) errors.push(message.text());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

/** The languages of a laptop and a phone, each way round. */
export const LANGUAGE_PAIRS = [
  ['en', 'it'],
  ['it', 'en'],
];

/** A laptop and a phone. Each page has the messages that it `says`, and `t` to fill one in. */
export async function screens(visitor, locales, options) {
  async function open(locale, viewport) {
    const { messages } = LANGUAGES[locale];
    const page = await visitor({ locale, viewport, ...options });
    return Object.assign(page, { says: messages, t: createTranslator({ locale, messages }) });
  }
  return [await open(locales[0], DESKTOP), await open(locales[1], PHONE)];
}

/** Calls the API with a page's cookies. */
export async function api(page, route, data) {
  const [method, path] = route.split(' ');
  const response = await page.request.fetch(`/api${path}`, { method, data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

export const tableOf = (page) => page.locator('[data-entry]');
export const reached = (page, entry) => page.locator(`[data-entry="${entry}"]`).waitFor();

/** The game as the server has it. */
export const stored = async (page, id) => new Match(await api(page, `GET /games/${id}/save`), { follower: true });

/** Brings a match online, with a page for each seat, or a bot's level, or nothing for a seat that stays open. */
export async function seatAt(match, sitters, settings) {
  const isPage = (sitter) => typeof sitter === 'object';
  const { players } = match.header.setup;
  const [host] = sitters;
  for (const page of new Set(sitters.filter(isPage)))
    await api(page, 'POST /guests', { name: players[sitters.indexOf(page)] });
  const plan = (sitter) =>
    typeof sitter === 'string' ? { kind: 'bot', level: sitter } : { kind: sitter === host ? 'mine' : 'open' };
  const { view } = await api(host, 'POST /uploads', { save: match.toSave(), seats: sitters.map(plan), settings });
  const { invitation } = view.you;
  for (const [seat, page] of sitters.entries()) {
    if (isPage(page) && page !== host) await api(page, `POST /games/${view.id}/seats`, { seat, invitation });
  }
  return { id: view.id, address: `/online/${view.id}`, invitation: `/online/${view.id}?invitation=${invitation}` };
}

export async function join(page, link, name) {
  await page.goto(link);
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Take a seat').click();
}

export async function fromMenu(page, item) {
  await button(page, (page.says ?? LANGUAGES.en.messages).table.menu).click();
  await page.getByRole('dialog').getByText(item, { exact: true }).click();
}

export const pass = (page) => button(panelOf(page), englishOf('1830').steps.auction.pass).click();

/** No sideways scroll and no finding of axe's, in light and in dark. */
export async function expectSound(page) {
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow)).toBe(0);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}
