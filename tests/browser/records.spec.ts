import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededChance } from '../../src/bots/chance.ts';
import { Match } from '../../src/play/index.ts';
import { openFile } from '../../src/records/index.ts';
import '../../src/titles/index.ts';
import { SHARED } from '../kit/shared.ts';
import { longRunIf } from './kit/long.ts';
import { button, caughtUp, chooseFile, expect, logOf, showView, test } from './kit/table.ts';

const VIEWS = ['Map', 'Stock', 'Cards', 'Trains', 'Tiles'];

for (const record of ['1830/real/end-bank.json', '1822CA/real/end-bank.json']) {
  const run = longRunIf(record.startsWith('1822CA'));
  test(`${record} is imported, and moments of it are shown in each view`, run, async ({ page }) => {
    const file = join(SHARED, 'records', record);
    test.skip(!existsSync(file), 'there are no records in ../shared');
    const match = new Match(openFile(readFileSync(file)).save);
    await page.goto('/');
    await chooseFile(page, readFileSync(file));
    await caughtUp(page, match);
    await expect(page.getByRole('region', { name: 'Final scores' })).toContainText('The bank ran out of money.');

    const chance = seededChance(1);
    for (const view of VIEWS) {
      const round = logOf(page).locator('details:not([open])', { hasText: 'Operating round' });
      const heading = await round.nth(chance.between(0, (await round.count()) - 1)).textContent();
      await logOf(page).getByText(heading, { exact: true }).click();
      const line = logOf(page).locator('details', { hasText: heading }).locator('li > button[value]').last();
      const { bank } = match.history.positionAt(Number(await line.getAttribute('value')));
      await line.click();
      await expect(line).toHaveAttribute('aria-current', 'step');
      await showView(page, view);
      await expect(page.getByRole('banner')).toContainText(`$${Math.abs(bank).toLocaleString('en')}`);
    }
    await button(page, 'Back to the present').click();
    await button(page, 'Undo').click();
    await expect(page.getByRole('region', { name: 'Your move' })).toBeVisible();
  });
}
