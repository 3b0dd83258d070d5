// Finds a title's puzzles of strategy in games of bots, for its guide room:
// npx tsx scripts/strategy-puzzles.ts 1830 > src/titles/1830/guide/strategy.json, then npm run format.
import { storyOf, type StrategyGame, type StrategyPuzzle } from '../src/analysis/index.ts';
import { alternativesIn, type Alternative } from '../src/analysis/review/alternatives.ts';
import { glance } from '../src/analysis/review/glance.ts';
import { keyOf, wholeMovesOf, type WholeMove } from '../src/analysis/review/moves.ts';
import { mistakeOf, stands } from '../src/analysis/review/review.ts';
import { accused, blended, isAboutDump, type Suspect } from '../src/analysis/review/suspects.ts';
import { beliefOf, CONFIRMED, sample, SIFTING } from '../src/analysis/review/trial.ts';
import { playGame } from '../src/bots/index.ts';
import { bestBy, distinct } from '../src/bots/reasons.ts';
import { aimOf } from '../src/bots/value/judge.ts';
import { findTitle, must, type Action, type Game } from '../src/engine/index.ts';
import { castOf } from '../src/guide/lessons/lesson.ts';
import '../src/titles/index.ts';

type Theme = StrategyPuzzle['theme'];

const PUZZLES = 20;
const THEMES: readonly Theme[] = ['trains', 'dumps', 'pars', 'stations'];
/** Few games have a station that is far ahead of every other. */
const GAMES = 20;
/** In the planner's unit. */
const BUDGET = 40_000_000;
/** In dollars: how far ahead the net must put an answer, and the rollouts. Far above the ideal, it is too plain. */
const LEAD = { seen: 20, ideal: 200, proved: 100 };
/** The browser must fetch every game that has a puzzle, so a further one must be this much nearer the ideal. */
const NEW_GAME = 60;
/** The answer is tried against so many of the best moves that miss its point. */
const RIVALS = 2;

/** What a move has that a solver must find, where it has a theme. Moves with one point count as one answer. */
function pointOf(game: Game, alternative: Alternative, actions: readonly Action[], theme: Theme): string {
  const sellerOf = (id: string) => game.corporations.find(({ trains }) => trains.some((train) => train.id === id))?.id;
  const points = actions.flatMap((action) => {
    if (theme === 'trains') return action.type === 'buy-train' ? [[action.name, sellerOf(action.train)].join()] : [];
    if (theme === 'pars') return action.type === 'par' ? [action.corporation] : [];
    if (theme === 'stations') return action.type === 'place-station' ? [action.hex] : [];
    return action.type === 'sell-shares' && isAboutDump(alternative.merit(action)) ? [action.corporation] : [];
  });
  return points.sort().join();
}

const THEMES_OF_STEPS: Partial<Record<Game['step'], readonly Theme[]>> = {
  trains: ['trains'],
  station: ['stations'],
  stock: ['dumps', 'pars'],
};

interface Candidate {
  readonly story: number;
  readonly theme: Theme;
  readonly game: Game;
  /** The answer against each rival, the most tempting first. */
  readonly trials: readonly Suspect[];
}

function candidateAt(move: WholeMove, story: number): Candidate | undefined {
  const { game, player } = move;
  const themes = THEMES_OF_STEPS[game.step] ?? [];
  const [best, ...others] = themes.length > 0 ? alternativesIn(game) : [];
  // That any move beats a bankruptcy is no puzzle.
  if (!best || others.length === 0 || others.some(({ first }) => first.type === 'bankrupt')) return undefined;
  const answer = best.actions();
  const theme = themes.find((each) => pointOf(game, best, answer, each) !== '');
  if (!theme) return undefined;
  const point = pointOf(game, best, answer, theme);
  const moves = distinct(
    others.map((other) => ({ other, actions: other.actions() })),
    ({ actions }) => keyOf(actions),
  );
  const rivals = moves.filter(({ other, actions }) => pointOf(game, other, actions, theme) !== point).slice(0, RIVALS);
  // The same corporation at the par that is furthest from the answer's tempts too.
  const par = answer.find((action) => action.type === 'par');
  const parOf = (actions: readonly Action[]) =>
    actions.find((action) => action.type === 'par' && action.corporation === par?.corporation) as typeof par;
  const distance = ({ actions }: (typeof moves)[number]) =>
    Math.abs((parOf(actions)?.price ?? NaN) - (par?.price ?? 0)) || 0;
  const wrongPar = theme === 'pars' ? bestBy(moves, distance) : undefined;
  if (wrongPar && distance(wrongPar) > 0) rivals.splice(0, 0, wrongPar);
  const aimAfter = (actions: readonly Action[]) => aimOf(glance(game, actions), player);
  const trials = rivals.slice(0, RIVALS).map(({ other, actions }) => {
    const gap = blended(aimAfter(answer) - aimAfter(actions), best.verdict ? undefined : best.value - other.value);
    return accused({ ...move, actions }, best, gap);
  });
  return trials.length > 0 ? { story, theme, game, trials } : undefined;
}

