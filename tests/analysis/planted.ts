// Games of bots in which a move is replaced by a worse one. Plain rules choose it, and playing both out proves it.
import { positionAfter, reviewOf, type Story } from '../../src/analysis/index.ts';
import { completed, keyOf, wholeMovesOf } from '../../src/analysis/review/moves.ts';
import { seededChance } from '../../src/bots/chance.ts';
import { rollOut } from '../../src/bots/search/rollout.ts';
import { aimOf } from '../../src/bots/value/judge.ts';
import { actionsOf, corporationOf, decision, newGame, playOn, type Action, type Game } from '../../src/index.ts';

const PLAYERS = ['Ada', 'Ben', 'Cy', 'Di'];
/** A move is clearly worse if it loses so many dollars of final lead on average, and twice the standard error. */
const CLEARLY = 250;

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
export const BLUNDERS = {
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
    return choice && choice.max > choice.min + CLEARLY
      ? [{ ...actionsOf(game, choice)[0], price: choice.max - (choice.max % 5) }]
      : [];
  },
  run: ({ actions: [made] }) => (made.type === 'run' && made.routes.length > 1 ? [{ ...made, routes: [] }] : []),
  building: ({ game, actions }) => (did(actions, 'lay-tile') || did(actions, 'place-station') ? passing(game) : []),
};

function isClearlyWorse({ game, player, actions }, bad: Action[], playouts: number): boolean {
  const losses: number[] = [];
  while (losses.length < playouts) {
    const aimAfter = (made) => aimOf(rollOut(game, { made }, Infinity, 7000 + losses.length).verdict, player);
    losses.push(aimAfter(actions) - aimAfter(bad));
    const mean = losses.reduce((sum, loss) => sum + loss) / losses.length;
    if (mean < (losses.length > 2 ? CLEARLY : 0)) return false;
    const squares = losses.reduce((sum, loss) => sum + (loss - mean) ** 2, 0);
    if (losses.length === playouts) return mean > 2 * Math.sqrt(squares / (playouts - 1) / playouts);
  }
  return false;
}

export interface Plant {
  readonly moment: number;
  readonly player: number;
  readonly kind: string;
}

/** Replaces one of a player's moves from a moment on, by the first kind that can be proved, and lets bots play on. */
export function plant(story: Story, player: number, seed: number, { from = 0, to = Infinity, playouts = 20 } = {}) {
  const chance = seededChance(seed);
  const own = wholeMovesOf(story).filter((move) => move.player === player && move.moment >= from && move.moment < to);
  const kinds = Object.keys(BLUNDERS);
  for (let tries = 0; tries < 5 * kinds.length; tries++) {
    const kind = kinds[(seed + Math.floor(tries / 3)) % kinds.length];
    const open = own.filter((move) => BLUNDERS[kind](move).length > 0);
    if (open.length === 0) continue;
    const move = chance.pick(open);
    const { game, moment } = move;
    const bad = completed(game, kind === 'sale' ? { planned: BLUNDERS.sale(move) } : { made: BLUNDERS[kind](move) });
    if (keyOf(bad) === keyOf(move.actions) || !isClearlyWorse(move, bad, playouts)) continue;
    const moves = [...story.moves.slice(0, moment), ...bad, ...actionsFrom(bad.reduce(positionAfter, game))];
    return { story: { ...story, moves }, planted: { moment, player, kind } };
  }
  return undefined;
}

/** Which of the plants the review has among their players' five largest mistakes. */
export function foundOf(story: Story, plants: readonly Plant[], effort = 1): Plant[] {
  const { players } = reviewOf(story, undefined, effort);
  return plants.filter(({ moment, player }) => players[player].mistakes.some((each) => each.moment === moment));
}

/** How many choices the players of a game had, and how many the review calls serious mistakes. */
export function seriousIn(story: Story, effort = 1) {
  const { mistakes, players } = reviewOf(story, undefined, effort);
  return {
    serious: mistakes.filter(({ grade }) => grade !== 'inaccuracy').length,
    choices: players.reduce((sum, { choices }) => sum + choices, 0),
  };
}
