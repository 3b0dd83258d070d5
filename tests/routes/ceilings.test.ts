// Positions that brute force can manage seldom need tolls or a smaller diagram, or overflow a beam, so these are put to work by hand.
import { expect, test } from 'vitest';
import { diceOf } from '../../bench/dense-track.ts';
import { operating, phaseOf } from '../../src/engine/game/lookup.ts';
import { Meter } from '../../src/engine/routes/search/meter.ts';
import { surveyNetwork } from '../../src/engine/routes/search/network.ts';
import { Beam } from '../../src/engine/routes/search/sweep/beam.ts';
import { shareOut } from '../../src/engine/routes/search/sweep/contract.ts';
import { buildDiagram, type Diagram } from '../../src/engine/routes/search/sweep/diagram.ts';
import { entrantsOf } from '../../src/engine/routes/search/sweep/entrant.ts';
import { narrow } from '../../src/engine/routes/search/sweep/narrow.ts';
import { Outlook } from '../../src/engine/routes/search/sweep/outlook.ts';
import { forecastOf, TollKeeper } from '../../src/engine/routes/search/sweep/tolls.ts';
import { Tariffs } from '../../src/engine/routes/search/tariff.ts';
import { titleOf } from '../../src/engine/title/title.ts';
import { seededPosition } from './positions.ts';

const SEEDS = process.env.BINARIO_LONG ? 500 : 50;
const MAX_NODES = 200_000;

const arcsIn = (diagram: Diagram) => diagram.reduce((sum, { arcs }) => sum + arcs.length, 0);

/** One way to attach the cars and share out the prizes, with what it earns; none if that takes long to find. */
function seededContest(title: string, seed: number) {
  const dice = diceOf(seed);
  const game = seededPosition(title, seed);
  const corporation = operating(game);
  const rules = titleOf(game).routes;
  const network = surveyNetwork(game, corporation.id, phaseOf(game).color);
  const tariffs = new Tariffs(network);
  const lineup = dice.pick(rules.lineups?.(game, corporation, []) ?? [[]]);
  const trains = rules
    .runners(game, corporation, lineup)
    .filter((runner) => !runner.express)
    .map((runner) => tariffs.of(runner));
  const meter = new Meter(MAX_NODES);
  const diagram = trains.length > 0 && buildDiagram(network, trains, meter);
  if (!diagram) return undefined;
  const offers = trains.map((tariff) => entrantsOf(diagram, tariff, meter));
  const entrants = dice.pick(shareOut(offers, ~0));
  const tollFree = forecastOf(entrants.map((entrant) => new Outlook(entrant, null, meter)));
  const { plan } = new Beam(diagram, tollFree, 0, meter).search(Infinity);
  return plan ? { dice, network, diagram, entrants, tollFree, revenue: plan.revenue } : undefined;
}

test.each(['1830', '1822CA'])('no toll, smaller diagram or narrow beam hides the best run in %s', (title) => {
  const effects = { narrowed: 0, lowered: 0, overflowed: 0 };
  for (let seed = 0; seed < SEEDS; seed++) {
    const contest = seededContest(title, seed);
    if (!contest) continue;
    const { dice, network, diagram, entrants, tollFree, revenue } = contest;
    const meter = new Meter(Infinity);
    const anyTolls = new Map(
      Array.from({ length: network.links }, (_, link) => [link, dice.below(3) ? 0 : dice.below(9)]),
    );
    const arbitrary = new TollKeeper(diagram, entrants, anyTolls).lower(revenue, new Meter(0));
    const tuned = new TollKeeper(diagram, entrants, new Map()).lower(revenue + 1, new Meter(MAX_NODES));
    if (tuned.total < tollFree.total) effects.lowered++;
    const narrowed = narrow(diagram, tollFree, revenue, meter);
    const smaller = narrowed.outlooks[0]!.entrant.range.diagram;
    expect(new Beam(smaller, narrowed, revenue, meter).search(Infinity).plan?.revenue, `seed ${seed}`).toBe(revenue);
    if (arcsIn(smaller) < arcsIn(diagram)) effects.narrowed++;
    for (const forecast of [tollFree, arbitrary, tuned]) {
      expect(new Beam(diagram, forecast, revenue, meter).search(Infinity).plan?.revenue, `seed ${seed}`).toBe(revenue);
      const narrow = new Beam(diagram, forecast, 0, meter).search(2);
      expect(narrow.ceiling, `seed ${seed}`).toBeGreaterThanOrEqual(revenue);
      if (narrow.plan?.revenue !== revenue) effects.overflowed++;
    }
  }
  expect(effects.narrowed).toBeGreaterThan(5);
  expect(effects.lowered).toBeGreaterThan(5);
  expect(effects.overflowed).toBeGreaterThan(5);
});
