import { charterOf } from '../../../engine/game/lookup.ts';
import type { Corporation, Game } from '../../../engine/game/state.ts';
import type { Bonus, Call, Runner } from '../../../engine/routes/runner.ts';
import { bothEnds } from '../../../families/1822/rules/routes/runners.ts';
import { sawmillFor } from './privates/sawmill.ts';

export const ELEVATOR_BONUS = 10;
export const PORT_BONUS = { plain: 10, withGrain: 20 };

const isElevator = ({ hex, stop }: Call): boolean => hex.design.elevator === true && stop.kind === 'town';
const isNoElevator = (call: Call) => !isElevator(call);
const withElevators = (call: Call) => call.value + (isElevator(call) ? ELEVATOR_BONUS : 0);

/** B10.10: each coast counts once, and only with an elevator on the route. */
const portBonuses = (amount: number): Bonus[] =>
  (['west', 'east'] as const).map((coast) => ({
    kind: 'port',
    amount,
    needs: [isElevator, ({ hex }) => hex.design.port === coast],
    oncePerRun: false,
  }));

const PORTS = portBonuses(PORT_BONUS.plain);
const PORTS_WITH_GRAIN = portBonuses(PORT_BONUS.withGrain);

/** B10.7, B10.10: elevators are free stops with the grain train, and pay a major's train that has no car. */
export function withGrain(runner: Runner, owner: Corporation, cars: readonly string[]): Runner {
  if (cars.includes('G')) {
    return {
      ...runner,
      local: false,
      extraTowns: 0,
      counts: isNoElevator,
      bonuses: [...runner.bonuses, ...PORTS_WITH_GRAIN],
      // B19.17: an LP that the site has let take the Pullman as well may visit a second town.
      toleratedTowns: cars.length > 1 ? 1 : 0,
    };
  }
  if (cars.length > 0 || owner.kind === 'minor') return runner;
  return { ...runner, earns: withElevators, bonuses: [...runner.bonuses, ...PORTS] };
}

/** B10.11: one route that stops at the sawmill earns its bonus. An express doubles it, and so does a destination. */
export function sawmillBonuses(game: Game, corporation: Corporation, express: boolean): Bonus[] {
  const sawmill = sawmillFor(game, corporation.id);
  if (!sawmill) return [];
  const amount = express ? 2 * sawmill.bonus : sawmill.bonus;
  const atSawmill = (call: Call) => call.hex === sawmill.hex && (call.stationed || !express);
  const plain = { kind: 'sawmill', amount, needs: [atSawmill], oncePerRun: true };
  // Of the routes that join home and destination, the one that wins the destination bonus wins this one too.
  const needs = charterOf(game, corporation.id).destination?.hex === sawmill.hex.id && bothEnds(game, corporation);
  return needs ? [plain, { ...plain, amount: 2 * amount, needs }] : [plain];
}
