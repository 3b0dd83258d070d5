import { worth } from '../game/ending.ts';
import { BANK, type CorporationId } from '../game/ids.ts';
import { charterOf, corporationOf, operatingRoundOf, seat } from '../game/lookup.ts';
import { pay } from '../game/money.ts';
import type { Ending, Game } from '../game/state.ts';
import type { Dividend } from '../moves/actions.ts';
import type { GameEvent } from '../moves/events.ts';
import { offersOf, type Move, type Step } from '../moves/steps.ts';
import { must } from '../must.ts';
import { beginOperatingRound } from '../rounds/operating.ts';
import { nextRound } from '../rounds/sequence.ts';
import { sharesOf } from '../shares/holdings.ts';
import type { Cell } from '../shares/market.ts';
import { placeMarker, priceOf, raiseSoldOut } from '../shares/prices.ts';
import { titleOf, type Title } from '../title/title.ts';
import { standIn } from './stand-in.ts';

export interface TalliedPlayer {
  readonly cash: number;
  /** What his privates pay in each round. */
  readonly income: number;
  /** What counts at the end beside cash and shares: his privates, less what he owes. */
  readonly other: number;
}

export interface TalliedCorporation {
  readonly id: CorporationId;
  readonly cell: Cell;
  /** By player. */
  readonly shares: readonly number[];
  readonly pool: number;
  readonly revenue: number;
  /** What it does wherever it has a choice. None where it has not floated. */
  readonly dividend: Dividend | null;
  /** What the bank pays it in each round beside its revenue. */
  readonly income: number;
}

/** A game between two operating rounds, from which nothing changes any more but money and prices. */
export interface Tally {
  readonly players: readonly TalliedPlayer[];
  readonly corporations: readonly TalliedCorporation[];
  /** The operating rounds that are left in this set. */
  readonly rounds: number;
  /** None where the end is known, and those rounds are the last. */
  readonly bank: { readonly cash: number; readonly roundsPerSet: number } | null;
}

/** What one corporation brings one player. */
export interface Stake {
  readonly corporation: CorporationId;
  readonly shares: number;
  readonly price: number;
  /** What a share earned, in all the rounds. */
  readonly perShare: number;
}

export interface PlayedRound {
  /** 0 for the set in hand. */
  readonly set: number;
  readonly number: number;
  readonly prices: Readonly<Record<CorporationId, number>>;
  readonly bank: number;
}

export interface Reckoning {
  readonly ending: Ending;
  readonly rounds: readonly PlayedRound[];
  /** By player. */
  readonly scores: readonly { readonly total: number; readonly stakes: readonly Stake[] }[];
}

const isDividend = (move: Move): move is Move<'dividend'> => move.type === 'dividend';

const dividendStepOf = (game: Game): Step => must(titleOf(game).steps.get('dividend'), 'a dividend step');

function setUp(title: Title, { players, corporations, bank }: Tally): Game {
  const game = standIn(title, players.length);
  game.stockRound = 1;
  players.forEach(({ cash }, id) => (seat(game, id).cash = cash));
  for (const { id, cell, shares, pool, dividend } of corporations) {
    const corporation = corporationOf(game, id);
    const ipo = shares.reduce((left, held) => left - held, charterOf(game, id).shares - pool);
    Object.assign(corporation, { shares, pool, ipo, floated: dividend !== null });
    placeMarker(game, corporation, cell);
  }
  if (bank) {
    game.bank = bank.cash;
    game.phase = title.phases.findLastIndex(({ operatingRounds }) => operatingRounds === bank.roundsPerSet);
  } else game.finale = { cause: 'bank', stockRound: 1, operatingRound: null };
  return game;
}

function watchEnding(game: Game): void {
  if (!game.finale) titleOf(game).watchEnding(game);
}

function earn(game: Game, { id, revenue, dividend, income }: TalliedCorporation): void {
  const round = operatingRoundOf(game);
  round.index = round.order.indexOf(id);
  round.run = { routes: [], revenue, mail: income };
  const step = dividendStepOf(game);
  if (step.waits(game))
    must(step.moves.find(isDividend)).play(game, { type: 'dividend', by: id, kind: must(dividend) });
  else step.skip?.(game);
}

function operate(game: Game, tally: Tally): void {
  tally.players.forEach(({ income }, id) => pay(game, BANK, id, income, 'income'));
  watchEnding(game);
  for (const id of operatingRoundOf(game).order) {
    earn(game, must(tally.corporations.find((each) => each.id === id)));
    watchEnding(game);
  }
}

/** Plays a tally out by the title's own rules. Everybody passes in the stock rounds. */
export function playOut(title: Title, tally: Tally): Reckoning {
  const game = setUp(title, tally);
  const rounds: PlayedRound[] = [];
  const priceNow = (id: CorporationId) => priceOf(corporationOf(game, id));
  // Round 0 stands for the one that has just been played.
  beginOperatingRound(game, 0, tally.rounds);
  nextRound(game);
  while (!game.ending) {
    const { round, stockRound } = game;
    if (round.kind === 'operating') {
      operate(game, tally);
      const prices = Object.fromEntries(tally.corporations.map(({ id }) => [id, priceNow(id)]));
      rounds.push({ set: stockRound - 1, number: round.number, prices, bank: game.bank });
    } else {
      raiseSoldOut(game);
      watchEnding(game);
    }
    nextRound(game);
  }
  const dividends = game.events.filter((event): event is GameEvent<'dividend'> => event.type === 'dividend');
  const scores = tally.players.map(({ other }, player) => ({
    total: worth(game, player) + other,
    stakes: tally.corporations
      .map(({ id }) => ({
        corporation: id,
        shares: sharesOf(corporationOf(game, id), player),
        price: priceNow(id),
        perShare: dividends.reduce((sum, paid) => sum + (paid.corporation === id ? paid.perShare : 0), 0),
      }))
      .filter(({ shares }) => shares > 0),
  }));
  return { ending: game.ending, rounds, scores };
}

/** What a corporation may do with a revenue. Nothing where the rules decide. */
export function dividendsOpenTo(title: Title, id: CorporationId): Dividend[] {
  const cell = must(title.market.pars[0]);
  const corporations = [{ id, cell, shares: [], pool: 0, revenue: 0, dividend: 'payout', income: 0 } as const];
  const game = setUp(title, { players: [], corporations, rounds: 1, bank: null });
  beginOperatingRound(game, 1, 1);
  operatingRoundOf(game).run = { routes: [], revenue: cell.price, mail: 0 };
  const step = dividendStepOf(game);
  const [choice] = step.waits(game) ? offersOf(game, must(step.moves.find(isDividend))) : [];
  return choice?.offers.map(({ kind }) => kind) ?? [];
}
