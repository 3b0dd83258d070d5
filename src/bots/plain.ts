import { bestRun, copyGame, decision, operating, play, type Action, type Game } from '../engine/index.ts';
import type { BotMove, Turn } from './bot.ts';
import { randomMove } from './random.ts';

/** The best run of the operating corporation, after an answer for each of its cars. */
export function runMove(game: Game, budget?: number): BotMove {
  const run = bestRun(game, { attach: true, budget });
  const actions: Action[] = [];
  const draft = copyGame(game);
  const question = () => decision(draft)?.choices.find((choice) => choice.type === 'attach');
  for (let choice = question(); choice; choice = question()) {
    const { type, by, car } = choice;
    const action = { type, by, car, train: run.attachments.find((each) => each.car === car)?.train ?? null };
    actions.push(action);
    if (play(draft, action)) break;
  }
  actions.push({ type: 'run', by: operating(game).id, routes: run.routes.map(({ train, path }) => ({ train, path })) });
  return { actions, best: run.revenue };
}

/** What is done where a bot has no wish of its own. */
export function plainMove({ game, decision, choices, chance }: Turn): BotMove {
  if (choices.some(({ type }) => type === 'run' || type === 'attach')) return runMove(game);
  const pass = choices.find((choice) => choice.type === 'pass');
  if (pass) return { actions: [{ type: 'pass', by: pass.by, step: pass.step }] };
  const unaided = choices.filter(({ consent }) => !consent);
  return { actions: [randomMove(game, { ...decision, choices: unaided }, chance)] };
}
