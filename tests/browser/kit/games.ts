import { seededChance } from '../../../src/bots/chance.ts';
import { randomMove } from '../../../src/bots/random.ts';
import { bestRun, decision, newGame } from '../../../src/engine/index.ts';
import { Match, movesOfRun } from '../../../src/play/index.ts';
import { newSave } from '../../../src/records/index.ts';
import '../../../src/titles/index.ts';
import { LONG_RUN } from './long.ts';
import { makeMove } from '../../kit/match.ts';

export const NAMES = ['Ada', 'Ben', 'Cy'];

export const newMatch = (request) => new Match(newSave(newGame({ players: NAMES, ...request }).setup));

export const passIn = (game) => ({ type: 'pass', by: decision(game).actor, step: game.step });

/** The lowest bid on the last lot, or so much more. */
export function bidIn(game, more = 0) {
  const { by, company, min } = decision(game).choices.findLast(({ type }) => type === 'bid');
  return { type: 'bid', by, company, price: min + more };
}

/** What the table sends for a click on the run button. */
export const bestMoves = (game) => movesOfRun(game, bestRun(game, { attach: true }));

/** Runs in the page, which then draws the same seats and the same seed each time. */
export function fixChance() {
  let draw = 18;
  crypto.getRandomValues = (array) => array.fill((draw = (draw * 48_271) % 2_147_483_647));
}

const MOST_SEEDS = 200;

/** Plays seeded random games until `find` returns something for a decision, and stops there. Only choices that are `allowed` are taken on the way. */
export function playUntil(title, find, { allowed = () => true, ...request } = {}) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const match = newMatch({ title, seed, ...request });
    const chance = seededChance(seed);
    for (let open = decision(match.game); open; open = decision(match.game)) {
      const found = find(open, match.game);
      if (found) return { match, found };
      const refusal = makeMove(
        match,
        randomMove(match.game, { ...open, choices: open.choices.filter(allowed) }, chance),
      );
      if (refusal) throw new Error(`Seed ${seed} made an illegal move: ${refusal.code}`);
    }
  }
  throw new Error(`No such position in ${MOST_SEEDS} games of ${title}`);
}

/** Finds a choice that has all these fields. */
export const offering =
  (fields, also = () => true) =>
  ({ choices }, game) =>
    choices.find(
      (choice) => Object.entries(fields).every(([key, value]) => choice[key] === value) && also(choice, game),
    );

/** The larger title on the smaller screen; the long tests try both titles at both sizes. */
export const SCREENS = [
  ['1830', 'desktop', LONG_RUN],
  ['1822CA', 'phone', {}],
  ['1830', 'phone', LONG_RUN],
  ['1822CA', 'desktop', LONG_RUN],
];
