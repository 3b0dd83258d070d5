import { BANK, cardOf, cite, citePower, corporationOf, itemise, leadingBid, titleOf } from '../../engine/index.ts';
import type { CompanyId, EventType, Game, GameEvent, Run } from '../../engine/index.ts';
import { sayIfKnown } from '../messages.ts';
import type { Words } from '../words.ts';
import { faresOf } from './fares.ts';
import { debt, payment } from './payments.ts';
import { sceneOf, type Scene, type Working } from './scene.ts';
import { dividend, flotation, founding, presidency, priceMove } from './shares.ts';

export type { Working };

const byPower = ({ after, words }: Scene, company: CompanyId): Working => ({
  sums: [],
  rule: citePower(after, company),
  gist: words.power(company)?.about,
});

function run({ before, words, t, under }: Scene, { corporation, run, trains }: GameEvent<'ran'>): Working {
  const attachments = before.round.kind === 'operating' ? before.round.attachments : [];
  const sum = (route: Run['routes'][number], index: number) => {
    const fares = faresOf(
      words,
      before,
      itemise(before, corporationOf(before, corporation), route, attachments),
      route,
    );
    const figures = { train: trains[index] ?? '', revenue: route.revenue };
    return t(fares.length > 0 ? 'workings.route' : 'workings.stated', { ...figures, fares: fares.join(' + ') });
  };
  return under('run', ...run.routes.map(sum));
}

function lotWon({ before, earlier, words, t, under }: Scene, { company, price }: GameEvent<'company-bought'>): Working {
  const bids = [...earlier('bid'), ...before.bids.toReversed()]
    .filter((bid) => bid.company === company)
    .map(({ player, price: amount }) => t('log.receipt', { payee: words.party(player), amount }));
  const sum = bids.length > 0 ? t('workings.bids', { bids: words.list(bids) }) : t('workings.noBids', { price });
  return under(cardOf(before, company).kind === 'minor' ? 'minorStart' : 'lotWon', sum);
}

function unsoldMinors({ before, words, t }: Scene): string {
  const unsold = before.boxes.filter((lot) => cardOf(before, lot).kind === 'minor' && !leadingBid(before, lot));
  return t('workings.unsold', { minors: words.list(unsold) });
}

function phase({ after, earlier, t, under }: Scene, name: string): Working {
  const found = titleOf(after).phases.find((each) => each.name === name);
  if (!found) return under('phase');
  const [cause] = [...earlier('trains-removed'), ...earlier('train-bought')];
  const { startedBy, color, operatingRounds: rounds, trainLimit } = found;
  return under(
    'phase',
    t('workings.phase', {
      phase: name,
      train: startedBy.find((train) => train === cause?.train) ?? startedBy[0] ?? '',
    }),
    t('consequences.terms', { color, rounds, major: trainLimit.major ?? 0, minor: trainLimit.minor ?? 0 }),
  );
}

function closing(scene: Scene, company: CompanyId): Working {
  const [began] = scene.earlier('phase-began');
  if (began) return scene.under('closing', scene.t('workings.closes', { phase: began.phase }));
  const [started] = scene.earlier('started');
  const converted = started && started.corporation === cardOf(scene.after, company).corporation;
  return converted ? founding(scene, started.corporation, started.price) : byPower(scene, company);
}

/** The one rule under which cash decides the order of play. */
const BY_CASH = 'B4.9';

function order({ before, cashOf, words, t, under }: Scene, players: readonly number[]): Working {
  if (before.round.kind === 'auction') return under('orderAfterAuction');
  if (cite(before, 'order') !== BY_CASH) return under('order');
  return under(
    'order',
    words.list(players.map((id) => t('log.receipt', { payee: words.party(id), amount: cashOf(id) }))),
  );
}

