import { Accounts, type Railway } from '../../bots/value/accounts.ts';
import {
  corporationOf,
  directly,
  isRefusal,
  liquidity,
  must,
  nextTrain,
  operatingId,
  sharesOf,
} from '../../engine/index.ts';
import type { Action, ActionType, CorporationId, Game, GameEvent, PlayerId } from '../../engine/index.ts';
import { positionAfter } from '../replay.ts';
import { percentHeld } from './dumps.ts';
import { deedsOf, isRunning } from './moves.ts';
import { revenueOf } from './runs.ts';

// The search gives no reasons. These name the weightiest fact in which the positions after two moves differ.

interface Danger {
  corporation: CorporationId;
  cash: number;
  trains: number;
  /** Of the next train. */
  price: number;
}

interface Share {
  corporation: CorporationId;
  price: number;
  income: number;
}

/** The figures that each fault gives. `better` is the same figure after the better move. */
interface FaultFields {
  'short-run': { revenue: number; better: number };
  overpaid: { price: number; better: number };
  'open-to-dump': Danger & { held: number };
  'left-short': Danger & { bill: number; own: number };
  'kept-burden': Danger & { bill: number };
  'lost-presidency': { corporation: CorporationId; cash: number; run: number };
  'wrong-par': { corporation: CorporationId; par: number; better: number; price: number };
  'not-floated': { corporation: CorporationId; spent: number };
  'rusted-own': { train: string; count: number };
  'spared-rivals': { train: string; count: number };
  'earns-less': { corporation: CorporationId; run: number; better: number };
  'builds-less': { corporation: CorporationId; run: number; better: number };
  'helps-rival': { corporation: CorporationId; run: number; better: number };
  'spent-treasury': Danger & { better: number };
  /** Trains go by their names, such as `3 + 4`. */
  fleet: {
    corporation: CorporationId;
    trains: string;
    count: number;
    cash: number;
    better: string;
    betterCount: number;
    betterCash: number;
  };
  'own-cash': { corporation: CorporationId; paid: number; better: number };
  'let-pass': Danger;
  ruin: { corporation: CorporationId; cash: number; price: number };
  'same-run': { corporation: CorporationId; run: number };
  'no-launch': { corporation: CorporationId; par: number; means: number };
  'less-cash': { cash: number; better: number };
  withheld: { corporation: CorporationId; income: number; price: number; better: number };
  'paid-out': Danger & { better: number };
  'sold-earner': Share;
  'weak-share': Share;
  'kept-share': Share;
  'dear-bid': { company: string; price: number; cash: number };
  'idle-cash': { cash: number; spent: number };
  'bad-deal': { price: number };
  outlook: object;
}

export type FaultCode = keyof FaultFields;

/** What was wrong with a move. Each code has a sentence in the `review` messages, which the figures fill in. */
export interface Fault {
  readonly code: FaultCode;
  readonly figures: Readonly<Record<string, string | number>>;
}

function fault<Code extends FaultCode>(code: Code, fields: FaultFields[Code]): Fault {
  const rounded = ([name, figure]: [string, string | number]) =>
    [name, typeof figure === 'number' ? Math.round(figure) : figure] as const;
  return { code, figures: Object.fromEntries(Object.entries<string | number>({ ...fields }).map(rounded)) };
}

/** In dollars: the least difference between two bills, and between two runs, that is worth naming. */
const [BILL, RUN] = [100, 10];

/** A move and the position that it leaves. */
class Outcome {
  readonly deeds: Action[];
  readonly events: GameEvent[] = [];
  readonly game: Game;
  readonly accounts: Accounts;

  constructor(start: Game, actions: readonly Action[]) {
    this.deeds = deedsOf(actions);
    // Whatever the next turn or round brings is not the move's doing.
    this.game = this.deeds.reduce((before, action, index) => {
      const direct = index === this.deeds.length - 1 && directly(before, action);
      const after = direct && !isRefusal(direct) ? direct : positionAfter(before, action);
      this.events.push(...after.events);
      return after;
    }, start);
    this.accounts = new Accounts(this.game);
  }

