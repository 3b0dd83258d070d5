import { charterOf, corporationOf, freeCash, largestRival, must, nextTrain, sharesOf } from '../../engine/index.ts';
import type { Action, Choice, Corporation, Game, PlayerId } from '../../engine/index.ts';
import type { Turn } from '../bot.ts';
import { buyShare, from, helps, ofType, sellShares } from '../choices.ts';
import { knowledgeOf } from '../knowledge.ts';
import { bestBy } from '../reasons.ts';
import { isPermanent, rosterOf } from '../value/roster.ts';
import { profileOf } from '../track/profile.ts';

export const MOST_MAJORS = 2;

export const runBy = (game: Game, player: PlayerId): Corporation[] =>
  game.corporations.filter(({ president, closed }) => president === player && !closed);

/** What a corporation's trains earn as things stand. One that has yet to run is given two short ones. */
function revenueOf(game: Game, corporation: Corporation): number {
  const profile = profileOf(game, corporation);
  if (corporation.turns === 0) return profile.soon(3, 0);
  return rosterOf(game)
    .fleet(corporation)
    .reduce((sum, { reach }, place) => sum + profile.now(reach, place), 0);
}

/** What a corporation lacks for the next train, if it has none or only such as that train or the next will rust. */
export function lackOf(game: Game, corporation: Corporation): number {
  const roster = rosterOf(game);
  const sold = roster.sold(game);
  const soon = sold + 3 + (game.round.kind === 'stock' ? (knowledgeOf(game).exports?.(game, true, Infinity) ?? 0) : 0);
  if (!corporation.floated || roster.fleet(corporation).some(({ rustsAfter, extra }) => !extra && rustsAfter >= soon))
    return 0;
  return Math.max(0, roster.pileAt(corporation.trains.length > 0 ? soon - 1 : sold).sides[0].price - corporation.cash);
}

function start({ game, player, choices, chance }: Turn, cash: number): Action | undefined {
  const { promise } = knowledgeOf(game);
  const own = runBy(game, player).filter(({ kind }) => kind === 'major');
  const { floatsAt } = knowledgeOf(game).funding(game);
  if (game.bank < 3000 || own.some(({ floated }) => !floated)) return undefined;
  if (own.length >= Math.max(MOST_MAJORS, 8 / game.players.length) && floatsAt > 0) return undefined;
  const choice = bestBy(
    ofType(choices, 'par'),
    ({ corporation }) => (promise[corporation] ?? 0.95) + 0.1 * chance.fraction(),
  );
  if (!choice) return undefined;
  const more = (floatsAt || 4) - charterOf(game, choice.corporation).presidentShares;
  const par =
    choice.pars.findLast(({ price, cost }) => cost + more * price <= cash) ??
    (floatsAt === 0 ? choice.pars[0] : undefined);
  return par && { ...from(choice), corporation: choice.corporation, price: par.price };
}

function appealOf(game: Game, player: PlayerId, { corporation: id, price, power }: Choice<'buy-share'>): number {
  const corporation = corporationOf(game, id);
  const own = corporation.president === player;
  if (price === 0 || power !== undefined) return 0;
  if (!corporation.floated) return own ? 100 : 0;
  const fleet = rosterOf(game).fleet(corporation);
  const isSafe =
    fleet.some(isPermanent) ||
    (sharesOf(corporation, player) === 0 && lackOf(game, corporation) === 0) ||
    corporation.cash >= (nextTrain(game)?.price ?? 0);
  if (!own && !isSafe) return 0;
  const isThreatened = own && largestRival(corporation, player) >= sharesOf(corporation, player);
  return (
    (revenueOf(game, corporation) / 10 + 10 + must(corporation.cell).price - price) / Math.sqrt(price) +
    Number(own) +
    10 * Number(isThreatened)
  );
}

/**
 * Floats its corporation, starts one, makes a family's `other` move, or buys the share that pays best; and keeps back
 * what a train will cost it.
 */
export function stockMove(turn: Turn, other?: (cash: number) => Action | undefined): Action | undefined {
  const { game, player, choices } = turn;
  const sales = ofType(choices, 'sell-shares');
  if (!choices.some(({ type }) => type === 'pass')) {
    const worst = bestBy(
      sales.filter(({ corporation }) => helps(game, player, corporation, choices)),
      ({ corporation }) => -revenueOf(game, corporationOf(game, corporation)),
    );
    return worst && sellShares(worst, must(worst.blocks[0]));
  }
  for (const choice of sales) {
    const corporation = corporationOf(game, choice.corporation);
    const isTrap = corporation.president !== player && corporation.trains.length === 0 && lackOf(game, corporation) > 0;
    if (isTrap && sharesOf(corporation, player) > 1) return sellShares(choice, must(choice.blocks.at(-1)));
  }
  const own = runBy(game, player);
  const reserve = own.some(({ floated }) => !floated)
    ? 0
    : own.reduce((sum, corporation) => sum + 0.7 * lackOf(game, corporation), 0);
  const cash = freeCash(game, player) - reserve;
  const shares = ofType(choices, 'buy-share').filter(
    (choice) => choice.price <= cash && appealOf(game, player, choice) > 0,
  );
  const share = bestBy(shares, (choice) => appealOf(game, player, choice));
  return start(turn, cash) ?? other?.(cash) ?? (share && buyShare(share));
}
