import { contentsAt, corporationOf, faceOn, freeSlots, hexOf } from '../../engine/index.ts';
import type { Choice, Corporation, Game, Hex, PlayerId } from '../../engine/index.ts';
import { from } from '../choices.ts';
import { knowledgeOf } from '../knowledge.ts';
import { because, type Option, type Reason } from '../reasons.ts';
import { rosterOf } from '../value/roster.ts';
import { Builder } from './builder.ts';
import { EXPRESS } from './earnings.ts';
import { JUDGEMENT } from './judgement.ts';
import type { Lookahead } from './lookahead.ts';
import { stopMark, type Trail } from './marks.ts';
import { Neighbours } from './side-effects.ts';

interface Gain {
  readonly value: number;
  readonly reason: Reason;
}

/** What each station is worth to an express that is still to come, for each dollar of its city. */
const FOR_EXPRESS = 0.15;

function passes(trail: Trail | undefined, mark: number): boolean {
  for (let at = trail?.before; at; at = at.before) if (at.mark === mark) return true;
  return false;
}

/** What a corporation would lose if a city were full, in the terms of a measure's value. */
function lossTo(builder: Builder, hex: Hex, city: number): number {
  const { board, current } = builder;
  const mark = stopMark(hex.index, board.face(hex.index), city);
  const routes = [...current.run, ...current.plannedRun];
  if (!routes.some(({ one, other }) => passes(one, mark) || passes(other, mark))) return 0;
  return Math.max(0, current.value - board.withStation(hex, city, '', () => builder.measure()).value);
}

/** Without `neighbours`, nobody is thought to be shut out or to want the slot. */
function gainOf(game: Game, builder: Builder, hex: Hex, city: number, neighbours?: Neighbours): Gain {
  const { board, future, current: before } = builder;
  const { id, president } = board.corporation;
  const after = board.withStation(hex, city, id, () => builder.measure());
  let [guarded, harm, worst, lost] = [0, 0, 0, 0];
  if (neighbours && freeSlots(faceOn(game, hex), contentsAt(game.board, hex), city) === 1) {
    const others = neighbours.at(hex);
    const isWanted = others.some((other) => other.stations > 0 && other.president !== president);
    lost = lossTo(builder, hex, city);
    guarded = lost * JUDGEMENT.threat * (isWanted ? 1 : 0.25);
    for (const other of others) {
      const rival = neighbours.builderOf(other);
      const [loss, weight] = [lossTo(rival, hex, city), neighbours.weightOf(other)];
      harm -= loss * weight * (weight < 0 ? JUDGEMENT.blocking : 1);
      worst = Math.max(worst, loss / (1 + rival.future));
    }
  }
  const expressToCome = rosterOf(game)
    .piles.at(-1)
    ?.sides.some(({ reach }) => reach === EXPRESS);
  const earned =
    after.value - before.value + (expressToCome ? FOR_EXPRESS * future * board.revenue(hex.index, city) : 0);
  let reason = because('station-earns', { gain: Math.max(10, after.now - before.now, after.planned - before.planned) });
  if (guarded > Math.max(earned, harm)) reason = because('station-guards', { loss: lost / (1 + future) });
  else if (harm > earned && worst > 0) reason = because('station-blocks', { loss: worst });
  return { value: (earned + guarded + harm) * (future > 1 ? JUDGEMENT.lasting : 1), reason };
}

/** What a station in the place of another's would be worth to a corporation. */
export const stationGain = (game: Game, corporation: Corporation, hex: Hex, city: number, lookahead: Lookahead): Gain =>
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
  const neighbours = new Neighbours(game, corporation, lookahead);
  const scarcity =
    choice.cost === 0
      ? 0
      : (Math.min(1, lookahead.roundsLeft / 10) * 2) /
        (1 + corporation.stations + (knowledgeOf(game).spareStations?.(corporation) ?? 0));
  const price = choice.cost * builder.thrift + JUDGEMENT.stationReserve * scarcity;
  const sign = corporation.president === player ? 1 : -1;
  return choice.cities.map(({ hex, city }) => {
    const { value, reason } = gainOf(game, builder, hexOf(game, hex), city, neighbours);
    return { action: { ...from(choice), hex, city }, value: sign * value - price, reason };
  });
}
