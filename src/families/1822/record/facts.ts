import { cardOf, kindOf, must, titleOf, type Corporation, type Game, type Train } from '../../../engine/index.ts';
import type { Put } from '../../../records/facts.ts';

/** The classes of the cars that are attached to a train that has yet to run. */
export function carsOn(game: Game, owner: Corporation, train: Train): (string | undefined)[] {
  if (game.round.kind !== 'operating' || game.round.run) return [];
  return game.round.attachments
    .filter((attachment) => attachment.train === train.id)
    .map(({ car }) => kindOf(game, must(owner.trains.find(({ id }) => id === car)).name).extra);
}

/** What the site adds to the name of a train with a Pullman. */
export function pullmanSuffix(game: Game, owner: Corporation, train: Train): string {
  const cars = carsOn(game, owner, train);
  return cars.includes('pullman') ? `+${cars.length > 1 ? 2 : 2 * kindOf(game, train.name).stops}` : '';
}

export function putFacts(game: Game, ids: readonly string[], put: Put): void {
  for (const { id, debt } of game.players) put(`player.${must(ids[id])}.debt`, debt);
  for (const kind of game.round.kind === 'stock' && !game.ending ? ['minor', 'concession', 'private'] : []) {
    const lots = game.boxes.filter((lot) => cardOf(game, lot).kind === kind);
    put(`box.${kind}s`, lots);
  }
  const { powers } = titleOf(game);
  const haven = game.companies.find(({ id }) => powers[id]?.moves?.some(({ type }) => type === 'buy-share'));
  put('haven.cash', haven?.cash);
  for (const corporation of haven?.shares ?? []) put(`haven.shares.${corporation}`, 10);
}
