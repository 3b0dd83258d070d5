import {
  charterOf,
  corporationOf,
  freeCash,
  isPlayer,
  liquidity,
  must,
  nextTrain,
  operating,
} from '../../engine/index.ts';
import type { Action, ActionType, Choice, Game } from '../../engine/index.ts';
import { bid, buyCompany, buyShare, buyTrain, from, helps, sellShares } from '../choices.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { Position } from '../tactics.ts';
import { profileOf } from '../track/profile.ts';

/** The kinds of move that are no type of action. A family adds its own. */
export interface FurtherKinds {
  transfer: true;
  withhold: true;
  /** A new train counts as this once for each round by which the game is slower than people's. */
  'overdue-train': true;
  'lose-presidency': true;
  'lose-treasury': true;
  'win-presidency': true;
}

/** The kinds of move between which a bot's taste can tell. */
export type MoveKind = ActionType | keyof FurtherKinds;

/** What a bot adds to a move's worth, in dollars. It settles what the net cannot tell apart. */
export type Taste = Readonly<Partial<Record<MoveKind, number>>>;

/**
 * The net expects a player to buy a good share sooner or later, and so sees little gain in doing it now. A sale, a
 * transfer or a change of president must gain enough to stand clear of the net's errors. Each player gains a little
 * by leaving the next train to another, so without a push they would all wait.
 */
export const TASTE: Taste = {
  'buy-share': 12,
  'overdue-train': 40,
  'sell-shares': -52,
  transfer: -55,
  withhold: -25,
  'lose-presidency': -390,
  'lose-treasury': -300,
  'win-presidency': -50,
};

export function withHabit(taste: Taste, habit: Taste): Taste {
  const kinds = Object.keys({ ...taste, ...habit }) as MoveKind[];
  return Object.fromEntries(kinds.map((kind) => [kind, (taste[kind] ?? 0) + (habit[kind] ?? 0)]));
}

/** The ways of taking one choice. The `further` ones are tried only if the `usual` do well. */
export interface Candidates {
  readonly kind: MoveKind;
  readonly usual: readonly Action[];
  readonly further: readonly Action[];
}

/** The part of his saleable shares that a player might part with to float a corporation. */
const SPARED = 0.7;
/** The shares of his first corporation that he may leave to others. */
const LEFT_TO_OTHERS = 2;

const meansOf = ({ game, player }: Position): number =>
  (1 - SPARED) * freeCash(game, player) + SPARED * liquidity(game, player);

/**
 * The pars at which he could float it: first the dearest that his cash covers, or else the cheapest. He floats one
 * corporation before he starts the next.
 */
function pars({ game, player }: Position, { type, by, corporation, pars }: Choice<'par'>, means: number): Action[] {
  const own = game.corporations.filter(({ president, closed }) => president === player && !closed);
  const { shares, presidentShares } = charterOf(game, corporation);
  const sold = presidentShares + shares - corporationOf(game, corporation).ipo;
  const more = Math.max(0, knowledgeOf(game).floatsAt(game) - sold);
  if (more > 0 && own.some(({ floated }) => !floated)) return [];
  const cash = freeCash(game, player);
  const needed = more - (own.length === 0 ? LEFT_TO_OTHERS : 0);
  const open = pars.filter(({ price, cost }) => cost + needed * price <= means);
  const covered = open.findLast(({ price, cost }) => cost + (more || 2) * price <= cash) ?? open[0];
  // A card may pay for the certificate at any of several pars.
  const first = open.findLast(({ cost }) => cost === covered?.cost);
  const prices = first ? [first, ...open.filter((par) => par !== first)] : [];
  return prices.map(({ price }) => ({ type, by, corporation, price }));
}

/** Next to nothing, the whole treasury, and what leaves one side just a new train's price, or the buyer its terrain's. */
function transferPrices(game: Game, { min, max }: Choice<'buy-train'>, seller: string): number[] {
  const { cash } = operating(game);
  const next = nextTrain(game)?.price ?? 0;
  const { terrain } = profileOf(game, operating(game));
  const all = Math.max(min, Math.min(max, cash));
  const prices = [min, all, next - corporationOf(game, seller).cash, cash - next, all - terrain];
  return [...new Set(prices)].filter((price) => price >= min && price <= max);
}

function actionsOf(position: Position, choice: Choice): Action[] {
  const { game, player, decision, choices } = position;
  const own = knowledgeOf(game).candidates?.(game, choice);
  if (own) return own;
  switch (choice.type) {
    case 'bid':
      return [bid(choice)];
    case 'buy-share':
      // An exchange costs no turn, and has its own rule.
      return choice.price > 0 ? [buyShare(choice)] : [];
    case 'sell-shares': {
      const { blocks, corporation } = choice;
      const largest = must(blocks.at(-1));
      if (game.round.kind === 'operating') return [sellShares(choice, largest)];
      if (decision.duty && !helps(game, player, corporation, choices)) return [];
      return [largest, ...blocks.slice(0, -1)].map((shares) => sellShares(choice, shares));
    }
    case 'buy-company':
      return isPlayer(choice.by) ? [] : [buyCompany(choice, choice.max)];
    case 'dividend':
      return choice.train === undefined
        ? choice.offers.map(({ kind }) => ({ ...from(choice), kind }))
        : [{ ...from(choice), kind: 'withhold', train: choice.train }];
    case 'buy-train':
      return typeof choice.seller === 'object'
        ? transferPrices(game, choice, choice.seller.corporation).map((price) => buyTrain(choice, price))
        : [buyTrain(choice)];
    case 'bankrupt':
      return [from(choice)];
    default:
      return [];
  }
}

const USUAL: Partial<Record<MoveKind, number>> = { 'sell-shares': 2, transfer: 2, par: 1, bid: 1 };

/** Trains of one name from one seller are alike, and so are those that could be traded in. */
function isLike(game: Game, one: Choice<'buy-train'>, other: Choice): boolean {
  if (other.type !== 'buy-train' || other.name !== one.name) return false;
  const sellerOf = ({ seller }: Choice<'buy-train'>) => (typeof seller === 'object' ? seller.corporation : seller);
  const tradedIn = ({ tradeIn }: Choice<'buy-train'>) => operating(game).trains.find(({ id }) => id === tradeIn)?.name;
  return sellerOf(one) === sellerOf(other) && tradedIn(one) === tradedIn(other);
}

/** Every move worth judging, a pass aside. */
export function candidatesOf(position: Position): Candidates[] {
  const { game, choices } = position;
  const found: Candidates[] = [];
  let means: number | undefined;
  for (const choice of choices) {
    if (choice.type === 'buy-train' && choices.find((other) => isLike(game, choice, other)) !== choice) continue;
    const actions =
      choice.type === 'par' ? pars(position, choice, (means ??= meansOf(position))) : actionsOf(position, choice);
    const kind = choice.type === 'buy-train' && typeof choice.seller === 'object' ? 'transfer' : choice.type;
    const count = USUAL[kind] ?? actions.length;
    if (actions.length > 0) found.push({ kind, usual: actions.slice(0, count), further: actions.slice(count) });
  }
  return found;
}