  did<Type extends ActionType>(type: Type): Action<Type>[] {
    return this.deeds.filter((action) => action.type === type) as Action<Type>[];
  }

  railway(id: CorporationId | undefined): Railway | undefined {
    return this.accounts.railways.find(({ corporation }) => corporation.id === id);
  }

  danger({ corporation: { id, cash }, fleet }: Railway): Danger {
    return { corporation: id, cash, trains: fleet.ordinary, price: nextTrain(this.game)?.price ?? 0 };
  }

  /** The sum of some of the payments that it caused. */
  paid(is: (payment: GameEvent<'payment'>) => boolean): number {
    return this.events.reduce((sum, event) => (event.type === 'payment' && is(event) ? sum + event.amount : sum), 0);
  }

  investor(player: PlayerId) {
    return must(this.accounts.investors[player]);
  }
}

interface Contrast {
  readonly game: Game;
  readonly player: PlayerId;
  readonly played: Outcome;
  readonly better: Outcome;
}

const operatorIn = (game: Game): CorporationId | undefined =>
  game.round.kind === 'operating' ? operatingId(game) : undefined;

const billOf = (railway: Railway | undefined): number => (railway ? railway.bill + railway.laterBill : 0);

function overpaid({ played, better }: Contrast): Fault | undefined {
  const subject = (action: Action) => JSON.stringify({ ...action, price: 0 }, Object.keys(action).sort());
  for (const action of played.deeds) {
    const like = better.deeds.find((other) => subject(other) === subject(action));
    if (action.type === 'bid' && like?.type === 'bid' && like.price < action.price)
      return fault('overpaid', { price: action.price, better: like.price });
    if (action.type === 'par' && like?.type === 'par' && like.price !== action.price) {
      const price = nextTrain(played.game)?.price ?? 0;
      return fault('wrong-par', { corporation: action.corporation, par: action.price, better: like.price, price });
    }
  }
  return undefined;
}

/** The corporations that may soon need a president's cash, the neediest first. */
const needy = ({ accounts }: Outcome): Railway[] =>
  accounts.railways.filter((railway) => billOf(railway) >= BILL).sort((one, other) => billOf(other) - billOf(one));

function dumping({ game, player, played, better }: Contrast): Fault | undefined {
  for (const railway of needy(played)) {
    const { id } = railway.corporation;
    const [other, danger] = [better.railway(id), played.danger(railway)];
    if (!other || other.owner === player) continue;
    if (railway.heir === player && other.heir !== player)
      return fault('open-to-dump', { ...danger, held: percentHeld(played.game, id, player) });
    if (railway.owner === player && corporationOf(game, id).president === player)
      return fault('kept-burden', { ...danger, bill: billOf(railway) });
  }
  return undefined;
}

function liable({ player, played, better }: Contrast): Fault | undefined {
  const ownAfter = (outcome: Outcome) => needy(outcome).filter(({ owner }) => owner === player);
  const billsAfter = (outcome: Outcome) => ownAfter(outcome).reduce((sum, each) => sum + billOf(each), 0);
  const lacks = (outcome: Outcome) => Math.max(0, billsAfter(outcome) - outcome.investor(player).cash);
  const worsened = ownAfter(played).find(
    (each) => billOf(each) - billOf(better.railway(each.corporation.id)) >= 2 * BILL,
  );
  const isWorse = worsened ? billsAfter(played) - billsAfter(better) >= BILL : lacks(played) - lacks(better) >= BILL;
  const railway = worsened ?? ownAfter(played)[0];
  if (!railway || !isWorse) return undefined;
  return fault('left-short', { ...played.danger(railway), bill: billOf(railway), own: played.investor(player).cash });
}

function presidency({ game, player, played, better }: Contrast): Fault | undefined {
  const lost = played.accounts.railways.find(
    ({ owner, corporation: { id } }) =>
      owner !== player && better.railway(id)?.owner === player && corporationOf(game, id).president === player,
  );
  if (!lost) return undefined;
  return fault('lost-presidency', { corporation: lost.corporation.id, cash: lost.corporation.cash, run: lost.run });
}

