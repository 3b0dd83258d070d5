import { seededChance } from '../../src/bots/chance.ts';
import { randomAction } from '../../src/bots/random.ts';
import { bestRun, cardOf, charterOf, corporationOf, decision, operating } from '../../src/engine/index.ts';
import { biddingOutlook } from '../../src/families/1822/rules/stock/outlook.ts';
import { pickStop, pricePlan, withPath } from '../../src/play/index.ts';
import { panelOf, pickOnMap } from './kit/controls.ts';
import { bestMoves, NAMES, newMatch, offering } from './kit/games.ts';
import { LONG_RUN, longRunIf } from './kit/long.ts';
import { button, caughtUp, downloadGame, expect, importMatch, logOf, move, reach, test } from './kit/table.ts';
import { makeMove } from '../kit/match.ts';

const TITLE = '1822CA';

const movesOf = ({ log }) => log.map(({ action }) => action);

async function expectSameMoves(page, match) {
  expect(movesOf(JSON.parse(await downloadGame(page)))).toEqual(movesOf(match.toSave()));
}

/** Reaches a choice and takes it through the controls. The game must then be what the engine makes of that move. */
async function take(page, find, { title = TITLE, ...request } = {}) {
  const { match, found } = await reach(page, title, find, request);
  await move(page, match, randomAction(match.game, found, seededChance(1)));
  await expectSameMoves(page, match);
  return { match, found };
}

const anyOf = (type, powers) => offering({ type }, ({ power, secondPower }) => powers.includes(power) && !secondPower);
const acquiring = (companies) => offering({ type: 'buy-company' }, ({ company }) => companies.includes(company));

test('the bid boxes show the bids, the means, what the round will remove, and where a lot belongs', async ({
  page,
}) => {
  const match = newMatch({ title: TITLE, seed: 3 });
  await importMatch(page, match);
  await expect(page.locator('[data-lot]')).toHaveCount(10);
  const bids = page.getByRole('region', { name: 'Bids' });
  await expect(bids).toContainText('Trains removedLLLLL');
  await move(page, match, { type: 'bid', by: 0, company: 'M6', price: 120 });
  await expect(panelOf(page)).toContainText('$580 free5 tokens');
  await expect(bids).toContainText('Trains removedLLLMinor removedNone');
  await move(page, match, { type: 'pass', by: 0, step: 'stock' });
  await move(page, match, { type: 'bid', by: 1, company: 'M6', price: 125 });
  await expect(page.locator('[data-lot="M6"]')).toContainText('Ben $125Ada $120');
  expect(biddingOutlook(match.game).nextOrder).toEqual([0, 2, 1]);
  await expect(bids).toContainText('Next order of playAda, Cy, Ben');

  await page.locator('[data-lot="C2"]').hover();
  const { home, destination } = charterOf(match.game, cardOf(match.game, 'C2').corporation);
  await expect(page.locator('[data-ring="highlight"]')).toHaveCount(2);
  for (const { hex } of [home, destination])
    await expect(page.locator(`[data-ring="highlight"][data-around="${hex}"]`)).toBeAttached();
});

const POWERS = [
  ['a private brings a train', acquiring(['P1', 'P2', 'P3', 'P4']), /gets the \w+ from P[1-4]/],
  [
    'P7 doubles cash for the order of play',
    offering({ type: 'choose' }, ({ options }) => options.includes('double-cash')),
    /chooses: Count my cash double/,
  ],
  ['P8 or P9 hands over its credit', acquiring(['P8', 'P9']), /gets the \$\d+ of credit on P[89]/],
  ['P10 places a station in Winnipeg', anyOf('place-station', ['P10']), /places a station in Winnipeg/],
  ['P11 buys a share for the haven', anyOf('buy-share', ['P11']), /buys a share of \w+ for P11/],
  ['P12 upgrades early', anyOf('lay-tile', ['P12']), /uses P12 to lay/],
  ['a big city is laid for free', anyOf('lay-tile', ['P14', 'P15', 'P16', 'P17', 'P18']), /uses P1[4-8] to lay/],
  ['a pass is laid for free', anyOf('lay-tile', ['P19', 'P20']), /uses P(19|20) to lay/],
  ['P21 lays an extra yellow tile', anyOf('lay-tile', ['P21']), /uses P21 to lay/],
  ['P28 moves a station on the charter', anyOf('choose', ['P28']), /P28 closes/],
  ['a town is removed', anyOf('lay-tile', ['P29', 'P30']), /uses P(29|30) to lay/],
];

