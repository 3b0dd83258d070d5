import type { Attachment, Corporation, Game, Train } from '../../../../engine/game/state.ts';
import { kindOf } from '../../../../engine/game/lookup.ts';
import { plainRunner, type Bonus, type Call, type RouteRules, type Runner } from '../../../../engine/routes/runner.ts';
import { mail } from '../privates/mail.ts';
import { isElevator, portBonuses, runBonuses } from './bonuses.ts';
import { carsOf, isCar, isLocal, lineups } from '../../../../families/1822/rules/routes/cars.ts';

export const ELEVATOR_BONUS = 10;
export const PORT_BONUS = { plain: 10, withGrain: 20 };
const PORTS = portBonuses(PORT_BONUS.plain);
const PORTS_WITH_GRAIN = portBonuses(PORT_BONUS.withGrain);

const doubledAtStations = ({ stationed, value }: Call) => (stationed ? 2 * value : 0);
const withElevators = (call: Call) => call.value + (isElevator(call) ? ELEVATOR_BONUS : 0);
const isNoElevator = (call: Call) => !isElevator(call);

/** B10.3 to B10.7, B10.10: any train but an E. */
function runnerOf(
  game: Game,
  owner: Corporation,
  train: Train,
  cars: readonly string[],
  bonuses: readonly Bonus[],
): Runner {
  const { stops } = kindOf(game, train.name);
  const local = isLocal(train);
  const runner = { ...plainRunner(train, stops), local, cities: local ? 1 : Infinity, bonuses };
  if (cars.includes('G')) {
    // B19.17: an LP that the site has let take the Pullman as well may visit a second town.
    const toleratedTowns = cars.length > 1 ? 1 : 0;
    return {
      ...runner,
      local: false,
      counts: isNoElevator,
      bonuses: [...bonuses, ...PORTS_WITH_GRAIN],
      toleratedTowns,
    };
  }
  if (cars.includes('P')) return { ...runner, extraTowns: 2 * stops };
  return owner.kind === 'minor' ? runner : { ...runner, earns: withElevators, bonuses: [...bonuses, ...PORTS] };
}

/** B10.5 */
const expressOf = (game: Game, owner: Corporation, train: Train): Runner => ({
  ...plainRunner(train, Infinity),
  express: true,
  earns: doubledAtStations,
  bonuses: runBonuses(game, owner, true),
});

function runners(game: Game, owner: Corporation, attachments: readonly Attachment[]): Runner[] {
  const bonuses = runBonuses(game, owner, false);
  const found: Runner[] = [];
  for (const train of owner.trains) {
    if (isCar(game, train)) continue;
    if (train.name !== 'E') found.push(runnerOf(game, owner, train, carsOf(owner, train, attachments), bonuses));
    else if (owner.kind === 'major') found.push(expressOf(game, owner, train));
  }
  return found;
}

/** B10.2: no run has to be the best. */
export const routeRules: RouteRules = { runners, lineups, mail, mustBeBest: () => false };