function rusting({ game, player, played, better }: Contrast): Fault | undefined {
  const rusted = ({ events }: Outcome, isOwn: boolean) =>
    events.flatMap((event) =>
      event.type === 'train-rusted' &&
      event.corporation !== null &&
      (corporationOf(game, event.corporation).president === player) === isOwn
        ? [event.train]
        : [],
    );
  const [own, spared] = [rusted(played, true), rusted(better, false)];
  if (own.length > rusted(better, true).length) return fault('rusted-own', { train: must(own[0]), count: own.length });
  if (spared.length <= rusted(played, false).length) return undefined;
  return fault('spared-rivals', { train: must(spared[0]), count: spared.length });
}

function dividend({ game, player, played, better }: Contrast): Fault | undefined {
  const [made, other] = [played.did('dividend').at(-1), better.did('dividend').at(-1)];
  const [railway, otherwise] = [played.railway(operatorIn(game)), better.railway(operatorIn(game))];
  if (!made || !other || !railway || !otherwise) return undefined;
  const income = better.investor(player).cash - played.investor(player).cash;
  return income > 0
    ? fault('withheld', { corporation: railway.corporation.id, income, price: railway.price, better: otherwise.price })
    : fault('paid-out', { ...played.danger(railway), better: otherwise.corporation.cash });
}

function emergency({ game, player, played, better }: Contrast): Fault | undefined {
  const corporation = operatorIn(game);
  if (!corporation) return undefined;
  if (played.did('bankrupt').length > 0)
    return fault('ruin', {
      corporation,
      cash: corporationOf(game, corporation).cash,
      price: nextTrain(game)?.price ?? 0,
    });
  const paidIn = (outcome: Outcome) =>
    outcome.paid(({ reason, payer }) => reason === 'president-help' && payer === player);
  const figures = { corporation, paid: paidIn(played), better: paidIn(better) };
  return figures.paid - figures.better >= BILL ? fault('own-cash', figures) : undefined;
}

/** Where the buyer fares alike either way, the difference lies with a seller. */
function fleet({ game, played, better }: Contrast): Fault | undefined {
  const buyer = operatorIn(game);
  if (!buyer || played.did('buy-train').length + better.did('buy-train').length === 0) return undefined;
  for (const corporation of [buyer, ...game.corporations.map(({ id }) => id)]) {
    const leftBy = (outcome: Outcome) => {
      const { trains, cash } = corporationOf(outcome.game, corporation);
      const names = trains.map(({ name }) => name).sort();
      return { trains: names.join(' + '), count: names.length, cash };
    };
    const [own, other] = [leftBy(played), leftBy(better)];
    const differs =
      corporation === buyer ? own.trains !== other.trains || own.cash !== other.cash : own.count < other.count;
    if (differs)
      return fault('fleet', {
        corporation,
        ...own,
        better: other.trains,
        betterCount: other.count,
        betterCash: other.cash,
      });
  }
  return undefined;
}

function pocket({ player, played, better }: Contrast): Fault | undefined {
  const [own, other] = [played.investor(player), better.investor(player)];
  return other.cash - own.cash >= RUN ? fault('less-cash', { cash: own.cash, better: other.cash }) : undefined;
}

function earnings({ game, player, played, better }: Contrast): Fault | undefined {
  const corporation = operatorIn(game);
  const [railway, otherwise] = [played.railway(corporation), better.railway(corporation)];
  if (!corporation || !railway || !otherwise) return undefined;
  const tens = (run: number) => RUN * Math.round(run / RUN);
  const figures = (of: (each: Railway) => number, one = railway, other = otherwise) => ({
    corporation: one.corporation.id,
    run: tens(of(one)),
    better: tens(of(other)),
  });
  const now = figures(({ run }) => run);
  if (now.better > now.run) return fault('earns-less', now);
  const builds = (each: Outcome) => each.did('lay-tile').length + each.did('place-station').length > 0;
  if (!builds(played) && !builds(better)) return undefined;
  const soon = figures((each) => each.earned(each.fleet.running, true));
  if (soon.better > soon.run) return fault('builds-less', soon);
  const [cash, kept] = [railway.corporation.cash, otherwise.corporation.cash];
  if (kept - cash >= BILL / 3) return fault('spent-treasury', { ...played.danger(railway), better: kept });
  const rivals = played.accounts.railways
    .filter(({ owner }) => owner !== player)
    .map((each) => figures(({ run }) => run, each, better.railway(each.corporation.id) ?? each));
  const helped = rivals.find((each) => each.run - each.better >= 4 * RUN);
  if (helped) return fault('helps-rival', helped);
  return now.run === now.better ? fault('same-run', { corporation, run: now.run }) : undefined;
}

