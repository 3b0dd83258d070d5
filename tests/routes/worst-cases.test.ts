import { beforeAll, describe, expect, test } from 'vitest';
import { WORST_SEEDS, worstCases, type WorstCase } from '../../bench/worst-cases.ts';
import { mapOf, tilesLeft } from '../../src/engine/board/board.ts';
import { takesTiles } from '../../src/engine/board/map.ts';
import { operating } from '../../src/engine/game/lookup.ts';
import { priceRun } from '../../src/engine/routes/price.ts';
import { bestRun } from '../../src/engine/routes/search/best-run.ts';

const SEEDS = process.env.BINARIO_LONG ? WORST_SEEDS : [2];

describe.each(['1830', '1822CA'] as const)('the densest maps of %s', (title) => {
  let cases: WorstCase[];
  beforeAll(() => {
    cases = worstCases(title, SEEDS);
  });

  test('are full of tiles, all from the supply', () => {
    for (const { game } of cases) {
      const map = mapOf(game);
      const tiled = map.hexes.filter((hex) => takesTiles(hex) && game.board.sites[hex.index]!.tile !== null);
      expect(tiled.length).toBeGreaterThan(0.95 * map.hexes.filter(takesTiles).length);
      expect(map.tiles.filter(({ id, count }) => count > 0 && tilesLeft(map, game.board, id) < 0)).toEqual([]);
    }
  });

  test('are proved within the standard budget', () => {
    for (const { name, game } of cases) expect(bestRun(game, { attach: true }).proved, name).toBe(true);
  });

  test('give a legal run, marked as unproved, when the budget runs out', () => {
    const { game } = cases[1]!;
    const best = bestRun(game, { attach: true });
    for (const share of [0.01, 0.1, 0.3, 0.6]) {
      const budget = Math.round(share * best.nodes);
      const run = bestRun(game, { attach: true, budget });
      expect(run.proved).toBe(false);
      expect(run.revenue).toBeGreaterThan(0);
      expect(run.revenue).toBeLessThanOrEqual(best.revenue);
      expect(run.nodes).toBeLessThan(best.nodes);
      expect(priceRun(game, operating(game), run.routes, run.attachments)).toMatchObject({ revenue: run.revenue });
      expect(bestRun(JSON.parse(JSON.stringify(game)), { attach: true, budget })).toEqual(run);
    }
    expect(bestRun(game, { attach: true, budget: 0 })).toMatchObject({ proved: false });
  });
});
