import { BANK, cardOf, corporationOf, itemise, owedBy, titleOf } from '../../engine/index.ts';
import type { CompanyId, CoreEventType, Game, GameEvent, Run } from '../../engine/index.ts';
import { sayIfKnown } from '../messages.ts';
import { consult, type ByEvent } from '../room.ts';
import type { Words } from '../words.ts';
import { faresOf } from './fares.ts';
import { PAYMENTS, winningBids } from './payments.ts';
import { block, byPower, sceneOf, type Scene, type Working } from './scene.ts';
import { dividend, flotation, founding, presidency, priceMove } from './shares.ts';

export type { Working };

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

function phase({ after, earlier, words, t, under }: Scene, name: string): Working {
  const found = titleOf(after).phases.find((each) => each.name === name);
  if (!found) return under('phase');
  const [cause] = [...earlier('trains-removed'), ...earlier('train-bought')];
  const { startedBy } = found;
  return under(
    'phase',
    t('workings.phase', {
      phase: name,
      train: startedBy.find((train) => train === cause?.train) ?? startedBy[0] ?? '',
    }),
    words.phaseTerms(found),
  );
}

function closing(scene: Scene, company: CompanyId): Working {
  const [began] = scene.earlier('phase-began');
  if (began) return scene.under('closing', scene.t('workings.closes', { phase: began.phase }));
  const [started] = scene.earlier('started');
  const converted = started && started.corporation === cardOf(scene.after, company).corporation;
  return converted ? founding(scene, started.corporation, started.price) : byPower(scene, company);
}

function scores({ after, words, t, under }: Scene, event: GameEvent<'game-ended'>): Working {
  const sums = after.players.map(({ id, cash }) => {
    const owed = owedBy(after, id);
    const total = event.scores[id] ?? 0;
    const figures = { player: words.party(id), cash, holdings: total - cash + owed, owed, total };
    return t(owed > 0 ? 'workings.worthOwing' : 'workings.worth', figures);
  });
  return under('worth', ...sums);
}

const WORKINGS: Partial<ByEvent<CoreEventType, Scene, Working>> = {
  payment: (scene, event) => PAYMENTS[event.reason]?.(scene, event),
  dividend,
  ran: run,
  floated: flotation,
  started: (scene, { corporation, price }) => founding(scene, corporation, price),
  skipped: ({ under, t, cashOf }, { player }) => under('skipped', t('workings.cash', { cash: cashOf(player) })),
  bankrupt: ({ under }) => under('bankruptcy'),
  'price-moved': priceMove,
  'president-changed': presidency,
  'shares-sold': (scene, event) => scene.under('sale', block(scene, event)),
  'share-bought': (scene, { power }) => byPower(scene, power ?? ''),
  'order-changed': ({ under }) => under('order'),
  'company-bought': (scene, event) => scene.under('lotWon', winningBids(scene, event)),
  'company-closed': (scene, { company }) => closing(scene, company),
  'trains-removed': ({ under }) => under('trainsRemoved'),
  'tile-laid': ({ under }) => under('lineOpened'),
  'station-placed': ({ under }) => under('home'),
  'station-returned': ({ under }) => under('stationReturned'),
  'train-rusted': ({ under, t, earlier }, { train }) =>
    under('phase', t('workings.rusts', { train, phase: earlier('phase-began')[0]?.phase ?? '' })),
  'phase-began': (scene, event) => phase(scene, event.phase),
  'bank-broke': ({ under, t, cashOf }) => under('bankBroke', t('workings.bank', { cash: cashOf(BANK) })),
  'end-triggered': ({ under }) => under('finale'),
  'game-ended': scores,
};

function hasCommonWorkings(event: GameEvent): boolean {
  switch (event.type) {
    case 'payment':
      return event.reason in PAYMENTS;
    case 'company-bought':
      return event.seller === BANK;
    case 'share-bought':
      return event.power !== null;
    case 'tile-laid':
      return event.corporation === null && event.power === null;
    case 'station-placed':
      return event.kind === 'home';
    default:
      return event.type in WORKINGS;
  }
}

/** Whether the log's line for an event has arithmetic or a rule behind it. */
export const hasWorkings = (event: GameEvent, { room }: Words): boolean =>
  hasCommonWorkings(event) || room.hasWorkings(event);

/** The figures and the rule behind one of the events of the move that led from `before` to `after`. */
export function workingOf(before: Game, after: Game, index: number, words: Words): Working | undefined {
  const event = after.events[index];
  if (!event || !hasWorkings(event, words)) return undefined;
  const scene = sceneOf(before, after, index, words);
  const working = consult(words.room.workings, scene, event) ?? consult(WORKINGS, scene, event);
  const key = working?.rule.replace('.', '_') ?? '';
  const gist = sayIfKnown(words.t, `workings.rules.${key}`);
  return working && { gist, ...working };
}