function holdings({ game, player, played, better }: Contrast): Fault | undefined {
  if (game.round.kind === 'operating') return undefined;
  const held = (position: Game, id: CorporationId) => sharesOf(corporationOf(position, id), player);
  const shareOf = ({ corporation: { id }, price, run, charter }: Railway) => ({
    corporation: id,
    price: corporationOf(game, id).cell?.price ?? price,
    income: run / charter.shares,
  });
  const changed = (change: number, difference: number) =>
    played.accounts.railways.find(
      ({ corporation: { id } }) =>
        Math.sign(held(played.game, id) - held(game, id)) === change &&
        Math.sign(held(played.game, id) - held(better.game, id)) === difference,
    );
  const [sold, bought, kept] = [changed(-1, -1), changed(1, 1), changed(0, 1)];
  const { cash } = must(game.players[player]);
  const spentBy = (outcome: Outcome) => cash - outcome.investor(player).cash;
  const [par] = better.did('par');
  if (par && played.did('par').length === 0)
    return fault('no-launch', { corporation: par.corporation, par: par.price, means: liquidity(game, player) });
  if (sold) return fault('sold-earner', shareOf(sold));
  const invested = played.paid(({ payer }) => payer === player);
  if (bought && !bought.corporation.floated && invested > 0)
    return fault('not-floated', { corporation: bought.corporation.id, spent: invested });
  if (bought) return fault('weak-share', shareOf(bought));
  const bid = played.did('bid').find(({ company }) => !better.did('bid').some((each) => each.company === company));
  if (bid) return fault('dear-bid', { company: bid.company, price: bid.price, cash });
  if (kept) return fault('kept-share', shareOf(kept));
  const spent = spentBy(better) - spentBy(played);
  return spent > 0 ? fault('idle-cash', { cash: played.investor(player).cash, spent }) : undefined;
}

function idleness({ game, played }: Contrast): Fault | undefined {
  const railway = played.railway(operatorIn(game));
  return railway && played.deeds.length === 0 ? fault('let-pass', played.danger(railway)) : undefined;
}

/** The weightiest first. */
const TELLERS = [
  emergency,
  overpaid,
  presidency,
  rusting,
  dumping,
  liable,
  dividend,
  fleet,
  earnings,
  holdings,
  pocket,
  idleness,
];

export function faultOf(game: Game, player: PlayerId, played: readonly Action[], better: readonly Action[]): Fault {
  if (played.some(isRunning))
    return fault('short-run', { revenue: revenueOf(game, played), better: revenueOf(game, better) });
  const contrast = { game, player, played: new Outcome(game, played), better: new Outcome(game, better) };
  for (const tell of TELLERS) {
    const found = tell(contrast);
    if (found) return found;
  }
  return fault('outlook', {});
}

/** For a player who agreed to another's offer. */
export function faultOfDeal(played: readonly Action[]): Fault {
  const prices = played.flatMap((action) => ('price' in action ? [action.price] : []));
  return fault('bad-deal', { price: prices[0] ?? 0 });
}

/** For a move after which a corporation was in fact dumped on its player, as it stood at the dump. */
export const faultOfExposure = (atDump: Game, id: CorporationId, player: PlayerId): Fault => {
  const outcome = new Outcome(atDump, []);
  return fault('open-to-dump', { ...outcome.danger(must(outcome.railway(id))), held: percentHeld(atDump, id, player) });
};