// Cases that share a test share its browser, which loads and compiles the app only once.
test('each kind of private is used', LONG_RUN, async ({ page }) => {
  test.slow();
  for (const [name, find, line] of POWERS) {
    await test.step(name, async () => {
      await take(page, find);
      await expect(logOf(page)).toContainText(line);
    });
  }
});

test('P12 is combined with a town’s removal', LONG_RUN, async ({ page }) => {
  // CPR alone starts. It gathers the privates, and saves them up.
  const allowed = ({ type, by, power, step, corporation }) => {
    if (type === 'par') return corporation === 'CPR';
    if (type === 'buy-company') return by === 'CPR';
    return !power && !(step === 'acquire-privates' && by === 'CPR');
  };
  const paired = offering({ type: 'lay-tile' }, ({ secondPower }) => secondPower);
  const { found } = await take(page, paired, { title: '1822CA-WRS', players: ['Ada', 'Ben'], allowed });
  for (const company of [found.power, found.secondPower]) await expect(logOf(page)).toContainText(`${company} closes`);
});

test('P13 places the sawmill, and then asks what kind', async ({ page }) => {
  const { match, found } = await take(page, anyOf('mark-hex', ['P13']));

  await move(page, match, { type: 'choose', by: found.by, option: 'closed-sawmill' });
  await expect(logOf(page)).toContainText(`${found.by} chooses: A closed sawmill`);
});

const bestOf = (game) => bestRun(game, { attach: true });
const running =
  (test) =>
  ({ step }, game) =>
    step === 'run' && test(bestOf(game), game);
const carName = (game, { car }) => operating(game).trains.find(({ id }) => id === car).name;

for (const [car, name] of [
  ['P', 'Pullman'],
  ['G', 'grain train'],
]) {
  test(
    `one click attaches the ${name} and runs, and one undo takes both back`,
    longRunIf(car !== 'P'),
    async ({ page }) => {
      const takesIt = ({ attachments }, game) =>
        game.round.attachments.length === 0 && attachments.some((each) => each.train && carName(game, each) === car);
      const { match } = await reach(page, TITLE, running(takesIt));
      const { revenue } = bestOf(match.game);
      await expect(panelOf(page)).toContainText(`+${car}`);
      await move(page, match, bestMoves(match.game));
      await expect(logOf(page)).toContainText(`attaches the ${car} to its`);
      await expect(logOf(page)).toContainText(`runs for $${revenue.toLocaleString('en')}`);
      await button(page, 'Undo').click();
      await button(page, 'Draw by hand').click();
      await expect(page.getByRole('group', { name: `The ${car} goes with` })).toBeVisible();
    },
  );
}

test('a run shows its mail, which the treasury gets', async ({ page }) => {
  const { match } = await reach(
    page,
    TITLE,
    running(({ mail }) => mail > 0),
  );
  const { mail } = bestOf(match.game);
  const by = operating(match.game).id;
  await expect(panelOf(page)).toContainText(`Mail, paid to the treasury$${mail}`);
  await move(page, match, bestMoves(match.game));
  await move(page, match, { type: 'dividend', by, kind: 'half' });
  await expect(logOf(page)).toContainText(`${by} earns $${mail} for the mail`);
});

