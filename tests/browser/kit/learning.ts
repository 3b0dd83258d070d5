import { moneyFormat } from '../../../src/i18n/money.ts';
import { pickOnMap } from './controls.ts';
import { button, expect } from './table.ts';

/** Three routes to drop and to draw again, and the button that runs them. */
const MOST_PRESSES = 16;

const entryOf = (page) => page.locator('[data-entry]').getAttribute('data-entry');

/** Presses whatever the pointer is on until a move is made. Only an amount comes from the move itself. */
export async function followPointer(page, { price }) {
  const before = await entryOf(page);
  const pointed = page
    .locator(':is([data-move], [data-hex], [data-tile], [data-action], [data-stop], li > button)[data-asked]')
    .first();
  for (let presses = 0; (await entryOf(page)) === before; presses++) {
    expect(presses).toBeLessThan(MOST_PRESSES);
    const tag = await pointed.evaluate((element) => (element instanceof SVGElement ? 'svg' : element.localName));
    if (tag === 'form') {
      await pointed.getByRole('spinbutton').fill(String(price));
      await pointed.getByRole('spinbutton').press('Enter');
    } else if (tag === 'svg') await pointed.press('Enter');
    else await pointed.click();
    // The pointer moves on once the table has been drawn again.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
}

export async function drawRun(page, { routes }) {
  await button(page, 'Clear').click();
  for (const { train, path } of routes) {
    await page.locator(`[data-train="${train}"]`).click();
    for (const stop of path.filter((waypoint) => waypoint.includes('/'))) await pickOnMap(page, 'stop', stop);
  }
  await page.locator('[data-move="run"]').click();
}

/** What a walkthrough must show for the figures of a record's step. */
export function shownFigures({ hero, followed }, figures, currency) {
  const money = (amount) => (amount === null ? '–' : moneyFormat(currency, 'en')(amount));
  return [
    ['cash', money(figures[`player.${hero + 1}.cash`])],
    ...followed.flatMap((id) => {
      const [cash, price, trains] = ['cash', 'price', 'trains'].map((key) => figures[`corporation.${id}.${key}`]);
      const fleet = trains === undefined ? [] : [[`${id} trains`, trains?.join(' + ') ?? '–']];
      return [[`${id} treasury`, money(cash)], [`${id} price`, money(price)], ...fleet];
    }),
  ];
}
