import { corporationOf, decision, findCompany, playerOf } from '../../src/engine/index.ts';
import { makeMove } from '../kit/match.ts';
import { panelOf, perform } from './kit/controls.ts';
import { bestMoves, NAMES, newMatch, offering, passIn, playUntil } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { button, caughtUp, expect, importMatch, logOf, move, reach, test } from './kit/table.ts';

test('SV gets cheaper while everybody passes, and CA and BO bring their shares', LONG_RUN, async ({ page }) => {
  const match = newMatch({ title: '1830' });
  await importMatch(page, match);
  for (const by of [0, 1, 2]) await move(page, match, { type: 'pass', by, step: 'auction' });
  await expect(logOf(page)).toContainText('The price of SV falls to $15');
  for (const [company, price] of Object.entries({ SV: 15, CS: 40, DH: 70, MH: 110, CA: 160, BO: 220 })) {
    await move(page, match, { type: 'buy-company', by: decision(match.game).actor, company, price });
  }
  await move(page, match, { type: 'par', by: 2, corporation: 'B&O', price: 90 });
  const shares = page.getByRole('group', { name: 'Shares' });
  const holding = (name, player) =>
    shares.getByRole('row', { name }).getByRole('cell').nth(match.game.order.indexOf(player));
  await expect(holding('PRR', 1)).toHaveText('10%');
  await expect(holding('B&O', 2)).toHaveText('★ 20%');
});

test('a contest is settled in the panel, and a bid that is too low is refused', LONG_RUN, async ({ page }) => {
  const match = newMatch({ title: '1830' });
  await importMatch(page, match);
  await move(page, match, { type: 'bid', by: 0, company: 'CS', price: 45 });
  await perform(page, match.game, { type: 'bid', by: 1, company: 'CS', price: 46 });
  await expect(page.getByRole('alert')).toContainText('$50');
  await caughtUp(page, match);
  await move(page, match, { type: 'bid', by: 1, company: 'CS', price: 53 });
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.locator('[data-lot="CS"]')).toContainText('Ben $53Ada $45');
  await move(page, match, { type: 'buy-company', by: 2, company: 'SV', price: 20 });
  await expect(panelOf(page)).toContainText('Raise your bid, or pass and drop out.');
  await move(page, match, { type: 'pass', by: 0, step: 'auction' });
  await expect(logOf(page)).toContainText('Ben gets CS for $53');
});

test('CS lays its tile on B20', async ({ page }) => {
  const { match, found } = await reach(page, '1830', offering({ type: 'lay-tile', power: 'CS' }));
  const { hex, tile, rotation } = found.lays[0];
  await move(page, match, { type: 'lay-tile', by: found.by, power: 'CS', hex, tile, rotation });
  await expect(logOf(page)).toContainText(`${found.by} uses CS to lay tile ${tile} on Burlington (B20)`);
  await expect(page.locator('[data-face="B20"]')).toHaveAttribute('data-laid', new RegExp(`^${tile}:`));
  await expect(page.getByRole('button', { name: 'Use CS' })).toBeHidden();
});

test('DH lays its tile on F16, and then offers the free station', LONG_RUN, async ({ page }) => {
  const withStation = ({ by }, game) => corporationOf(game, by).stations > 0;
  const { match, found } = await reach(page, '1830', offering({ type: 'lay-tile', power: 'DH' }, withStation));
  const { by } = found;
  await move(page, match, { type: 'lay-tile', by, power: 'DH', hex: 'F16', tile: '57', rotation: 1 });
  await expect(button(page, 'Decline the station')).toBeVisible();
  await move(page, match, { type: 'place-station', by, hex: 'F16', city: 0 });
  await expect(logOf(page).getByText(`${by} places a station in Scranton (F16)`, { exact: true })).toBeVisible();
});

test('MH is exchanged in somebody else’s turn', async ({ page }) => {
  const outOfTurn = ({ by }, game) => game.round.kind === 'operating' && by !== decision(game).awaited;
  const { match, found } = await reach(page, '1830', offering({ type: 'buy-share', power: 'MH' }, outOfTurn));
  const { by, from } = found;
  await expect(page.getByRole('button', { name: 'Use MH' })).toContainText(`For ${NAMES[by]}, out of turn`);
  await move(page, match, { type: 'buy-share', by, power: 'MH', corporation: 'NYC', from });
  await expect(logOf(page)).toContainText(`${NAMES[by]} gets a share of NYC through MH`);
  await expect(logOf(page)).toContainText('MH closes');
});

test('BO closes when B&O buys its first train', LONG_RUN, async ({ page }) => {
  const open = (_, game) => findCompany(game, 'BO');
  const { match, found } = await reach(page, '1830', offering({ type: 'buy-train', by: 'B&O', seller: 'depot' }, open));
  await move(page, match, { type: 'buy-train', by: 'B&O', train: found.train, name: found.name, price: found.min });
  await expect(logOf(page)).toContainText('BO closes');
});

test('a rival’s private changes hands only once its owner agrees', async ({ page }) => {
  const fromRival = ({ consent }, game) => consent?.length && game.round.kind === 'operating';
  const { match, found } = await reach(page, '1830', offering({ type: 'buy-company' }, fromRival));
  const { by, company, seller, max: price } = found;
  const action = { type: 'buy-company', by, company, price };
  await perform(page, match.game, action);
  const question = page.getByRole('dialog', { name: `${NAMES[seller]}, do you agree?` });
  await expect(question).toContainText(`${by} wants to buy ${company} for $${price}.`);
  await button(question, 'Decline').click();
  await expect(page.getByRole('alert')).toHaveText(`${NAMES[seller]} did not agree.`);
  await caughtUp(page, match);
  await move(page, match, action);
  await expect(logOf(page)).toContainText(`${by} buys ${company} from ${NAMES[seller]} for $${price}`);
});

