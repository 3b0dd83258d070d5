import { cellAfter, colorRank, countsTowardsLimit, must, phaseOf, titleOf, trainLimit } from '../../engine/index.ts';
import { knowledgeOf, traitsOf } from '../knowledge.ts';
import { INPUTS, LAYOUT, MOST } from '../net/layout.ts';
import type { Net } from '../net/net.ts';
import { runsLeft, type Accounts, type Investor, type Railway } from './accounts.ts';
import { hasSold, marketFor, passesIn, type Market } from './market.ts';
import { rosterOf, type Pile } from './roster.ts';

// What the net is told, scaled to about 1. It learns what each place means, so a change here needs new weights;
// a figure added in a spare place does not.

/** The places at the end of each row that a family fills. */
export const FAMILY_PLACES = { corporation: 8, player: 4 };
/** The first input of a player is his lead as things stand, and the first of the table the rounds left, in these units. */
export const [LEAD_UNIT, ROUNDS_UNIT] = [1000, 10];

const { min, max, sqrt } = Math;
const flag = (isSo: boolean) => (isSo ? 1 : 0);
/** A sum that matters most while it is small. */
const some = (dollars: number) => (dollars > 0 ? sqrt(dollars / 400) : 0);
/** 1 for a train that the next card rusts, and falling to 0 for a permanent one. */
const frailty = (rustsAfter: number, sold: number) => 2 / (2 + max(0, rustsAfter - sold));

function write(floats: Float32Array, start: number, places: number, figures: readonly number[]): void {
  if (figures.length > places) throw new Error(`The net has ${places} places for ${figures.length} inputs.`);
  for (let place = 0; place < figures.length; place++) floats[start + place] = figures[place] ?? 0;
  for (let place = figures.length; place < places; place++) floats[start + place] = 0;
}

/** The trains ahead: the pile on sale, the one after it, and the first that never rusts. */
interface Depot {
  readonly next: Pile;
  readonly later: Pile;
  readonly lasting: Pile;
}

function depotOf({ game, sold }: Accounts): Depot {
  const roster = rosterOf(game);
  const next = roster.pileAt(sold);
  const lasting = roster.piles.find(({ start, sides }) => start >= next.start && sides[0].rustsAfter === Infinity);
  return { next, later: roster.pileAt(next.start + next.count), lasting: lasting ?? next };
}

function tableFigures(
  accounts: Accounts,
  { next, later, lasting }: Depot,
  meanWorth: number,
  shoppers: number,
): number[] {
  const { game, calendar, railways, investors, sold } = accounts;
  const { phases, bank } = titleOf(game);
  const color = colorRank(phaseOf(game).color);
  const isStock = game.round.kind === 'stock';
  const passes = passesIn(game);
  const left = min(8, next.start + next.count - sold);
  let [onSale, topPrice, treasuries, floated, cash, unstarted] = [0, 0, 0, 0, 0, 0];
  let [unequipped, trainless, resale] = [0, 0, 0];
  for (const { corporation, price, fleet } of railways) {
    trainless += flag(corporation.floated && fleet.ordinary === 0);
    onSale += (corporation.ipo + corporation.pool) * price;
    topPrice = max(topPrice, price);
    treasuries += corporation.cash;
    floated += flag(corporation.floated);
  }
  for (const investor of investors) {
    cash += investor.cash;
    unequipped += investor.unequipped;
    resale += investor.cards.resale;
  }
  for (const { kind, president, closed } of game.corporations)
    unstarted += flag(kind === 'major' && president === null && !closed);
  return [
    calendar.toEnd / ROUNDS_UNIT,
    1,
    min(calendar.toEnd, 4) / 4,
    min(calendar.toBreak, 8) / 4,
    flag(calendar.toBreak === 0),
    calendar.inSet / 3,
    flag(calendar.inSet < 1),
    calendar.rest,
    flag(isStock),
    flag(isStock && game.stockRound === 1),
    3 / investors.length,
    accounts.certificateLimit / 20,
    game.phase / max(1, phases.length - 1),
    flag(color >= 1),
    flag(color >= 2),
    flag(color >= 3),
    rosterOf(game).roundsToLast(sold) / 8,
    max(0, left) / 4,
    flag(left === 1),
    flag(sold === next.start),
    next.sides[0].price / 500,
    later.sides[0].price / 800,
    min(12, max(0, lasting.start - sold)) / 6,
    flag(next === lasting),
    flag(next === later),
    flag(game.discarded.length > 0),
    accounts.exports / 2,
    max(0, game.bank) / bank,
    accounts.turnover / 1500,
    meanWorth / 4000,
    some(cash) / 2,
    some(onSale) / 2,
    treasuries / 2000,
    topPrice / 300,
    floated / 8,
    unstarted / 6,
    passes / investors.length,
    flag(passes >= investors.length),
    shoppers / investors.length,
    flag(isStock && shoppers === 0),
    unequipped / 5,
    trainless / 2,
    min(1, resale / 600),
  ];
}

