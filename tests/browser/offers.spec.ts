import { panelOf, perform } from './kit/controls.ts';
import { NAMES, offering, playUntil, SCREENS } from './kit/games.ts';
import { expect, reached, seatAt, stored, test } from './kit/online.ts';
import { button } from './kit/table.ts';
import { viewportOf } from './kit/time.ts';

for (const [title, size, run] of SCREENS) {
  test(`an offer in ${title} is watched by an onlooker and withdrawn, on a ${size}`, run, async ({ visitor }) => {
    const fromRival = ({ consent }) => consent?.length > 0;
    const { match, found } = playUntil(title, offering({ type: 'buy-company' }, fromRival));
    const { by, company, min, seller } = found;
    const viewport = viewportOf(size);
    const [buyer, owner, onlooker] = await Promise.all([0, 1, 2].map(() => visitor({ viewport })));
    const sitters = NAMES.map((_, seat) => (seat === seller ? owner : buyer));
    const { id, address } = await seatAt(match, sitters, { name: 'Offers', visibility: 'public' });
    for (const page of [buyer, owner, onlooker]) await page.goto(address);
    await expect(panelOf(onlooker)).toContainText(/Waiting for \w+You are watching this game\./);
    await expect(onlooker.locator('[data-move]')).toHaveCount(0);

    await reached(buyer, match.entry);
    await perform(buyer, match.game, { type: 'buy-company', by, company, price: min });
    await expect(button(owner, 'Agree')).toBeVisible();
    await expect(panelOf(onlooker)).toContainText(`Waiting for ${NAMES[seller]} to agree`);
    await expect(button(onlooker, 'Withdraw the offer')).toBeHidden();
    await button(buyer, 'Withdraw the offer').click();
    await expect(button(owner, 'Agree')).toBeHidden();
    await expect(panelOf(buyer).locator('[data-move="pass"]')).toBeVisible();
    expect((await stored(buyer, id)).entry).toBe(match.entry);
  });
}
