import { faceOn } from '../../../../engine/board/board.ts';
import { revenueAt } from '../../../../engine/board/notation.ts';
import type { PlacedStation } from '../../../../engine/board/reach.ts';
import type { Corporation, Game } from '../../../../engine/game/state.ts';
import { phaseOf } from '../../../../engine/game/lookup.ts';
import { must } from '../../../../engine/must.ts';
import type { Bonus, Call } from '../../../../engine/routes/runner.ts';
import { findStation } from '../../../../families/1822/rules/operating/destination.ts';
import { sawmillFor } from '../privates/sawmill.ts';

export const isElevator = ({ hex, stop }: Call): boolean => hex.design.elevator === true && stop.kind === 'town';

/** B10.10: each coast counts once, and only with an elevator on the route. */
export const portBonuses = (amount: number): Bonus[] =>
  (['west', 'east'] as const).map((coast) => ({
    kind: 'port',
    amount,
    needs: [isElevator, ({ hex }) => hex.design.port === coast],
    oncePerRun: false,
  }));

const callsAt =
  ({ hex, station }: PlacedStation) =>
  (call: Call) =>
    call.hex === hex && call.index === station.city;

/** B10.9, B10.11: the destination and sawmill bonuses open to a corporation's trains. An express doubles both. */
export function runBonuses(game: Game, corporation: Corporation, express: boolean): Bonus[] {
  const factor = express ? 2 : 1;
  const bonuses: Bonus[] = [];
  const destination = findStation(game, corporation.id, 'destination');
  const home = destination && findStation(game, corporation.id, 'home');
  const bothEnds = destination && home && [callsAt(home), callsAt(destination)];
  if (bothEnds) {
    const { revenue } = must(faceOn(game, destination.hex).stops[destination.station.city]);
    bonuses.push({
      kind: 'destination',
      amount: factor * revenueAt(revenue, phaseOf(game).color),
      needs: bothEnds,
      oncePerRun: true,
    });
  }
  const sawmill = sawmillFor(game, corporation.id);
  if (!sawmill) return bonuses;
  const amount = factor * sawmill.bonus;
  const atSawmill = (call: Call) => call.hex === sawmill.hex && (call.stationed || !express);
  bonuses.push({ kind: 'sawmill', amount, needs: [atSawmill], oncePerRun: true });
  // Of the routes that join home and destination, the one that wins the destination bonus wins this one too.
  if (bothEnds && destination.hex === sawmill.hex)
    bonuses.push({ kind: 'sawmill', amount: 2 * amount, needs: bothEnds, oncePerRun: true });
  return bonuses;
}
