import { BANK, type CoreEventType, type GameEvent } from '../engine/index.ts';
import { describeCorrection } from './corrections.ts';
import { consult } from './room.ts';
import type { Words } from './words.ts';

/** One line of the log. A `turn` heads a corporation's moves, a `milestone` changes the game, a `detail` follows from a move. */
export interface Line {
  readonly text: string;
  readonly tone: 'move' | 'detail' | 'turn' | 'milestone';
  readonly event: GameEvent;
}

const TONES: Partial<Record<GameEvent['type'], Line['tone']>> = {
  'turn-began': 'turn',
  'phase-began': 'milestone',
  'bank-broke': 'milestone',
  'end-triggered': 'milestone',
  'game-ended': 'milestone',
  bankrupt: 'milestone',
  corrected: 'milestone',
  'position-set': 'milestone',
  payment: 'detail',
  passed: 'detail',
  skipped: 'detail',
  'price-moved': 'detail',
  'order-changed': 'detail',
};

/** The log's lines for what one move caused. */
export function narrate(events: readonly GameEvent[], words: Words): Line[] {
  return events.flatMap((event) => {
    const text = consult(words.room.lines, words, event) ?? describe(event as GameEvent<CoreEventType>, events, words);
    return text === undefined ? [] : [{ text, tone: TONES[event.type] ?? 'move', event }];
  });
}

/** A price is told with what it bought, so most payments have no line of their own. */
function describePayment(event: GameEvent<'payment'>, events: readonly GameEvent[], words: Words): string | undefined {
  const { t } = words;
  const names = { payer: words.party(event.payer), payee: words.party(event.payee), amount: event.amount };
  switch (event.reason) {
    case 'starting-cash':
    case 'dividend': {
      const alike = events.filter((other) => other.type === 'payment').filter(({ reason }) => reason === event.reason);
      if (event !== alike.at(-1)) return undefined;
      const receipts = words.list(
        alike.map(({ payee, amount }) => t('log.receipt', { payee: words.party(payee), amount })),
      );
      return t(event.reason === 'dividend' ? 'log.events.dividends' : 'log.events.startingCash', { receipts });
    }
    case 'income':
      return t('log.events.income', { ...names, company: event.company ? words.company(event.company) : names.payer });
    case 'credit':
      if (event.payee === BANK) return t('log.events.forfeited', names);
      return t(event.payer === BANK ? 'log.events.credit' : 'log.events.creditTaken', names);
    case 'capital':
      return t(event.payee === BANK ? 'log.events.forfeited' : 'log.events.capital', names);
    case 'mail':
      return t('log.events.mail', names);
    case 'president-help':
      return t('log.events.help', names);
    case 'bankruptcy':
      return t('log.events.forfeited', names);
    default:
      return undefined;
  }
}

function describeRun({ corporation: id, run, trains }: GameEvent<'ran'>, { t, party, list }: Words): string {
  const corporation = party(id);
  if (run.routes.length === 0) return t('log.events.noRun', { corporation });
  if (run.routes.length === 1) return t('log.events.ranOne', { corporation, revenue: run.revenue });
  const routes = run.routes.map(({ revenue }, index) => t('log.route', { train: trains[index] ?? '', revenue }));
  return t('log.events.ran', { corporation, revenue: run.revenue, routes: list(routes) });
}

