import { faceOn } from '../../../../engine/board/board.ts';
import { revenueAt } from '../../../../engine/board/notation.ts';
import { kindOf, phaseOf } from '../../../../engine/game/lookup.ts';
import type { Attachment, Corporation, Game, Train } from '../../../../engine/game/state.ts';
import { must } from '../../../../engine/must.ts';
import { plainRunner, type Bonus, type Call, type RouteRules, type Runner } from '../../../../engine/routes/runner.ts';
import { findStation } from '../operating/destination.ts';
import { policiesOf } from '../policies.ts';
import { mail } from '../privates/mail.ts';
import { carsOf, isCar, isLocal, isPullman, lineups } from './cars.ts';

/** What a route must call at to join a corporation's home and its destination, once both stations are down. */
export function bothEnds(game: Game, { id }: Corporation): Bonus['needs'] | undefined {
  const destination = findStation(game, id, 'destination');
  const home = destination && findStation(game, id, 'home');
  if (!destination || !home) return undefined;
  return [home, destination].map(
    ({ hex, station }) =>
      (call: Call) =>
        call.hex === hex && call.index === station.city,
  );
}

/** B10.9: one route that joins home and destination earns the destination again. An express doubles that. */
function bonusesOf(game: Game, owner: Corporation, express: boolean): Bonus[] {
  const others = policiesOf(game).bonuses?.(game, owner, express) ?? [];
  const needs = bothEnds(game, owner);
  if (!needs) return others;
  const { hex, station } = must(findStation(game, owner.id, 'destination'));
  const value = revenueAt(must(faceOn(game, hex).stops[station.city]).revenue, phaseOf(game).color);
  return [{ kind: 'destination', amount: express ? 2 * value : value, needs, oncePerRun: true }, ...others];
}

/** B10.3, B10.4, B10.6: any train but an E. */
function runnerOf(
  game: Game,
  owner: Corporation,
  train: Train,
  cars: readonly string[],
  bonuses: readonly Bonus[],
): Runner {
  const policies = policiesOf(game);
  const { stops } = kindOf(game, train.name);
  const local = isLocal(train);
  const extraTowns = cars.some((car) => isPullman(game, car)) ? (policies.pullmanTowns?.(stops) ?? Infinity) : 0;
  const runner = { ...plainRunner(train, stops), local, cities: local ? 1 : Infinity, extraTowns, bonuses };
  return policies.runner?.(runner, owner, cars) ?? runner;
}

const doubledAtStations = ({ stationed, value }: Call) => (stationed ? 2 * value : 0);

/** B10.5: an E runs any distance, and earns only its owner's stations, twice. */
const expressOf = (game: Game, owner: Corporation, train: Train): Runner => ({
  ...plainRunner(train, Infinity),
  express: true,
  earns: doubledAtStations,
  bonuses: bonusesOf(game, owner, true),
});

function runners(game: Game, owner: Corporation, attachments: readonly Attachment[]): Runner[] {
  const bonuses = bonusesOf(game, owner, false);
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
