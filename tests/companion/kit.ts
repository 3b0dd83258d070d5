// Copies a game into the two tools, as somebody at the table would.
import { existsSync } from 'node:fs';
import { cardOf, companiesOf, contentsAt, faceOn, freeSlots, incomeOf, mapOf } from '../../src/engine/index.ts';
import { operating, owedBy, phaseOf, powerOf, type Game, type Layout, type Tally } from '../../src/engine/index.ts';
import { openData } from '../../src/index.ts';
import { History } from '../../src/play/index.ts';
import { findRecords, recordFolders, RECORDS } from '../conformance/records.ts';
import { readJson } from '../kit/shared.ts';

/** The real games, and in a long run the generated ones too. */
export const recordedGames = () =>
  (existsSync(RECORDS) ? recordFolders().flatMap(findRecords) : []).filter(
    (file) => /[\\/]real[\\/]/.test(file) || (process.env.BINARIO_LONG && /[\\/]generated[\\/]/.test(file)),
  );

export const historyOf = (file) => new History(openData(readJson(file), { lenient: true }).save);

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/** Shares on a private, and their dividends, count as its owner's. `earnings` has each corporation's dividend. */
export function tallyOf(game: Game, earnings, rest: Pick<Tally, 'rounds' | 'bank'>): Tally {
  const privates = (owner) => companiesOf(game, owner);
  const saved = ({ id, cash }) => (powerOf(game, id)?.worth ? cash : 0);
  const income = (owner) => sum(privates(owner).map((company) => incomeOf(game, company)));
  return {
    ...rest,
    players: game.players.map(({ id, cash }) => ({
      cash,
      income: income(id),
      other: sum(privates(id).map((company) => cardOf(game, company.id).price + saved(company))) - owedBy(game, id),
    })),
    corporations: game.corporations
      .filter(({ cell }) => cell)
      .map(({ id, cell, shares, pool, floated }) => ({
        ...{ id, cell, pool },
        shares: shares.map(
          (held, player) => held + privates(player).flatMap((card) => card.shares.filter((of) => of === id)).length,
        ),
        revenue: earnings.get(id)?.revenue ?? 0,
        dividend: floated ? (earnings.get(id)?.kind ?? 'payout') : null,
        income: income(id),
      })),
  };
}

export function layoutOf(game: Game): Layout {
  const { id, trains } = operating(game);
  const hexes = mapOf(game).hexes.flatMap((hex) => {
    const contents = contentsAt(game.board, hex);
    const { tile, rotation, stations, marker, addedSlots } = contents;
    const laid = tile !== null && !hex.design.opensAs;
    if (!laid && stations.length === 0 && !marker) return [];
    const open = (city) => freeSlots(faceOn(game, hex), { ...contents, reservations: [] }, city) > 0;
    const placed = { stations, spareSlots: [...new Set(addedSlots)].filter(open), marker: marker ?? undefined };
    return [[hex.id, { ...placed, tile: laid ? { id: tile, rotation } : undefined }]];
  });
  return {
    phase: phaseOf(game).name,
    corporation: id,
    hexes: Object.fromEntries(hexes),
    trains: { [id]: trains.map(({ name }) => name) },
  };
}