function scores({ after, words, t, under }: Scene, event: GameEvent<'game-ended'>): Working {
  const sums = after.players.map(({ id, cash, debt: owed }) => {
    const total = event.scores[id] ?? 0;
    const figures = { player: words.party(id), cash, holdings: total - cash + owed, owed, total };
    return t(owed > 0 ? 'workings.worthInDebt' : 'workings.worth', figures);
  });
  return under('worth', ...sums);
}

function takeover({ before, t, under }: Scene, { corporation, shares, cash }: GameEvent<'minor-acquired'>): Working {
  const price = corporationOf(before, corporation).cell?.price ?? 0;
  return under('takeover', t('workings.takeover', { value: cash + shares * price, shares, price, cash }));
}

const block = ({ t }: Scene, { shares, price }: { shares: number; price: number }) =>
  t('workings.times', { shares, price, amount: shares * price });

const WORKINGS: { readonly [T in EventType]?: (scene: Scene, event: GameEvent<T>) => Working | undefined } = {
  payment,
  dividend,
  ran: run,
  floated: flotation,
  started: (scene, { corporation, price }) => founding(scene, corporation, price),
  skipped: ({ under, t, cashOf }, { player }) => under('skipped', t('workings.cash', { cash: cashOf(player) })),
  issued: (scene, event) => scene.under('issue', block(scene, event)),
  bankrupt: ({ under }) => under('bankruptcy'),
  'price-moved': priceMove,
  'president-changed': presidency,
  'shares-sold': (scene, event) => scene.under('sale', block(scene, event)),
  'share-bought': (scene, { power }) => byPower(scene, power ?? ''),
  'order-changed': (scene, event) => order(scene, event.order),
  'price-cut': ({ under, t, after }, { company, price }) => {
    const printed = cardOf(after, company).price;
    return under('priceCut', t('workings.priceCut', { printed, cut: printed - price, price }));
  },
  'company-bought': lotWon,
  'company-closed': (scene, { company }) => closing(scene, company),
  'lot-removed': (scene) => scene.under('lotRemoved', unsoldMinors(scene)),
  'trains-removed': (scene) => scene.under('trainsRemoved', unsoldMinors(scene)),
  'tile-laid': ({ under }) => under('lineOpened'),
  'station-placed': ({ under }, { kind }) => under(kind === 'home' ? 'home' : 'destination'),
  'station-returned': ({ under }) => under('stationReturned'),
  'train-received': (scene, { power }) => byPower(scene, power),
  'train-rusted': ({ under, t, earlier }, { train }) =>
    under('phase', t('workings.rusts', { train, phase: earlier('phase-began')[0]?.phase ?? '' })),
  'phase-began': (scene, event) => phase(scene, event.phase),
  'debt-changed': debt,
  'minor-acquired': takeover,
  'bank-broke': ({ under, t, cashOf }) => under('bankBroke', t('workings.bank', { cash: cashOf(BANK) })),
  'end-triggered': ({ under }) => under('finale'),
  'game-ended': scores,
};

/** Whether the log's line for an event has arithmetic or a rule behind it. */
export function hasWorkings(event: GameEvent): boolean {
  switch (event.type) {
    case 'payment':
      return event.reason !== 'repayment';
    case 'debt-changed':
      return event.cause !== 'repayment';
    case 'company-bought':
      return event.seller === BANK;
    case 'share-bought':
      return event.power !== null;
    case 'tile-laid':
      return event.corporation === null;
    case 'station-placed':
      return event.kind === 'home' || event.kind === 'destination';
    default:
      return event.type in WORKINGS;
  }
}

/** The figures and the rule behind one of the events of the move that led from `before` to `after`. */
export function workingOf(before: Game, after: Game, index: number, words: Words): Working | undefined {
  const event = after.events[index];
  if (!event || !hasWorkings(event)) return undefined;
  const work = WORKINGS[event.type] as (scene: Scene, event: GameEvent) => Working | undefined;
  const working = work(sceneOf(before, after, index, words), event);
  const key = working?.rule.replace('.', '_') ?? '';
  const gist = sayIfKnown(words.t, `workings.rules.${key}`);
  return working && { gist, ...working };
}
