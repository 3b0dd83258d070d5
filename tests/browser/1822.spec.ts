import { seededChance } from '../../src/bots/chance.ts';
import { randomAction } from '../../src/bots/random.ts';
import { bestRun, stationsOf } from '../../src/engine/index.ts';
import { panelOf, pickOnMap } from './kit/controls.ts';
import { offering } from './kit/games.ts';
import { LONG_RUN, longRunIf } from './kit/long.ts';
import { downloadGame, expect, logOf, move, reach, test } from './kit/table.ts';

const options = { plus_expansion: true, plus_expansion_no_removals: true };

const movesOf = ({ log }) => log.map(({ action }) => action);
const inStep = (step, type) => offering({ type }, (_, game) => game.step === step);

const MOVES = [
  [
    'a tile beside London asks its holder',
    offering({ type: 'lay-tile' }, ({ consent, power }) => consent && !power),
    /lays/,
  ],
  [
    'P5 places a station in the Channel',
    offering({ type: 'place-station', power: 'P5' }),
    /station in English Channel/,
  ],
  ['P8’s owner chooses', inStep('power-choice', 'choose'), /chooses: .*hill/],
  ['two privates join in a tile', offering({ type: 'lay-tile' }, ({ secondPower }) => secondPower), /uses P\d+ to lay/],
  ['a private’s second tile follows at once', inStep('power-track', 'lay-tile'), /P(12|21) closes/],
  ['P17 moves a lot', offering({ type: 'move-lot' }), /of its pile/],
  [
    'SECR takes its free station',
    offering({ type: 'place-station', by: 'SECR', cost: 0, power: undefined }, (_, { step }) => step === 'station'),
    /SECR places a station in English Channel/,
  ],
];

for (const [index, [name, find, line]] of MOVES.entries()) {
  test(name, longRunIf(index > 0), async ({ page }) => {
    const { match, found } = await reach(page, '1822', find, { options });
    await move(page, match, randomAction(match.game, found, seededChance(1)));
    expect(movesOf(JSON.parse(await downloadGame(page)))).toEqual(movesOf(match.toSave()));
    await expect(logOf(page)).toContainText(line);
  });
}

test('a route is drawn through the Channel to France', LONG_RUN, async ({ page }) => {
  const toFrance = (game) => bestRun(game).routes.find(({ path }) => path.includes('Q44/0'));
  const { match } = await reach(
    page,
    '1822-MRS',
    offering({ type: 'run' }, ({ trains }, game) => trains.length === 1 && toFrance(game)),
  );
  const { path, revenue } = toFrance(match.game);
  await page.locator('[data-train]').click();
  await page.getByRole('button', { name: 'Drop the route' }).click();
  const stops = path.filter((waypoint) => waypoint.includes('/'));
  const start = stops.findIndex((stop) =>
    stationsOf(match.game, match.game.round.order[match.game.round.index]).some(
      ({ hex, station }) => stop === `${hex.id}/${station.city}`,
    ),
  );
  for (const stop of [...stops.slice(start), ...stops.slice(0, start).reverse()]) await pickOnMap(page, 'stop', stop);
  await expect(panelOf(page).getByRole('button', { name: `Run for £${revenue}` })).toBeEnabled();
});
