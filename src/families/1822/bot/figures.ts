import { hexOf, must, stationsOf, titleOf, type Board, type Game } from '../../../engine/index.ts';
import type { Accounts, Investor, Railway } from '../../../bots/value/accounts.ts';
import { distanceTo, homeOf } from '../../../bots/value/places.ts';

// The family's own inputs of the net.

/** Further than this, two corporations will never meet. */
const FAR = 10;
const NEAR = 3;

/** By board, the hexes from a major's stations to each corporation's home, or for itself to its destination. */
const known = new WeakMap<Board, Int8Array>();

function gapsOn(game: Game): Int8Array {
  let gaps = known.get(game.board);
  if (!gaps) known.set(game.board, (gaps = new Int8Array(game.corporations.length ** 2).fill(-1)));
  return gaps;
}

/** A destination that is reached counts as 0, and any other as at least 1. */
function gapBetween(game: Game, major: Railway, other: Railway): number {
  const { corporationIndex } = titleOf(game);
  const { id, destination } = major.charter;
  const place = must(corporationIndex.get(id)) * corporationIndex.size + must(corporationIndex.get(other.charter.id));
  const gaps = gapsOn(game);
  if (gaps[place] !== -1) return must(gaps[place]);
  let gap = 0;
  if (other !== major) gap = distanceTo(game, id, homeOf(game, other.charter.id));
  else if (destination && !stationsOf(game, id).some(({ station }) => station.kind === 'destination'))
    gap = Math.max(1, distanceTo(game, id, hexOf(game, destination.hex)));
  return (gaps[place] = Math.min(FAR, gap));
}

export function railwayFigures({ game, railways }: Accounts, railway: Railway): number[] {
  const { kind, exchangeStations, turns } = railway.corporation;
  const isMinor = kind === 'minor';
  let [nearest, nearestFloated, near] = [FAR, FAR, 0];
  for (const other of railways) {
    if (other.owner !== railway.owner || other.corporation.kind === kind) continue;
    const gap = isMinor ? gapBetween(game, other, railway) : gapBetween(game, railway, other);
    nearest = Math.min(nearest, gap);
    if (other.corporation.floated) nearestFloated = Math.min(nearestFloated, gap);
    if (gap <= NEAR) near++;
  }
  const toDestination = isMinor ? 0 : gapBetween(game, railway, railway);
  return [
    1 - nearest / FAR,
    1 - nearestFloated / FAR,
    near / 2,
    Number(isMinor && turns > 1 && nearestFloated <= NEAR),
    Number(!isMinor && toDestination === 0),
    toDestination / FAR,
    exchangeStations / 3,
    isMinor ? 0 : (railway.corporation.ipo * railway.price) / 600,
  ];
}

export function investorFigures({ game, railways }: Accounts, { id }: Investor): number[] {
  let [minors, concessions] = [0, 0];
  for (const { owner, corporation } of railways) {
    if (owner !== id) continue;
    if (corporation.kind === 'minor') minors++;
    else if (corporation.president === null) concessions++;
  }
  const { debt } = must(game.players[id]);
  return [minors / 3, concessions / 2, Math.sqrt(debt / 400), Math.min(debt, 4000) / 1000];
}
