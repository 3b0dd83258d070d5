// Games of bots in which a move is replaced by a worse one. Plain rules choose it, and playing both out proves it.
import { positionAfter, reviewFrom, reviewInSteps, reviewOf, type Story } from '../../src/analysis/index.ts';
import { budgetOf } from '../../src/analysis/review/dossier.ts';
import { completed, keyOf, wholeMovesOf } from '../../src/analysis/review/moves.ts';
import { seededChance } from '../../src/bots/chance.ts';
import { mean } from '../../src/bots/mean.ts';
import { rollOut } from '../../src/bots/search/rollout.ts';
import { aimOf } from '../../src/bots/value/judge.ts';
import { actionsOf, corporationOf, decision, newGame, playOn, type Action, type Game } from '../../src/index.ts';

const PLAYERS = ['Ada', 'Ben', 'Cy', 'Di'];
/** A move is clearly worse if it loses so many dollars of final lead on average, and so many standard errors. */
const CLEARLY = { dollars: 250, errors: 3 };
const PAIRS = { least: 10, most: 20 };
/** The moves of one kind that are tried before the next kind. */
const TRIES = 6;

export const startOf = (title: string, seed: number) =>
  newGame({ title, players: PLAYERS, seed, options: title === '1830' ? { must_run_best_routes: false } : {} });

export const actionsFrom = (game: Game, level = 'club', options = {}): Action[] =>
  playOn(
    game,
    PLAYERS.map(() => level),
    options,
  ).log.map(({ action }) => action);

const offered = (game: Game, type: string) => {
  const { choices, actor } = decision(game);
  return choices.filter((choice) => choice.type === type && choice.by === actor && !choice.consent && !choice.power);
};
const most = (items, of) => items.toSorted((one, other) => of(other) - of(one))[0];
const passing = (game: Game) => offered(game, 'pass').flatMap((choice) => actionsOf(game, choice));
const did = (actions, type) => actions.some((action) => action.type === type);

/** By kind, how a bad move begins, where a move of the bot's leaves room for one. */
const BLUNDERS = {
  dividend({ actions: [made] }) {
    return made.type === 'dividend' && !made.train
      ? [{ ...made, kind: made.kind === 'payout' ? 'withhold' : 'payout' }]
      : [];
  },
  sale({ game, actions }) {
    const valueOf = ({ corporation, blocks }) => blocks.at(-1) * corporationOf(game, corporation).cell.price;
    const sale = game.step === 'stock' && !did(actions, 'sell-shares') && most(offered(game, 'sell-shares'), valueOf);
    return sale ? actionsOf(game, sale).slice(-1) : [];
  },
  train: ({ game, actions }) => (game.step === 'trains' && did(actions, 'buy-train') ? passing(game) : []),
  bid({ game }) {
    const [choice] = offered(game, 'bid');
    return choice && choice.max > choice.min + CLEARLY.dollars
      ? [{ ...actionsOf(game, choice)[0], price: choice.max - (choice.max % 5) }]
      : [];
  },
  run: ({ actions: [made] }) => (made.type === 'run' && made.routes.length > 1 ? [{ ...made, routes: [] }] : []),
  building: ({ game, actions }) => (did(actions, 'lay-tile') || did(actions, 'place-station') ? passing(game) : []),
};

/** What a move loses over pairs of games that are played to the end, if it is clearly worse. */
function provedLoss({ game, player, actions }, bad: Action[]): number | undefined {
  const losses: number[] = [];
  for (let pairs = 1; pairs <= PAIRS.most; pairs++) {
    const aimAfter = (made) => aimOf(rollOut(game, { made }, Infinity, 7000 + pairs).verdict, player);
    losses.push(aimAfter(actions) - aimAfter(bad));
    const loss = mean(losses);
    const deviation = Math.sqrt(losses.reduce((sum, each) => sum + (each - loss) ** 2, 0) / (pairs - 1));
    const isClearIn = (count: number) =>
      loss >= CLEARLY.dollars && loss > (CLEARLY.errors * deviation) / Math.sqrt(count);
    if (pairs >= PAIRS.least && isClearIn(pairs)) return loss;
    // One that promises no proof is given up.
    if (pairs < 3 ? loss <= 0 : !isClearIn(PAIRS.most)) return undefined;
  }
  return undefined;
}

/** A game in which one move is replaced, by the first kind that can be proved, and bots play on. */
export function plantedGame(title: string, seed: number) {
  const [start, chance] = [startOf(title, seed), seededChance(seed)];
  const player = chance.between(0, PLAYERS.length - 1);
  const story = { setup: start.setup, moves: actionsFrom(start) };
  const own = wholeMovesOf(story).filter((move) => move.player === player);
  const kinds = Object.keys(BLUNDERS);
  // A wild bid is always proved, and would take the place of every subtler kind.
  const inTurn = kinds
    .map((_, index) => kinds[(seed + index) % kinds.length])
    .filter((kind, index) => index === 0 || kind !== 'bid');
  for (let tries = 0; tries < TRIES * inTurn.length; tries++) {
    const kind = inTurn[Math.floor(tries / TRIES)];
    const open = own.filter((move) => BLUNDERS[kind](move).length > 0);
    if (open.length === 0) continue;
    // Each try keeps nearer the end, where less can happen to hide a loss.
    const move = chance.pick(open.slice(-Math.ceil(open.length / (1 + (tries % TRIES)))));
    const { game, moment } = move;
    const bad = completed(game, kind === 'sale' ? { planned: BLUNDERS.sale(move) } : { made: BLUNDERS[kind](move) });
    const loss = keyOf(bad) === keyOf(move.actions) ? undefined : provedLoss(move, bad);
    if (loss === undefined) continue;
    const moves = [...story.moves.slice(0, moment), ...bad, ...actionsFrom(bad.reduce(positionAfter, game))];
    return { story: { ...story, moves }, moment, player, kind, loss };
  }
  return undefined;
}

/** The review of one player. The others count as done, so he gets just his equal share of the work. */
export function dossierOn(story: Story, player: number) {
  const moves = wholeMovesOf(story);
  const blank = reviewInSteps(story).next().value;
  const screened = moves.filter((move) => move.player !== player).map(({ moment }) => moment);
  const spent = PLAYERS.map((_, seat) => (seat === player ? 0 : budgetOf(story, moves) / PLAYERS.length));
  return [...reviewInSteps(story, { ...blank, screened, spent })].at(-1);
}

export const isFound = ({ moment, player }, dossier): boolean =>
  reviewFrom(dossier).players[player].mistakes.some((each) => each.moment === moment);

/** How many choices the players of a game had, and how many the review calls serious mistakes. */
export function seriousIn(story: Story, effort = 1) {
  const { mistakes, players } = reviewOf(story, undefined, effort);
  return {
    serious: mistakes.filter(({ grade }) => grade !== 'inaccuracy').length,
    choices: players.reduce((sum, { choices }) => sum + choices, 0),
  };
}
