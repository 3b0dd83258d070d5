import {
  contentsAt,
  corporationOf,
  faceOn,
  freeSlots,
  hexOf,
  must,
  reachesStop,
  reachOf,
  sharesOf,
} from '../../engine/index.ts';
import type { Choice, Corporation, Game, Hex, PlayerId } from '../../engine/index.ts';
import { from } from '../choices.ts';
import { knowledgeOf, traitsOf } from '../knowledge.ts';
import { because, type Option } from '../reasons.ts';
import { rosterOf } from '../value/roster.ts';
import { Builder } from './builder.ts';
import { JUDGEMENT } from './judgement.ts';
import type { Lookahead } from './lookahead.ts';
import { TrialBoard } from './trial-board.ts';
import { EXPRESS, totalEarnings } from './earnings.ts';
import { survey } from './survey.ts';

/** How likely somebody else is to take a city's last slot, where he reaches it. */
const THREAT = 0.6;
/** A station counts for more than a tile: nobody else will place it, and it cannot be placed later. */
const LASTING = 1.5;
const RIVALS_STOPS = 5;

/** What a corporation's runs would lose if a city were full. */
function lossTo(game: Game, rival: Corporation, hex: Hex, city: number): number {
  const board = new TrialBoard(game, rival);
  const trains = rosterOf(game)
    .fleet(rival)
    .map(({ reach }) => reach);
  const earned = () => totalEarnings(survey(board, Math.min(RIVALS_STOPS, Math.max(2, ...trains))), trains);
  return earned() - board.withStation(hex, city, '', earned);
}

/** What a station in a city is worth to the corporation's president, before its price. */
function gainOf(game: Game, builder: Builder, hex: Hex, city: number) {
  const { board, future } = builder;
  const { id, president } = board.corporation;
  const owner: PlayerId = must(president);
  const before = builder.current;
  const after = board.withStation(hex, city, id, () => builder.measure());
  let [guarded, harm, worst] = [0, 0, 0];
  if (freeSlots(faceOn(game, hex), contentsAt(game.board, hex), city) === 1) {
    const others = game.corporations.filter(
      (other) => other.floated && other.id !== id && reachesStop(reachOf(game, other.id), hex, city),
    );
    const threat = others.some((other) => other.stations > 0 && other.president !== owner) ? THREAT : THREAT / 4;
    guarded = threat * (before.value - board.withStation(hex, city, '', () => builder.measure()).value);
    for (const other of others) {
      const loss = lossTo(game, other, hex, city);
      const mine = traitsOf(game, other).isPublic
        ? Math.min(1, sharesOf(other, owner) / 6)
        : Number(other.president === owner);
      harm += loss * (1 + future) * (JUDGEMENT.blocking * (1 - mine) - mine);
      worst = Math.max(worst, loss);
    }
  }
  const expressToCome = rosterOf(game)
    .piles.at(-1)
    ?.sides.some(({ reach }) => reach === EXPRESS);
  const earned = after.value - before.value + (expressToCome ? 0.15 * future * board.revenue(hex.index, city) : 0);
  let reason = because('station-earns', { gain: Math.max(10, after.now - before.now, after.planned - before.planned) });
  if (guarded > Math.max(earned, harm)) reason = because('station-guards', { loss: guarded / THREAT / (1 + future) });
  else if (harm > earned && worst > 0) reason = because('station-blocks', { loss: worst });
  return { value: (earned + guarded + harm) * (future > 1 ? LASTING : 1), reason };
}

/** What a station in a city would be worth to a corporation's president, whether or not one is on offer. */
export const stationGain = (game: Game, corporation: Corporation, hex: Hex, city: number, lookahead: Lookahead) =>
  gainOf(game, new Builder(game, corporation, lookahead), hex, city);

/** Every city on offer. A rival's lifted station is put where it earns him least. */
export function stationOptions(
  game: Game,
  choice: Choice<'place-station'>,
  player: PlayerId,
  lookahead: Lookahead,
): Option[] {
  const corporation = corporationOf(game, choice.corporation);
  const builder = new Builder(game, corporation, lookahead);
  const scarcity =
    choice.cost === 0
      ? 0
      : (Math.min(1, lookahead.roundsLeft / 10) * 2) /
        (1 + corporation.stations + (knowledgeOf(game).spareStations?.(corporation) ?? 0));
  const price = choice.cost * builder.thrift + JUDGEMENT.stationReserve * scarcity;
  const sign = corporation.president === player ? 1 : -1;
  return choice.cities.map(({ hex, city }) => {
    const { value, reason } = gainOf(game, builder, hexOf(game, hex), city);
    return { action: { ...from(choice), hex, city }, value: sign * value - price, reason };
  });
}
