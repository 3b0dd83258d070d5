import { cashOf, corporationOf, leadingBid, sharesOf, type EventType, type GameEvent } from '../../../engine/index.ts';
import type { Words } from '../../../i18n/words.ts';
import type { Thing } from '../../../ui/pointing.ts';
import { earningText } from '../views/earning.ts';
import { tableRoomOf } from '../../titles/room.ts';
import type { Changes } from './changes.ts';

export interface SummaryItem {
  readonly text: string;
  readonly about: readonly Thing[];
}

export type Heading = 'news' | 'you' | 'bids' | 'won' | 'shares' | 'track' | 'stations' | 'trains' | 'runs' | 'prices';

const item = (text: string, ...about: Thing[]): SummaryItem => ({ text, about });

const ofType = <T extends EventType>({ events }: Changes, type: T) =>
  events.filter((event): event is GameEvent & GameEvent<T> => event.type === type);

function news(changes: Changes, words: Words): SummaryItem[] {
  const { t, party } = words;
  const rusted = [...new Set(ofType(changes, 'train-rusted').map(({ train }) => train))];
  return [
    ...ofType(changes, 'phase-began')
      .slice(-1)
      .map(({ phase }) => item(t('since.phase', { phase }))),
    ...rusted.map((train) => item(t('since.rusted', { train }))),
    ...ofType(changes, 'end-triggered').map(() => item(t('since.endTriggered'))),
    ...ofType(changes, 'president-changed').map(({ corporation, to }) =>
      item(t('since.president', { player: party(to), corporation }), { corporation }),
    ),
    ...ofType(changes, 'started').map(({ corporation, player }) =>
      item(t('since.started', { player: party(player), corporation: party(corporation) }), { corporation }),
    ),
    ...ofType(changes, 'floated')
      .filter(({ corporation }) => corporationOf(changes.after, corporation).kind === 'major')
      .map(({ corporation }) => item(t('since.floated', { corporation }), { corporation })),
    ...changes.events.flatMap((event) => tableRoomOf(changes.after).news?.(event, words) ?? []),
  ];
}

function yours({ before, after, player }: Changes, words: Words): SummaryItem[] {
  const [from, to] = [cashOf(before, player), cashOf(after, player)];
  const outbid = after.lots.filter(
    (id) => leadingBid(before, id)?.player === player && leadingBid(after, id)?.player !== player,
  );
  return [
    ...outbid.map((company) => item(words.t('since.outbid', { company: words.company(company) }), { company })),
    ...(from === to ? [] : [item(words.t('since.cash', { from, to }))]),
  ];
}

/** Each player's purchases and sales, netted. */
function shares({ before, after }: Changes, { t, party }: Words): SummaryItem[] {
  return after.order.flatMap((player) =>
    after.corporations.flatMap((now) => {
      const change = sharesOf(now, player) - sharesOf(corporationOf(before, now.id), player);
      if (change === 0 || now.kind !== 'major') return [];
      const figures = { player: party(player), corporation: now.id, count: Math.abs(change) };
      return item(t(change > 0 ? 'since.bought' : 'since.sold', figures), { corporation: now.id });
    }),
  );
}

function prices({ before, after }: Changes, { t, party }: Words): SummaryItem[] {
  return after.corporations.flatMap(({ id, cell }) => {
    const from = corporationOf(before, id).cell?.price;
    return cell && from !== undefined && from !== cell.price
      ? item(t('since.price', { corporation: party(id), from, to: cell.price }), { corporation: id })
      : [];
  });
}

/** The changes under a few headings, the weightiest first. A heading under which nothing happened is left out. */
export function summarise(changes: Changes, words: Words): [Heading, SummaryItem[]][] {
  const { t, party } = words;
  const { after } = changes;
  const built = ({ corporation, hex }: { corporation: string | null; hex: string }) =>
    item(corporation ? t('since.at', { corporation: party(corporation), hex }) : hex, { hex });
  const bidOn = new Set(ofType(changes, 'bid').map(({ company }) => company));
  const topics: [Heading, SummaryItem[]][] = [
    ['news', news(changes, words)],
    ['you', yours(changes, words)],
    [
      'won',
      ofType(changes, 'company-bought').map(({ buyer, company, price }) =>
        item(t('since.deal', { buyer: party(buyer), company: words.company(company), price }), { company }),
      ),
    ],
    [
      'bids',
      [...bidOn].flatMap((company) => {
        const bid = leadingBid(after, company);
        return bid
          ? item(t('since.bid', { player: party(bid.player), company: words.company(company), price: bid.price }), {
              company,
            })
          : [];
      }),
    ],
    ['shares', shares(changes, words)],
    [
      'trains',
      ofType(changes, 'train-bought').map(({ corporation, train }) =>
        item(t('since.train', { corporation: party(corporation), train }), { corporation }),
      ),
    ],
    ['track', ofType(changes, 'tile-laid').map(built)],
    ['stations', ofType(changes, 'station-placed').map(built)],
    [
      'runs',
      ofType(changes, 'dividend')
        .filter(({ revenue }) => revenue > 0)
        .map((dividend) =>
          item(`${party(dividend.corporation)} ${earningText(dividend, t)}`, { corporation: dividend.corporation }),
        ),
    ],
    ['prices', prices(changes, words)],
  ];
  return topics.filter(([, items]) => items.length > 0);
}
