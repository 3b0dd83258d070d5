import { THOROUGH } from './long.ts';
import { button, DESKTOP, expect, expectAccessible, PHONE, showView } from './table.ts';

export const viewportOf = (size) => (size === 'phone' ? PHONE : DESKTOP);

export const stripOf = (page, name) => page.getByRole('group', { name });

export async function fromMenu(page, item) {
  await button(page, 'Game menu').click();
  await button(page, item).click();
}

/** On a phone the log and the time bar are a view of their own. */
export async function showLog(page) {
  if (page.viewportSize().width === PHONE.width) await showView(page, 'Log');
}

/** What seldom changes between two stops, takes most of axe's time, and has a test of its own. */
const VIEWS = ['map', 'market', 'holdings', 'lots', 'log'].map((part) => `[data-about~="part:${part}"]`);

/** No sideways scroll, and no finding of axe's. The long tests search the table's views too, and in both themes. */
export async function inspect(page) {
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow)).toBe(0);
  for (const colorScheme of THOROUGH ? ['dark', 'light'] : ['light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectAccessible(page, THOROUGH ? [] : VIEWS);
  }
}