function describe(event: GameEvent<CoreEventType>, events: readonly GameEvent[], words: Words): string | undefined {
  const { t, party } = words;
  const corporation = 'corporation' in event && event.corporation ? party(event.corporation) : '';
  const player = 'player' in event && event.player !== undefined ? party(event.player) : '';
  const company = 'company' in event && event.company ? words.company(event.company) : '';
  const hex = 'hex' in event ? words.hex(event.hex) : '';
  switch (event.type) {
    case 'payment':
      return describePayment(event, events, words);
    case 'round-began':
      // It is the heading of what follows.
      return undefined;
    case 'turn-began':
      return t('log.events.turn', { corporation, president: party(event.president) });
    case 'passed':
      // A corporation's passes only close the steps of its turn.
      return typeof event.by === 'number' ? t('log.events.passed', { by: party(event.by) }) : undefined;
    case 'skipped':
      return t('log.events.skipped', { player });
    case 'order-changed':
      return t('log.events.order', { order: words.list(event.order.map(party)) });
    case 'bid':
      return t('log.events.bid', { player, company, price: event.price });
    case 'company-bought': {
      const sale = { buyer: party(event.buyer), seller: party(event.seller), company, price: event.price };
      if (event.seller === BANK) return t('log.events.companyBought', sale);
      return t(event.price > 0 ? 'log.events.companyTraded' : 'log.events.companyAcquired', sale);
    }
    case 'company-closed':
      return t('log.events.companyClosed', { company });
    case 'started':
      return t('log.events.started', { player, corporation, price: event.price });
    case 'share-bought': {
      const { power, price } = event;
      if (!power) return t('log.events.shareBought', { player, corporation, price, from: words.source(event.from) });
      return t(price > 0 ? 'log.events.shareForCard' : 'log.events.shareGiven', { player, corporation, power, price });
    }
    case 'shares-sold':
      return t('log.events.sharesSold', {
        player,
        corporation,
        shares: event.shares,
        total: event.shares * event.price,
      });
    case 'president-changed':
      return t('log.events.president', { corporation, from: party(event.from), to: party(event.to) });
    case 'floated':
      return t('log.events.floated', { corporation });
    case 'price-moved': {
      const { from, to } = event;
      if (from === to) return t('log.events.priceKept', { corporation, to });
      return t(to > from ? 'log.events.priceRose' : 'log.events.priceFell', { corporation, from, to });
    }
    case 'tile-laid': {
      const { tile, cost, power } = event;
      if (event.player !== undefined && power)
        return t('log.events.tileByPower', { corporation: player, tile, hex, power });
      if (!event.corporation) return t('log.events.lineOpened', { hex });
      const lay = { corporation, tile, hex, cost };
      if (power) return t(cost > 0 ? 'log.events.tileBoughtByPower' : 'log.events.tileByPower', { ...lay, power });
      return t(cost > 0 ? 'log.events.tileBought' : 'log.events.tileLaid', lay);
    }
    case 'station-placed': {
      const { kind, cost } = event;
      return t(cost > 0 ? 'log.events.stationBought' : 'log.events.stationPlaced', { corporation, hex, kind, cost });
    }
    case 'station-returned':
      return t('log.events.stationReturned', { corporation, hex });
    case 'attached':
      return t('log.events.attached', { corporation, car: event.car, train: event.train });
    case 'ran': {
      const run = describeRun(event, words);
      return event.run.routes.some(({ path }) => path.length === 0) ? t('log.events.ranAsStated', { run }) : run;
    }
    case 'dividend': {
      const { revenue, perShare, kept } = event;
      if (revenue === 0) return t('log.events.noRevenue', { corporation });
      if (kept === revenue) return t('log.events.withheld', { corporation, revenue });
      if (kept > 0) return t('log.events.halved', { corporation, kept, paid: revenue - kept });
      return t('log.events.paid', { corporation, revenue, perShare });
    }
    case 'train-bought': {
      const sale = { corporation, train: event.train, price: event.price };
      if (event.seller) return t('log.events.trainTraded', { ...sale, seller: party(event.seller) });
      if (event.tradeIn) return t('log.events.trainExchanged', { ...sale, tradeIn: event.tradeIn });
      return t('log.events.trainBought', sale);
    }
    case 'train-discarded':
      return t('log.events.trainDiscarded', { corporation, train: event.train });
    case 'train-rusted':
      return t(corporation ? 'log.events.trainRusted' : 'log.events.poolTrainRusted', {
        corporation,
        train: event.train,
      });
    case 'trains-removed':
      return t('log.events.trainsRemoved', { train: event.train, count: event.count });
    case 'phase-began':
      return t('log.events.phase', { phase: event.phase });
    case 'bankrupt':
      return t('log.events.bankrupt', { player });
    case 'track-paid':
      return t('log.events.trackPaid', { corporation, cost: event.cost });
    case 'station-paid':
      return t('log.events.stationPaid', { corporation, cost: event.cost });
    case 'run-declared':
      return t('log.events.ranOne', { corporation, revenue: event.revenue });
    case 'answered':
      // What follows from a yes has a line of its own.
      return event.step === 'route'
        ? t(event.yes ? 'log.events.hasRoute' : 'log.events.hasNoRoute', { corporation })
        : undefined;
    case 'private-used':
      return t('log.events.privateUsed', { corporation, company });
    case 'corrected':
      return describeCorrection(event, words);
    case 'position-set':
      return t('log.events.positionSet', { player });
    case 'bank-broke':
      return t('log.events.bankBroke');
    case 'end-triggered':
      return t('log.events.endTriggered', { cause: t(`endings.${event.cause}`) });
    case 'game-ended': {
      const scores = event.scores.map((amount, seat) => t('log.receipt', { payee: party(seat), amount }));
      return t('log.events.ended', { cause: t(`endings.${event.ending}`), scores: words.list(scores) });
    }
  }
}
