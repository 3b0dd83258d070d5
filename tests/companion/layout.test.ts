import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bestRun, facesFor, findTitle, layOut, retile, stationKindsFor, titleOf } from '../../src/engine/index.ts';
import { SHARED } from '../kit/shared.ts';
import { historyOf, layoutOf, recordedGames } from './kit.ts';

const title = findTitle('1830');
const hexAt = (id, of = title) => of.map.findHex(id);
const tilesFor = (id, of = title) => new Set(facesFor(of, hexAt(id, of)).map(({ tile }) => tile));
const station = (corporation, city = 0, kind = 'ordinary') => ({ corporation, city, kind });
const contents = (tile, rotation, stations = [], spareSlots = []) => ({
  ...{ stations, spareSlots },
  tile: tile ? { id: tile, rotation } : undefined,
});

test('a hex takes the tiles of every colour that it could come to, and no others', () => {
  expect([...tilesFor('H10')].sort()).toEqual(['14', '15', '57', '63']);
  expect([...tilesFor('G19')].sort()).toEqual(['54', '62']);
  expect(tilesFor('H12').size).toBe(0);
  expect(tilesFor('F20').has('9')).toBe(false);
});

test('a full city blocks, unless it has a spare slot, and a reservation adds none', () => {
  const revenue = (...blockers) => {
    const hexes = {
      H12: contents(null, 0, [station('PRR', 0, 'home')]),
      H14: contents('9', 1),
      H16: contents('57', 1, ...blockers),
      H18: contents('59', 1),
    };
    return bestRun(layOut(title, { phase: '3', corporation: 'PRR', hexes, trains: { PRR: ['3'] } })).revenue;
  };
  expect([revenue(), revenue([station('NYC')]), revenue([station('NYC')], [0])]).toEqual([70, 30, 70]);
});

test('stations follow their track to a new tile and back', () => {
  const hex = hexAt('G19');
  const printed = contents(null, 0, [station('NYNH', 0, 'home'), station('PRR', 1)]);
  for (const { tile, rotation } of facesFor(title, hex)) {
    const laid = retile(title, hex, printed, { id: tile, rotation });
    for (const { city } of printed.stations) {
      const { exits } = title.map.face(tile, rotation).stops[laid.stations[city].city];
      expect(exits).toEqual(expect.arrayContaining(hex.printed.stops[city].exits));
    }
    expect(retile(title, hex, laid, undefined)).toEqual(printed);
  }
});

describe.skipIf(recordedGames().length === 0)('recorded games', () => {
  const EVERY = process.env.BINARIO_LONG ? 5 : 1000;

  test.each(recordedGames().map((file) => [relative(SHARED, file), file]))(
    '%s: its positions can be set up by hand, and have the same best run',
    (_name, file) => {
      const history = historyOf(file);
      const runs = history.digest.runs.toReversed().filter((_, index) => index % EVERY === 0);
      for (const { moment } of runs) {
        const game = history.positionAt(moment - 1);
        const [of, layout] = [titleOf(game), layoutOf(game)];
        for (const [id, { tile, stations }] of Object.entries(layout.hexes)) {
          const hex = hexAt(id, of);
          if (tile) expect(facesFor(of, hex).includes(of.map.face(tile.id, tile.rotation)), id).toBe(true);
          for (const { corporation, kind } of stations) expect(stationKindsFor(of, hex, corporation)).toContain(kind);
        }
        const free = { ...game, round: { ...game.round, attachments: [] } };
        expect(bestRun(layOut(of, layout), { attach: true }).revenue).toBe(bestRun(free, { attach: true }).revenue);
      }
    },
    120_000,
  );
});
