import type { Correction, GameEvent, TrainPlace } from '../engine/index.ts';
import type { Words } from './words.ts';

export const trainPlace = ({ t, party }: Words, place: TrainPlace): string =>
  typeof place === 'string' ? t(`log.places.${place}`) : party(place.corporation);

function changed(words: Words, change: Correction, was: number): string {
  const { t, party, list } = words;
  switch (change.what) {
    case 'cash':
      return t('log.changes.cash', { party: party(change.party), cash: change.cash, was });
    case 'owed':
      return t('log.changes.owed', { player: party(change.player), amount: change.amount });
    case 'holdings': {
      const held = change.shares.flatMap((shares, player) => (shares > 0 ? `${party(player)}\u00a0${shares}` : []));
      const holders = list([...held, `${t('log.places.pool')}\u00a0${change.pool}`]);
      return t('log.changes.holdings', { corporation: party(change.corporation), holders });
    }
    case 'price': {
      const price = words.market.rows[change.row]?.[change.column]?.price ?? 0;
      return t('log.changes.price', { corporation: party(change.corporation), price, was });
    }
    case 'train': {
      const [from, to] = [trainPlace(words, change.from), trainPlace(words, change.to)];
      return t('log.changes.train', { train: change.name, from, to });
    }
    case 'stations':
      return t('log.changes.stations', { corporation: party(change.corporation), stations: change.stations });
    case 'owner': {
      const company = words.company(change.company);
      return change.owner === null
        ? t('log.changes.closed', { company })
        : t('log.changes.owner', { company, owner: party(change.owner) });
    }
    case 'order':
      return t('log.changes.order');
    case 'lots':
      return t('log.changes.lots', { lots: list(change.lots.map(words.company)) });
    // These come only with a position, which is one line of the log.
    case 'phase':
    case 'depot':
    case 'start':
      return '';
  }
}

export const describeCorrection = ({ player, change, was }: GameEvent<'corrected'>, words: Words): string =>
  words.t('log.events.corrected', { player: words.party(player), change: changed(words, change, was ?? 0) });