function railwayFigures(accounts: Accounts, railway: Railway, { next, later, lasting }: Depot): number[] {
  const { game, calendar, investors, sold } = accounts;
  const { corporation, charter, fleet, profile, cards, price, run, rivalShares, bill } = railway;
  const { cash, cell, ipo, pool, floated } = corporation;
  const knowledge = knowledgeOf(game);
  const traits = traitsOf(game, corporation);
  const { market } = titleOf(game);
  const owner = must(investors[railway.owner]);
  const heir = investors[railway.heir < 0 ? railway.owner : railway.heir];
  const own = corporation.shares[railway.owner] ?? 0;
  const [train] = next.sides;
  const room = trainLimit(game, corporation) - fleet.ordinary;
  const runs = runsLeft(calendar, railway);
  const toFloat = floated || !cell ? 0 : max(0, knowledge.floatsAt(game) - (charter.shares - ipo));
  const floatCost = toFloat * (corporation.par ?? 0);
  const rise = cell ? cellAfter(market, cell, 'right').price - price : 0;
  const steps = traits.rise(run, max(1, price));
  const soon = railway.earned(fleet.running, true);
  const lastingRun = railway.earned(fleet.running, true, Number.MAX_VALUE);
  const second = profile.soon(6, 1);
  const others = owner.presidencies - flag(floated);
  const last = must(rosterOf(game).piles.at(-1));
  return [
    flag(traits.isPublic),
    flag(!cell),
    flag(floated),
    flag(corporation.turns === 0),
    toFloat / 3,
    some(floatCost - owner.cash),
    some(floatCost - owner.cash - owner.sellable),
    floated ? 0 : (corporation.par ?? 0) / 100,
    // The share
    price / 100,
    ipo > 0 && knowledge.paidFor === 'pool' ? (price - (corporation.par ?? 0)) / 40 : 0,
    rise / 15,
    cell ? (price - cellAfter(market, cell, 'down').price) / 10 : 0,
    cell && ipo + pool === 0 ? (cellAfter(market, cell, 'up').price - price + 5) / 15 : 0,
    flag(!countsTowardsLimit(corporation)),
    steps / 2,
    (rise * steps * min(runs, 6)) / 80,
    // Who holds it
    cell ? ipo / 4 : 0,
    pool / 3,
    (2 * own) / charter.shares,
    rivalShares / 3,
    flag(traits.isPublic && own === rivalShares),
    flag(traits.isPublic && own < 5 && rivalShares + ipo + pool > own),
    flag(railway.heir >= 0),
    flag(must(heir).place > owner.place),
    // Its treasury
    cash / 500,
    some(cash),
    flag(cash >= train.price && room > 0),
    some(train.price - cash),
    some(later.sides[0].price - cash),
    fleet.permanent > 0 ? 0 : max(0, lasting.sides[0].price - cash) / 400,
    (corporation[knowledge.paidFor] * run) / 1000,
    // Its trains
    fleet.ordinary / 2,
    flag(floated && fleet.ordinary === 0),
    min(2, room) / 2,
    flag(fleet.permanent > 0),
    flag(fleet.permanent > 1),
    fleet.running.length - fleet.ordinary,
    fleet.cars,
    fleet.price / 600,
    (fleet.running[0]?.reach ?? 0) / 6,
    fleet.ordinary > 0 ? frailty(fleet.firstRust, sold) : 0,
    fleet.ordinary > 0 ? frailty(fleet.lastRust, sold) : 0,
    // Its runs
    run / 200,
    (run * min(runs, 8)) / 1200,
    railway.earned(fleet.running, false, railway.soldBefore + 0.5) / 200,
    railway.earned(fleet.running, true, later.start + 1) / 200,
    (soon - run) / 80,
    (lastingRun * min(runs, 12)) / 2000,
    profile.soon(max(2, train.reach), min(2, fleet.running.length)) / 150,
    profile.soon(6, 0) / 250,
    profile.now(6, 0) / 250,
    second / 200,
    flag(profile.now(6, 0) === 0),
    corporation.stations / 3,
    4 * ((knowledge.promise[corporation.id] ?? traits.promise) - traits.promise),
    // What is coming
    flag(railway.isDone),
    railway.wait / 8,
    floated ? min(8, railway.soldBefore - sold) / 3 : 0,
    bill / 300,
    railway.laterBill / 400,
    some(bill - owner.cash),
    cards.income / 30,
    cards.stops + cards.treasury,
    cards.once / 100,
    // Its president's other affairs, which may feed it or feed on it
    min(3, others) / 2,
    some(owner.treasuries - (floated ? cash : 0)),
    (owner.bill + owner.laterBill - bill - railway.laterBill) / 600,
    flag(owner.trains - fleet.ordinary > others),
    flag(others > 0 && 2 * own < charter.shares),
    some(owner.cash),
    flag(hasSold(game, owner.id, corporation.id)),
    later === last && fleet.ordinary > 0 ? some(last.sides[0].price - last.tradeInDiscount - cash) : 0,
  ];
}