test('a route is dropped, and a shorter one is built by hand', LONG_RUN, async ({ page }) => {
  const stopsOf = ({ path }) => path.filter((waypoint) => waypoint.includes('/'));
  const single = ({ routes }, game) =>
    operating(game).trains.length === 1 && routes.length === 1 && stopsOf(routes[0]).length > 2;
  const { match } = await reach(page, TITLE, running(single));
  const { game } = match;
  const best = bestOf(game);
  const { train } = best.routes[0];
  await page.locator('[data-train]').click();
  await page.getByRole('button', { name: 'Drop the route' }).click();
  await expect(button(page, 'Run for $0')).toBeVisible();

  const lit = () => page.locator('[data-stop]').evaluateAll((stops) => stops.map((stop) => stop.dataset.stop));
  const [station] = await lit();
  await pickOnMap(page, 'stop', station);
  await expect(button(page, 'Run')).toBeDisabled();
  const next = (await lit()).find((stop) => stop !== station);
  await pickOnMap(page, 'stop', next);
  const plan = [station, next].reduce((drawn, stop) => pickStop(game, drawn, train, stop), withPath(best, train, []));
  const { revenue } = pricePlan(game, plan);
  expect(revenue).toBeLessThan(best.revenue);
  await button(page, `Run for $${revenue}`).click();
  expect(makeMove(match, { type: 'run', by: operating(game).id, routes: plan.routes })).toBeUndefined();
  await caughtUp(page, match);
  await expectSameMoves(page, match);
});

test('a permanent train’s earnings are decided apart', LONG_RUN, async ({ page }) => {
  await take(
    page,
    offering({ type: 'dividend' }, ({ train }) => train),
  );
  await expect(panelOf(page)).toContainText('Pay out');
  await expect(panelOf(page)).not.toContainText('decide apart');
});

test('a president borrows for a train, and later repays', LONG_RUN, async ({ page }) => {
  const { match, found } = await reach(
    page,
    TITLE,
    offering({ type: 'buy-train' }, ({ loan }) => loan > 0),
  );
  const president = NAMES[decision(match.game).awaited];
  await expect(panelOf(page)).toContainText(`borrows $${found.loan}`);
  await move(page, match, randomAction(match.game, found, seededChance(1)));
  await expect(logOf(page)).toContainText(`${president} borrows $${found.loan} from the bank`);
  await take(page, offering({ type: 'repay' }));
  await expect(logOf(page)).toContainText(/repays \$\d+/);
});

test('a major issues and redeems shares', LONG_RUN, async ({ page }) => {
  for (const type of ['issue', 'redeem']) {
    const { found } = await take(page, offering({ type }));
    await expect(logOf(page)).toContainText(`${found.by} ${type}s`);
  }
});

const ACQUISITIONS = [
  { shares: 0, fate: 'replace' },
  { shares: 1, fate: 'exchange' },
  { shares: 2, fate: 'replace' },
  { shares: 0, fate: 'remove' },
  { shares: 0, fromBox: true, fate: 'exchange' },
];

test(
  'a minor is acquired for cash, for shares or from a bid box, with each fate of its station',
  LONG_RUN,
  async ({ page }) => {
    test.slow();
    for (const { shares, fromBox = false, fate } of ACQUISITIONS) {
      const fits = ({ by, ways }, game) =>
        (fromBox || ways.some((way) => way.shares === shares)) &&
        corporationOf(game, by).exchangeStations > 0 === (fate !== 'remove');
      const { match, found } = await reach(page, TITLE, offering({ type: 'acquire-minor', fromBox }, fits));
      const { by, minor, ways } = found;
      const offer = page.getByRole('button', { name: `Acquire M${minor} for` });
      for (const { cash } of fromBox ? [] : ways) await expect(offer).toContainText(`$${Math.abs(cash)}`);
      await move(page, match, { type: 'acquire-minor', by, minor });
      if (match.game.step === 'minor-payment') await move(page, match, { type: 'pay-for-minor', by, shares });
      if (match.game.step === 'minor-station') await move(page, match, { type: 'settle-station', by, fate });
      const terms = fromBox
        ? 'from its bid box for \\$200'
        : ['from \\w+ for \\$', '.*for a share', '.*for 2 shares'][shares];
      await expect(logOf(page)).toContainText(new RegExp(`${by} acquires M${minor} ${terms}`));
      await expectSameMoves(page, match);
    }
  },
);
