import { THOROUGH } from './long.ts';
import { button, DESKTOP, expectAccessible, PHONE, showView } from './table.ts';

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

/** A search of a whole table is slow, so only the long tests make one at every stop, and in both themes. */
export async function inspect(page) {
  if (!THOROUGH) return;
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectAccessible(page);
  }
}
