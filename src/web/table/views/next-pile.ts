import { titleOf, trainsLeft, type Game, type TrainKind } from '../../../engine/index.ts';

/** The depot's next train, and how many cards of its pile are left. */
export function nextPile(game: Game): { train: TrainKind; left: number } | undefined {
  return titleOf(game)
    .depot.map(({ sides }, index) => ({ train: sides[0], left: trainsLeft(game, index) }))
    .find(({ left }) => left > 0);
}
