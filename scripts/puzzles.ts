// Chooses a title's route puzzles from a game of bots, for its guide room:
// npx tsx scripts/puzzles.ts 1830 > src/titles/1830/guide/puzzles.json, then npm run format.
import { playGame } from '../src/bots/index.ts';
import { bestRun, findTitle, isRefusal, must, operating, phaseOf, play, startGame } from '../src/engine/index.ts';
import type { Action, GameRequest, PaidRoute } from '../src/engine/index.ts';
import { castOf } from '../src/guide/lessons/lesson.ts';
import { movesOfRun, pricePlan } from '../src/play/index.ts';
import { runAgain } from '../src/play/drawing/runs-again.ts';
import { liveMoves } from '../src/records/index.ts';
import '../src/titles/index.ts';

const PUZZLES_PER_GAME = 6;
/** How far last turn's routes, with which the table starts, must fall short. */
const LEAST_GAIN = 30;

const players = castOf(4, 0);

function puzzlesIn(request: GameRequest) {
  const { save } = playGame(
    request,
    players.map(() => 'club'),
  );
  const actions: Action[] = liveMoves(save.log).map(({ action }) => action);
  const game = startGame(save.setup);
  const lastRoutes = new Map<string, readonly PaidRoute[]>();
  const found = [];
  for (const [moment, action] of actions.entries()) {
    if (action.type === 'run' && actions[moment - 1]?.type !== 'attach') {
      const { id, trains } = operating(game);
      const best = bestRun(game, { attach: true });
      const again = pricePlan(game, runAgain(game, lastRoutes.get(id) ?? []));
      const isNew = lastRoutes.has(id) && !isRefusal(again) && best.revenue - again.revenue >= LEAST_GAIN;
      if (best.proved && best.routes.length > 1 && isNew) {
        const about = { corporation: id, phase: phaseOf(game).name, trains: trains.map(({ name }) => name) };
        found.push({ moment, ...about, best: best.revenue, answer: movesOfRun(game, best) });
      }
    }
    play(game, action);
    for (const event of game.events) if (event.type === 'ran') lastRoutes.set(event.corporation, event.run.routes);
  }
  // Evenly from the smallest run to the largest.
  found.sort((a, b) => a.best - b.best);
  const places = Array.from({ length: PUZZLES_PER_GAME }, (_, n) =>
    Math.round((n * (found.length - 1)) / (PUZZLES_PER_GAME - 1)),
  );
  const puzzles = found.filter((_, place) => places.includes(place));
  return { setup: save.setup, actions: actions.slice(0, Math.max(...puzzles.map(({ moment }) => moment))), puzzles };
}

const title = must(findTitle(process.argv[2] ?? ''), 'a title as the argument');
// The learner may run for less than the best, so every option is off.
const options = Object.fromEntries(title.options.map(({ id }) => [id, false]));
console.log(JSON.stringify(puzzlesIn({ title: title.id, players, seed: 3, options })));
