import { seededChance } from '../../src/bots/chance.ts';
import { randomAction } from '../../src/bots/random.ts';
import { decision } from '../../src/engine/index.ts';
import { perform } from './kit/controls.ts';
import { NAMES } from './kit/games.ts';
import { longRunIf, THOROUGH } from './kit/long.ts';
import { api, expect, join, reached, stored, tableOf, test } from './kit/online.ts';
import { bankBreaker } from './kit/script.ts';
import { button, PHONE } from './kit/table.ts';

/** In 1822CA, wins a minor and a private for each player. Otherwise it hurries on. */
function hurry(game, chance) {
  const { choices, actor } = decision(game);
  const own = game.bids.filter(({ player }) => player === actor).length;
  const kind = game.round.kind === 'stock' && game.stockRound === 1 && !game.round.acted && ['M', 'P'][own];
  const isWanted = ({ company }) => company.startsWith(kind) && !game.bids.some((bid) => bid.company === company);
  const lot = kind && choices.find((choice) => choice.type === 'bid' && isWanted(choice));
  return lot ? randomAction(game, { ...lot, max: lot.min }, chance) : bankBreaker(game, chance);
}

/** A private or a train of another player's, at the lowest price. */
function dealIn(game, chance) {
  const { choices, actor } = decision(game);
  const deal = choices.find(({ type, by, consent }) => type.startsWith('buy-') && by === actor && consent?.length);
  return deal && { action: randomAction(game, { ...deal, max: deal.min }, chance), asked: deal.consent[0] };
}

for (const title of ['1830', '1822CA']) {
  test(
    `three browsers play ${title} into its operating rounds, through a disconnection, a consent and an undo`,
    longRunIf(title !== '1830'),
    async ({ visitor }) => {
      test.setTimeout(THOROUGH ? 30 * 60_000 : 5 * 60_000);
      const pages = [await visitor(), await visitor(), await visitor({ viewport: PHONE })];
      const [ada, ben, cy] = pages;

      await ada.goto('/online/new');
      await ada.locator(`input[name="title"][value="${title}"]`).check();
      // With this seed, the first minor can take over another player's private.
      if (title !== '1830') await ada.getByRole('textbox', { name: 'Seed' }).fill('3');
      await ada.getByRole('textbox', { name: 'Your name' }).fill(NAMES[0]);
      await button(ada, 'Remove seat 4').click();
      await ada.getByLabel('Draw the seats at random').uncheck();
      await button(ada, 'Open the table').click();
      const link = await ada.getByLabel('Invitation link').inputValue();
      const id = new URL(link).pathname.split('/').at(-1);
      await join(ben, link, NAMES[1]);
      await ada.getByRole('listitem', { name: NAMES[1] }).waitFor();
      await join(cy, link, NAMES[2]);
      await Promise.all(pages.map((page) => tableOf(page).waitFor()));

      const match = await stored(ada, id);
      const chance = seededChance(1);
      const awaited = () => decision(match.game).awaited;
      /** Waits for a page to show something new, and takes that from the server. */
      async function settled(page) {
        await page.locator(`[data-entry]:not([data-entry="${match.entry}"])`).waitFor();
        match.append((await api(ada, `GET /games/${id}?after=${match.entry}`)).entries);
      }
      async function begin(actions) {
        const page = pages[awaited()];
        await reached(page, match.entry);
        await perform(page, match.game, [actions].flat().at(-1));
        return page;
      }
      const play = async () => settled(await begin(hurry(match.game, chance)));

      // Cy misses two moves, and catches up unasked.
      await expect(ada).toHaveTitle(/^● Your turn/);
      await cy.context().setOffline(true);
      const missedFrom = match.entry;
      while (awaited() !== 2) await play();
      await expect(cy.getByText('The server cannot be reached.')).toBeVisible();
      await reached(cy, missedFrom);
      await cy.context().setOffline(false);
      await expect(cy).toHaveTitle(/^● Your turn/);
      await expect(ada).not.toHaveTitle(/Your turn/);

      // Ben has moved since Ada did, so she needs his agreement to go back. Cy is not asked.
      await button(ada, 'Undo').click();
      await expect(cy.getByText('Waiting for Ben to agree')).toBeVisible();
      await button(ben, 'Agree').click();
      await settled(ada);
      expect(awaited()).toBe(0);

      let lastDealIn = 0;
      const hasBuilt = () => match.log.some(({ action }) => action?.type === 'lay-tile');
      while (lastDealIn === 0 || !hasBuilt() || (THOROUGH && match.game.stockRound < 5)) {
        const deal = lastDealIn < match.game.stockRound && dealIn(match.game, chance);
        if (!deal) {
          await play();
          continue;
        }
        const buyer = await begin(deal.action);
        await expect(buyer.getByText(`Waiting for ${NAMES[deal.asked]} to agree`)).toBeVisible();
        await button(pages[deal.asked], 'Agree').click();
        const before = match.entry;
        await settled(buyer);
        expect(match.log.find(({ number }) => number > before)).toMatchObject({
          action: deal.action,
          agreed: [deal.asked],
        });
        lastDealIn = match.game.stockRound;
      }

      await Promise.all(pages.map((page) => reached(page, match.entry)));
      expect((await stored(cy, id)).game).toEqual(match.game);
    },
  );
}
