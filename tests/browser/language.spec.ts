import { englishIn } from '../i18n/english.ts';
import { button, expect, PHONE, test } from './kit/table.ts';

test.use({ locale: 'it-IT', viewport: PHONE });

test('the language follows the browser, changes mid-game, and is remembered', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('lang', 'it');
  await button(page, 'Togli il giocatore 3').click();
  expect(englishIn(await page.locator('body').innerText())).toEqual([]);
  await button(page, 'Inizia la partita').click();
  await expect(page.getByRole('region', { name: 'La tua mossa' })).toContainText('$1.200');
  await button(page, 'Passa').click();
  expect(englishIn(await page.locator('body').innerText())).toEqual([]);

  await button(page, 'Menu della partita').click();
  await page.getByRole('combobox', { name: 'Lingua' }).selectOption('en');
  await button(page, 'Close').click();
  await expect(page.getByRole('region', { name: 'Your move' })).toContainText('$1,200');
  await page.reload();
  await expect(page.locator('[data-entry="1"]').getByRole('region', { name: 'Your move' })).toBeVisible();
});
