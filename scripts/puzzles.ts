// Chooses the route puzzles from games of bots: npx tsx scripts/puzzles.ts, then npm run format.
import { writeFileSync } from 'node:fs';
import { playGame } from '../src/bots/index.ts';
import { bestRun, isRefusal, operating, phaseOf, play, startGame } from '../src/engine/index.ts';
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
const GAMES: GameRequest[] = [
  { title: '1830', players, seed: 3, options: { must_run_best_routes: false } },
  { title: '1822CA', players, seed: 3 },
];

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
        found.push({ title: request.title, moment, ...about, best: best.revenue, answer: movesOfRun(game, best) });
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
  return {
    puzzles,
    game: { setup: save.setup, actions: actions.slice(0, Math.max(...puzzles.map(({ moment }) => moment))) },
  };
}

const chosen = GAMES.map(puzzlesIn);
const write = (name: string, data: unknown) =>
  writeFileSync(new URL(`../src/guide/puzzles/${name}`, import.meta.url), JSON.stringify(data));
write(
  'puzzles.json',
  chosen.flatMap(({ puzzles }) => puzzles),
);
write(
  'games.json',
  chosen.map(({ game }) => game),
);
