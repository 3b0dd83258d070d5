import { emit } from '../../../../engine/moves/events.ts';
import type { Attachment, Corporation, Game, Train } from '../../../../engine/game/state.ts';
import { kindOf, operating, operatingRoundOf } from '../../../../engine/game/lookup.ts';
import { must } from '../../../../engine/must.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import type { Move } from '../../../../engine/moves/steps.ts';
import { findTrain } from '../../../../engine/trains/depot.ts';
import { policiesOf } from '../policies.ts';

// B10.6: a car, such as the Pullman, has no route, and is attached to another train for one run.

const PULLMAN_ALONE = ['P'];

export const isLocal = ({ name }: Train): boolean => name === 'L' || name === 'LP';

export const isCar = (game: Game, { name }: Train): boolean => kindOf(game, name).stops === 0;

export const isPullman = (game: Game, name: string): boolean => kindOf(game, name).extra === 'pullman';

/** The names of the cars attached to a train. */
export const carsOf = (owner: Corporation, train: Train, attachments: readonly Attachment[]): string[] =>
  attachments.filter((attachment) => attachment.train === train.id).map(({ car }) => must(findTrain(owner, car)).name);

/** The trains that could take a car, in the order in which the major got them. */
function hostsFor(game: Game, owner: Corporation, car: Train, attachments: readonly Attachment[]): Train[] {
  return owner.trains.filter(
    (train) =>
      !isCar(game, train) &&
      train.name !== 'E' &&
      !(isPullman(game, car.name) && isLocal(train)) &&
      attachments.every((attachment) => attachment.train !== train.id),
  );
}

function unanswered(game: Game, owner: Corporation, attachments: readonly Attachment[]): Train[] {
  const names = policiesOf(game).cars ?? PULLMAN_ALONE;
  return owner.trains
    .filter(({ id, name }) => names.includes(name) && attachments.every(({ car }) => car !== id))
    .sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}

export function lineups(game: Game, owner: Corporation, given: readonly Attachment[]): (readonly Attachment[])[] {
  const car = unanswered(game, owner, given).find((other) => hostsFor(game, owner, other, given).length > 0);
  if (!car) return [given];
  const answers = [...hostsFor(game, owner, car, given).map(({ id }) => id), null];
  return answers.flatMap((train) => lineups(game, owner, [...given, { car: car.id, train }]));
}

function offers(game: Game) {
  const owner = operating(game);
  const { attachments } = operatingRoundOf(game);
  return unanswered(game, owner, attachments).flatMap((car) => {
    let hosts = hostsFor(game, owner, car, attachments);
    if (hosts.length === 0 && isPullman(game, car.name) && game.setup.followSite) {
      // B19.17: the site no longer takes the LP for a local train once it has another car.
      hosts = owner.trains.filter((train) => isLocal(train) && carsOf(owner, train, attachments).length > 0);
    }
    return hosts.length > 0
      ? [{ type: 'attach', by: owner.id, car: car.id, trains: hosts.map(({ id }) => id) } as const]
      : [];
  });
}

export const attach: Move<'attach'> = {
  type: 'attach',
  offers,
  check(game, { car, train }) {
    const offer = offers(game).find((other) => other.car === car);
    return offer && (train === null || offer.trains.includes(train)) ? undefined : refuse('cannot-attach', 'B10.6');
  },
  play(game, { car, train }) {
    const round = operatingRoundOf(game);
    const owner = operating(game);
    round.attachments = [...round.attachments, { car, train }];
    const nameOf = (id: string) => must(findTrain(owner, id)).name;
    if (train !== null) emit(game, { type: 'attached', corporation: owner.id, car: nameOf(car), train: nameOf(train) });
  },
};
