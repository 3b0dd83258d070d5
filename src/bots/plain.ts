import { bestRun, directly, isRefusal, offersOf, operating, waitingStep } from '../engine/index.ts';
import type { Action, Attachment, Game } from '../engine/index.ts';
import type { BotMove, Turn } from './bot.ts';
import { passIn } from './choices.ts';
import { randomMove } from './random.ts';

/** An answer for each car that the game asks about. */
function answersFor(game: Game, attachments: readonly Attachment[]): Action[] {
  const move = waitingStep(game).moves.find(({ type }) => type === 'attach');
  const [choice] = move ? offersOf(game, move) : [];
  if (choice?.type !== 'attach') return [];
  const { type, by, car } = choice;
  const action = { type, by, car, train: attachments.find((each) => each.car === car)?.train ?? null };
  const next = directly(game, action);
  return isRefusal(next) ? [action] : [action, ...answersFor(next, attachments)];
}

/** The best run of the operating corporation, after an answer for each of its cars. */
export function runMove(game: Game, budget?: number): BotMove {
  const run = bestRun(game, { attach: true, budget });
  const by = operating(game).id;
  const actions = answersFor(game, run.attachments);
  actions.push({ type: 'run', by, routes: run.routes.map(({ train, path }) => ({ train, path })) });
  return { actions, best: run.revenue };
}

/** What is done where a bot has no wish of its own. */
export function plainMove({ game, decision, choices, chance }: Omit<Turn, 'effort'>): BotMove {
  if (choices.some(({ type }) => type === 'run' || type === 'attach')) return runMove(game);
  const pass = passIn(choices);
  if (pass) return { actions: [pass] };
  const unaided = choices.filter(({ consent }) => !consent);
  return { actions: [randomMove(game, { ...decision, choices: unaided }, chance)] };
}
