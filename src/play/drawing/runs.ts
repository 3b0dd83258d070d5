import { copyGame, decision, operating, play } from '../../engine/index.ts';
import type { Action, Attachment, Choice, Game, Route } from '../../engine/index.ts';

/** A whole run: which train takes which car, and where each train goes. */
export interface RunPlan {
  readonly attachments: readonly Attachment[];
  readonly routes: readonly Route[];
}

/** Answers for one car after another on a copy of the game, and returns each question with its answer. */
function attachCars(game: Game, attachments: readonly Attachment[]) {
  const draft = copyGame(game);
  const question = () => decision(draft)?.choices.find((choice) => choice.type === 'attach');
  const answers: { choice: Choice<'attach'>; move: Action }[] = [];
  for (let choice = question(); choice; choice = question()) {
    const { type, by, car } = choice;
    const move = { type, by, car, train: attachments.find((each) => each.car === car)?.train ?? null };
    answers.push({ choice, move });
    // Whoever submits this move will meet the same refusal.
    if (play(draft, move)) break;
  }
  return answers;
}

/** The cars that are still to be attached, each with all the trains that could take it. */
export const carsToAttach = (game: Game): Choice<'attach'>[] => attachCars(game, []).map(({ choice }) => choice);

/** The moves that carry out a plan: an answer for each car, and then the run. */
export const movesOfRun = (game: Game, { attachments, routes }: RunPlan): Action[] => [
  ...attachCars(game, attachments).map(({ move }) => move),
  { type: 'run', by: operating(game).id, routes: routes.map(({ train, path }) => ({ train, path })) },
];