test('a private that its owner offers opens at its printed price, and the buyer is asked', async ({ page }) => {
  const match = newMatch({ title: '1830', players: NAMES.slice(0, 3) });
  for (const [company, price] of Object.entries({ SV: 20, CS: 40, DH: 70, MH: 110, CA: 160, BO: 220 }))
    makeMove(match, { type: 'buy-company', by: decision(match.game).actor, company, price });
  makeMove(match, { type: 'par', by: 2, corporation: 'B&O', price: 100 });
  while (match.game.stockRound < 2) makeMove(match, passIn(match.game));
  await importMatch(page, match);
  await page.getByText('Sell a private to a player').click();
  await button(page, `MH to ${NAMES[1]}`).click();
  await button(page, 'Offer').click();
  const question = page.getByRole('dialog', { name: `${NAMES[1]}, do you agree?` });
  await expect(question).toContainText(`${NAMES[0]} offers MH to ${NAMES[1]} for $110.`);
  await button(question, 'Agree').click();
  await expect(logOf(page)).toContainText(`${NAMES[1]} buys MH from ${NAMES[0]} for $110`);
});

test('a train is bought from another corporation, and a diesel with a trade-in', LONG_RUN, async ({ page }) => {
  const traded = await reach(
    page,
    '1830',
    offering({ type: 'buy-train' }, ({ seller, min }) => seller.corporation && min === 1),
  );
  const { by, train, name, seller } = traded.found;
  await move(page, traded.match, { type: 'buy-train', by, train, name, price: 1 });
  await expect(logOf(page)).toContainText(`from ${seller.corporation} for $1`);

  const { match, found } = await reach(
    page,
    '1830',
    offering({ type: 'buy-train' }, ({ tradeIn }) => tradeIn),
  );
  await move(page, match, {
    type: 'buy-train',
    by: found.by,
    train: found.train,
    name: 'D',
    price: 800,
    tradeIn: found.tradeIn,
  });
  await expect(logOf(page)).toContainText(`${found.by} trades in its`);
});

test('a president sells shares in an emergency, and pays for the train', async ({ page }) => {
  const coversIt = ({ blocks, price }, game) => blocks.at(-1) * price >= (decision(game).duty?.shortfall || Infinity);
  const { match, found } = await reach(page, '1830', offering({ type: 'sell-shares' }, coversIt));
  const { duty, actor, awaited } = decision(match.game);
  await expect(panelOf(page)).toContainText(`${actor} must buy a train.`);
  await expect(panelOf(page)).toContainText(`${NAMES[awaited]} is $${duty.shortfall} short`);
  await expect(button(page, 'Done with trains')).toBeHidden();
  await move(page, match, {
    type: 'sell-shares',
    by: found.by,
    corporation: found.corporation,
    shares: found.blocks.at(-1),
  });

  const {
    train,
    name,
    min: price,
  } = decision(match.game).choices.find(({ type, seller }) => type === 'buy-train' && !seller.corporation);
  const help = `$${(price - corporationOf(match.game, actor).cash).toLocaleString('en')}`;
  await expect(panelOf(page)).toContainText(`${NAMES[awaited]} pays ${help}`);
  await move(page, match, { type: 'buy-train', by: actor, train, name, price });
  await expect(logOf(page)).toContainText(`${NAMES[awaited]} puts in ${help} for the train`);
});

test('a bankruptcy ends the game, and can be undone', LONG_RUN, async ({ page }) => {
  const { match, found } = await reach(page, '1830', offering({ type: 'bankrupt' }));
  const president = NAMES[playerOf(match.game, found.by)];
  await move(page, match, { type: 'bankrupt', by: found.by });
  await expect(page.getByRole('region', { name: 'Final scores' })).toContainText('A president went bankrupt.');
  await expect(logOf(page)).toContainText(`${president} goes bankrupt`);
  await button(page, 'Undo').click();
  await expect(button(page, 'Declare bankruptcy')).toBeVisible();
});

test('the best run is drawn, and is found without the worker too', async ({ page, errors }) => {
  const twoRoutes = ({ step }, game) => step === 'run' && bestMoves(game)[0].routes.length === 2;
  const { match } = playUntil('1830', twoRoutes);
  await page.route(/finder\.worker/, (route) => route.abort());
  await importMatch(page, match);
  await expect(panelOf(page)).toContainText('This is the best run.');
  await expect(page.locator('[data-route="1"]').first()).toBeAttached();
  await move(page, match, bestMoves(match.game));
  await expect(panelOf(page)).toContainText(`Revenue: $${match.game.round.run.revenue}`);
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('ERR_FAILED')));
});

test('a run that is not proved says so, and a weaker one is still refused', LONG_RUN, async ({ page }) => {
  // No real position exhausts the search, so its answer is marked as unproved on the way from the worker.
  await page.addInitScript(() => {
    globalThis.Worker = class extends Worker {
      constructor(...details) {
        super(...details);
        this.addEventListener('message', ({ data }) => Object.assign(data.value ?? {}, { proved: false }));
      }
    };
  });
  const { match } = await reach(
    page,
    '1830',
    ({ step }, game) => step === 'run' && bestMoves(game)[0].routes.length === 1,
  );
  await expect(panelOf(page)).toContainText('before it could prove');
  await button(page, 'Draw by hand').click();
  await button(page, 'Clear').click();
  await expect(button(page, 'Run for $0')).toBeDisabled();
  await expect(panelOf(page)).toContainText('The best run is compulsory');
  await page.getByRole('button', { name: 'Best run, $' }).click();
  await move(page, match, bestMoves(match.game));
});
