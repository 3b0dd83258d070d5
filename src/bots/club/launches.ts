import { charterOf, corporationOf, HOLDING_LIMIT, must, sharesOf } from '../../engine/index.ts';
import type { Action, Choice, Game } from '../../engine/index.ts';
import { buyShare, from, ofType } from '../choices.ts';
import { knowledgeOf } from '../knowledge.ts';
import { because, bestBy, ranked, type Option } from '../reasons.ts';
import { Appraiser } from '../value/appraiser.ts';
import { withPar, withSale, withShares } from '../value/suppose.ts';
import type { Context } from './context.ts';
import type { Portfolio, Sale } from './portfolio.ts';

/** Starting a corporation, or floating one that is started: several turns' moves, weighed as one. */
interface Launch {
  readonly corporation: string;
  readonly first: Action;
  readonly cost: number;
  readonly certificates: number;
  carryOut(books: Game): Game;
}

const CANDIDATES = 2;
/** How far taste may shift the order in which corporations are considered. */
const TASTE = 40;
/** A major that floats at once is too poor to run on its president's certificate alone. */
const FURTHER_SHARES = 3;
const STARVING = 5;

/** The sales that hurt least and raise enough, one block of each corporation. */
function fundingFor({ cost, certificates, corporation }: Launch, portfolio: Portfolio): Sale[] | undefined {
  const sales = new Map<string, Sale>();
  const total = (field: 'proceeds' | 'shares') => [...sales.values()].reduce((sum, sale) => sum + sale[field], 0);
  while (portfolio.cash + total('proceeds') < cost || portfolio.room + total('shares') < certificates) {
    const larger = portfolio.sales.filter(
      (sale) => sale.corporation !== corporation && sale.shares > (sales.get(sale.corporation)?.shares ?? 0),
    );
    const next = bestBy(larger, (sale) => {
      const { value = 0, proceeds = 0 } = sales.get(sale.corporation) ?? {};
      return (sale.value - value) / (sale.proceeds - proceeds) - sale.shares / 1000;
    });
    if (!next) return undefined;
    sales.set(next.corporation, next);
  }
  return [...sales.values()];
}

function starts({ game, player }: Context, portfolio: Portfolio, choice: Choice<'par'>): Launch[] {
  const { corporation } = choice;
  const { floatsAt } = knowledgeOf(game).funding(game);
  const { presidentShares, shares } = charterOf(game, corporation);
  const toFloat = Math.max(0, floatsAt - presidentShares - (shares - corporationOf(game, corporation).ipo));
  const launches = choice.pars.map(({ price, cost }): Launch => {
    const affordable = Math.min(FURTHER_SHARES, portfolio.room - 1, Math.floor((portfolio.cash - cost) / price));
    const more = floatsAt === 0 ? Math.max(0, affordable) : toFloat;
    return {
      corporation,
      first: { ...from(choice), corporation, price },
      cost: cost + more * price,
      certificates: more + Number(floatsAt > 0),
      carryOut: (books) =>
        withShares(withPar(books, player, corporation, price, cost), player, corporation, 'ipo', more, more * price),
    };
  });
  // The cheapest, the dearest that his cash allows, and the dearest that sales would.
  const paid = launches.findLast(({ cost }) => cost <= portfolio.cash);
  const funded = launches.findLast((launch) => fundingFor(launch, portfolio));
  const middling = floatsAt === 0 ? launches[launches.length >> 1] : undefined;
  return launches.filter((launch, index) => index === 0 || [paid, funded, middling].includes(launch));
}

function completions({ game, player }: Context, portfolio: Portfolio): Launch[] {
  return ofType(portfolio.wishes, 'buy-share').flatMap((choice) => {
    const corporation = corporationOf(game, choice.corporation);
    if (corporation.floated || choice.from !== 'ipo' || choice.power !== undefined) return [];
    const { id, ipo, president } = corporation;
    const count = Math.max(1, knowledgeOf(game).funding(game).floatsAt - (charterOf(game, id).shares - ipo));
    if (sharesOf(corporation, player) + count > HOLDING_LIMIT || (president !== player && count > 2)) return [];
    const cost = count * choice.price;
    const carryOut = (books: Game) => withShares(books, player, id, 'ipo', count, cost);
    return [{ corporation: id, first: buyShare(choice), cost, certificates: count, carryOut }];
  });
}

/** What starting one more corporation is worth to a player beyond its projection. */
export function launchBias({ game, player, weights }: Context): number {
  const run = game.corporations.filter(
    ({ kind, president, floated }) => kind === 'major' && president === player && floated,
  );
  return weights.launchBias - (weights.burden * run.length * game.players.length) / 4;
}

/** Each launch that he can pay for, as its first move: a sale where cash is short. */
export function launchOptions(context: Context, portfolio: Portfolio): Option[] {
  const { game, player, weights, noise } = context;
  const { assumptions } = portfolio.appraiser;
  const { promise, paidFor } = knowledgeOf(game);
  const unfinished = completions(context, portfolio);
  const isBusy = unfinished.some(({ corporation }) => corporationOf(game, corporation).president === player);
  const meritOf = (id: string) =>
    (promise[id] ?? 0.95) * 400 +
    assumptions.profileOf(corporationOf(game, id)).soon(4, 0) +
    50 * sharesOf(corporationOf(game, id), player);
  // A major that sells its own shares needs its president's cash for some time yet.
  const isStarving = portfolio.books.corporations.some(
    (each) =>
      each.president === player &&
      each.kind === 'major' &&
      each.turns === 0 &&
      each.ipo > STARVING &&
      paidFor === 'ipo',
  );
  const offered = ofType(isBusy || isStarving ? [] : portfolio.wishes, 'par');
  const pars = ranked(
    offered.map((choice, index) => ({
      choice,
      value: meritOf(choice.corporation) + TASTE * ((noise * 7 ** (index + 1)) % 1),
    })),
  );
  const launches = [
    ...unfinished,
    ...pars.slice(0, CANDIDATES).flatMap(({ choice }) => starts(context, portfolio, choice)),
  ];

  return launches.flatMap((launch) => {
    const sales = fundingFor(launch, portfolio);
    if (!sales) return [];
    const after = launch.carryOut(
      sales.reduce((books, sale) => withSale(books, player, sale.corporation, sale.shares), portfolio.books),
    );
    if (!isBusy && !portfolio.canEquip(after, launch.corporation)) return [];
    const appraiser = new Appraiser(after, assumptions);
    const spent = must(portfolio.books.players[player]).cash - must(after.players[player]).cash;
    const corporation = corporationOf(after, launch.corporation);
    const own = corporation.president === player;

    const bias = own ? launchBias(context) + (isBusy ? launch.cost / 2 : 0) : 0;
    const gain = appraiser.score(player) - portfolio.score + bias - sales.length * weights.saleMargin;
    // Cash raised by a sale could buy something else as well, so a sale never counts as cheaper than that.
    const diverted = sales.reduce(
      (sum, { proceeds, value }) => sum + Math.max(0, portfolio.rate * proceeds + value),
      0,
    );
    const value = gain - portfolio.rate * Math.max(0, spent) - diverted;
    const [sale] = sales;
    if (sale) return [{ action: sale.action, value, reason: because('funds-launch', { corporation: corporation.id }) }];
    const figures = {
      corporation: corporation.id,
      cash: corporation.cash,
      worth: appraiser.shareValue(corporation, player),
    };
    return [{ action: launch.first, value, reason: because('launches', figures) }];
  });
}
