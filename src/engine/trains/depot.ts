import type { TrainKind, TrainPile } from '../title/components.ts';
import type { Corporation, Game, Train } from '../game/state.ts';
import type { TrainId } from '../game/ids.ts';
import { hasOption, kindOf, phaseOf, phaseReached } from '../game/lookup.ts';
import { must } from '../must.ts';
import { titleOf } from '../title/title.ts';

/** A train that the bank offers, on one of its sides. */
export interface BankTrain {
  readonly id: TrainId;
  readonly kind: TrainKind;
  /** Its pile of the depot; none in the open market. */
  readonly pile: TrainPile | null;
}

export function trainsLeft(game: Game, index: number): number {
  const { count, countWithOption: other } = must(titleOf(game).depot[index]);
  return (other && hasOption(game, other.option) ? other.count : count) - must(game.depot[index]);
}

const nextPileIndex = (game: Game): number => game.depot.findIndex((_, index) => trainsLeft(game, index) > 0);

/** The pile from which the next new train comes, unless the depot is empty. */
export const nextPile = (game: Game): TrainPile | undefined => titleOf(game).depot[nextPileIndex(game)];

/** The next new train, on its first side. */
export const nextTrain = (game: Game): TrainKind | undefined => nextPile(game)?.sides[0];

export function takeFromDepot(game: Game, pile: TrainPile): void {
  const index = titleOf(game).depot.indexOf(pile);
  game.depot = game.depot.with(index, must(game.depot[index]) + 1);
}

/** C9.1: the new trains first, then of each name the one that has been longest in the open market. */
export function bankTrains(game: Game): BankTrain[] {
  const next = nextPileIndex(game);
  const offered: BankTrain[] = [];
  titleOf(game).depot.forEach((pile, index) => {
    const early = pile.availableFrom !== undefined && phaseReached(game, pile.availableFrom);
    if (index !== next && !(early && trainsLeft(game, index) > 0)) return;
    const id = `${pile.sides[0].name}-${String(game.depot[index])}`;
    for (const kind of pile.sides) offered.push({ id, kind, pile });
  });
  for (const train of game.discarded) {
    if (game.discarded.find(({ name }) => name === train.name) !== train) continue;
    offered.push({ id: train.id, kind: kindOf(game, train.name), pile: null });
  }
  return offered;
}

/** C9.9: among equals, the first that the bank offers. */
export function cheapestTrain(game: Game): TrainKind | undefined {
  let cheapest = nextTrain(game);
  for (const { name } of game.discarded) {
    const kind = kindOf(game, name);
    if (!cheapest || kind.price < cheapest.price) cheapest = kind;
  }
  return cheapest;
}

export const isOrdinary = (game: Game, train: Train): boolean => kindOf(game, train.name).extra === undefined;

export function countOrdinary(game: Game, corporation: Corporation): number {
  let count = 0;
  for (const train of corporation.trains) if (isOrdinary(game, train)) count++;
  return count;
}

export const trainLimit = (game: Game, corporation: Corporation): number =>
  phaseOf(game).trainLimit[corporation.kind] ?? 0;

export const hasRoomForTrain = (game: Game, corporation: Corporation): boolean =>
  countOrdinary(game, corporation) < trainLimit(game, corporation);

export const findTrain = (corporation: Corporation, id: TrainId): Train | undefined =>
  corporation.trains.find((train) => train.id === id);

export function removeTrain(corporation: Corporation, id: TrainId): void {
  corporation.trains = corporation.trains.filter((train) => train.id !== id);
}

/** In the open market a card stays on the side that it shows. */
export function putInOpenMarket(game: Game, { id, name }: Train): void {
  game.discarded = [...game.discarded, { id, name, fixed: true }];
}