function investorFigures(
  accounts: Accounts,
  investor: Investor,
  meanWorth: number,
  meanIncome: number,
  market: Market,
  depot: Depot,
): number[] {
  const { calendar, railways, investors } = accounts;
  const { id, cash, cards, income, sellable, presidencies, unequipped, treasuries, bill, laterBill } = investor;
  let [exposed, exposedFirst] = [0, 0];
  for (const railway of railways) {
    if (railway.heir !== id) continue;
    const threat = railway.bill + railway.laterBill / 2;
    exposed += threat;
    if (must(investors[railway.owner]).place < investor.place) exposedFirst += threat;
  }
  const room = accounts.certificateLimit - investor.certificates;
  const nextCash = cash + (income + cards.income) * calendar.inSet;
  return [
    (investor.worth - meanWorth) / LEAD_UNIT,
    (2 * (investor.worth - meanWorth)) / max(300, meanWorth),
    min(cash, 2000) / 600,
    some(cash),
    (min(cash, 1500) * min(calendar.toEnd, 16)) / 6000,
    some(nextCash),
    investor.shares / 1500,
    some(sellable) / 2,
    (income - meanIncome) / 80,
    ((income - meanIncome) * min(calendar.toEnd, 8)) / 700,
    max(-2, min(12, room)) / 6,
    flag(room <= 0),
    investor.place / investors.length,
    flag(investor.place === 0),
    presidencies / 2,
    unequipped / 2,
    treasuries / 800,
    bill / 400,
    laterBill / 500,
    some(bill - cash),
    some(bill + laterBill - cash - income),
    some(bill - cash - sellable),
    some(bill + laterBill - cash - income - sellable),
    exposed / 400,
    exposedFirst / 400,
    cards.count / 3,
    cards.income / 40,
    cards.price / 200,
    cards.resale / 300,
    cards.stored / 150,
    cards.stops / 2,
    cards.treasury,
    cards.once / 250,
    market.nextPlace / investors.length,
    flag(accounts.game.round.kind === 'stock' && market.nextPlace === 0),
    flag(market.spendable > 0),
    min(market.spendable, 1000) / 400,
    4 * min(market.bestYield, 0.5),
    min(cards.resale, treasuries) / 300,
    max(-2, min(4, investor.trains - presidencies)) / 2,
    max(0, unequipped * depot.lasting.sides[0].price - treasuries) / 800,
    some(unequipped * depot.lasting.sides[0].price - treasuries - cash - income) / 2,
    (income * min(calendar.inSet, calendar.toEnd)) / 600,
  ];
}

/** Writes a position into the net. */
export function describe({ floats }: Net, accounts: Accounts): void {
  const { game, railways, investors } = accounts;
  const { table, corporations, players, stakes, offices, risks } = LAYOUT.inputs;
  if (railways.length > MOST.corporations || investors.length > MOST.players)
    throw new Error(`The bots can judge at most ${MOST.players} players and ${MOST.corporations} corporations.`);
  const knowledge = knowledgeOf(game);
  const depot = depotOf(accounts);
  let [meanWorth, meanIncome] = [0, 0];
  for (const { worth, income } of investors) {
    meanWorth += worth / investors.length;
    meanIncome += income / investors.length;
  }
  const markets = investors.map((investor) => marketFor(accounts, investor));
  const shoppers = markets.reduce((count, { spendable }) => count + flag(spendable > 0), 0);
  write(floats, table.start, INPUTS.table, tableFigures(accounts, depot, meanWorth, shoppers));
  railways.forEach((railway, row) => {
    const start = corporations.start + row * INPUTS.corporation;
    const general = INPUTS.corporation - FAMILY_PLACES.corporation;
    write(floats, start, general, railwayFigures(accounts, railway, depot));
    write(floats, start + general, FAMILY_PLACES.corporation, knowledge.railwayFigures?.(accounts, railway) ?? []);
    for (const { id } of investors) {
      const place = id * MOST.corporations + row;
      const shares = (railway.corporation.shares[id] ?? 0) + flag(railway.beneficiary === id);
      floats[stakes.start + place] = shares / railway.charter.shares;
      floats[offices.start + place] = railway.owner === id ? 0.5 : 0;
      floats[risks.start + place] = railway.heir === id ? 0.5 : 0;
    }
  });
  for (const investor of investors) {
    const start = players.start + investor.id * INPUTS.player;
    const general = INPUTS.player - FAMILY_PLACES.player;
    write(
      floats,
      start,
      general,
      investorFigures(accounts, investor, meanWorth, meanIncome, must(markets[investor.id]), depot),
    );
    write(floats, start + general, FAMILY_PLACES.player, knowledge.investorFigures?.(accounts, investor) ?? []);
  }
}