const leadOf = ({ trials }: Candidate): number => Math.min(...trials.map((trial) => beliefOf(trial).mean));

const title = must(findTitle(process.argv[2] ?? ''), 'a title as the argument');
let work = BUDGET;

/** Stops as soon as one rival holds its own. */
function isProved(candidate: Candidate): boolean {
  for (let count = 1; count <= CONFIRMED; count++) {
    for (const trial of candidate.trials) {
      work -= sample(candidate.game, trial);
      const { mean, error } = beliefOf(trial);
      if (mean + (count <= SIFTING ? error / 2 : 0) < LEAD.proved) return false;
    }
  }
  return candidate.trials.every((trial) => stands(trial, CONFIRMED));
}

const players = castOf(4, 0);
const seats = players.map(() => 'club' as const);
const stories = Array.from({ length: GAMES }, (_, index) =>
  storyOf(playGame({ title: title.id, players, seed: 1 + index }, seats).save),
);

const offIdeal = (candidate: Candidate): number => Math.abs(leadOf(candidate) - LEAD.ideal);
const candidates = stories
  .flatMap((story, index) => wholeMovesOf(story).flatMap((move) => candidateAt(move, index) ?? []))
  .filter((candidate) => leadOf(candidate) >= LEAD.seen)
  .sort((one, other) => offIdeal(one) - offIdeal(other));
const placeOf = ({ story, trials }: Candidate) => [story, trials[0]?.round, trials[0]?.player].join();
const parIn = ({ trials }: Candidate) =>
  keyOf(
    must(trials[0])
      .other.filter(({ type }) => type === 'par')
      .map((par) => ({ ...par, by: 0 })),
  );
let open = distinct(candidates, (candidate) => candidate.theme + placeOf(candidate));

// The theme that has had the fewest puzzles, and failures count for a little, is served next.
const found: Candidate[] = [];
const served = new Map(THEMES.map((theme) => [theme, 0]));
while (found.length < PUZZLES) {
  const due = bestBy(open, ({ theme }) => -must(served.get(theme)))?.theme;
  const next = bestBy(
    open.filter(({ theme }) => theme === due),
    (each) => -offIdeal(each) - (found.some(({ story }) => story === each.story) ? 0 : NEW_GAME),
  );
  if (!next || work < 0) {
    console.error(`Only ${found.length} puzzles were found.`);
    process.exitCode = 1;
    break;
  }
  open.splice(open.indexOf(next), 1);
  const isPuzzle = isProved(next);
  if (isPuzzle) found.push(next);
  // Games of bots are much alike, and one answer should not serve twice.
  if (isPuzzle && next.theme === 'pars') open = open.filter((each) => parIn(each) !== parIn(next));
  served.set(next.theme, must(served.get(next.theme)) + (isPuzzle ? 1 : 0.1));
  console.error(`${next.theme}: ${isPuzzle ? 'found' : 'not clear'}, ${Math.round(leadOf(next))}`);
}

const games = stories.flatMap(({ setup, moves }, index): StrategyGame[] => {
  const puzzles = found
    .filter(({ story }) => story === index)
    .map(({ theme, trials }) => ({ theme, ...must(mistakeOf(must(trials[0]))) }))
    .sort((one, other) => one.moment - other.moment);
  const last = puzzles.at(-1);
  return last ? [{ setup, actions: moves.slice(0, last.moment), puzzles }] : [];
});
console.log(JSON.stringify(games));
