import { useTranslations } from 'use-intl';
import { bidsOn, cardOf, charterOf, type CompanyId } from '../../../engine/index.ts';
import { placesOf } from '../../board/index.ts';
import { about } from '../../../ui/pointing.ts';
import { classes } from '../../../ui/classes.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import { CompanyBadge } from './Badges.tsx';
import styles from './Lot.module.css';
import { CompanyText } from './Privates.tsx';

/** After the frame in which the map and the bid's form have taken their room. */
function reveal(element: HTMLElement | null): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest' }));
}

/** One lot with all its bids, the leading one first. Picking it readies a bid in the panel. */
export function Lot({ id, note }: { id: CompanyId; note?: string | undefined }) {
  const t = useTranslations('lots');
  const words = useWords();
  const game = useGame();
  const { lot, selectLot } = useDesk();
  const { name, corporation, price, revenue } = cardOf(game, id);
  const charter = corporation ? charterOf(game, corporation) : undefined;
  const home = charter && words.hex(charter.home.hex);
  const bids = bidsOn(game, id).toReversed();
  return (
    <button
      type="button"
      className={styles.lot}
      data-charter={charter ? '' : undefined}
      data-lot={id}
      ref={id === lot ? reveal : undefined}
      title={name}
      aria-pressed={id === lot}
      {...about({ company: id }, ...placesOf(game, { company: id }).map((hex) => ({ hex })))}
      onClick={() => selectLot(id === lot ? undefined : id)}
    >
      <CompanyBadge id={id} size={30} />
      <span className={styles.heading}>
        <strong>{home ?? words.cardName(id)}</strong>
        {!charter && revenue + price > 0 && <small>{t(price > 0 ? 'terms' : 'income', { price, revenue })}</small>}
      </span>
      <span className={classes(styles.text, charter && !note && styles.name)}>
        {note ?? (charter ? name : <CompanyText id={id} />)}
      </span>
      <span className={styles.bids} hidden={bids.length === 0}>
        {bids.map((bid) => (
          <span key={bid.player}>{t('bid', { player: words.party(bid.player), price: bid.price })}</span>
        ))}
      </span>
    </button>
  );
}
