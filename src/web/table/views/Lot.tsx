import { useTranslations } from 'use-intl';
import { bidsOn, cardOf, charterOf, type CompanyId } from '../../../engine/index.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import { CompanyBadge } from './Badges.tsx';
import styles from './Lots.module.css';
import { CompanyText } from './Privates.tsx';

/** One lot with all its bids, the leading one first. Picking it readies a bid in the panel. */
export function Lot({ id, point }: { id: CompanyId; point: (lot: CompanyId | undefined) => void }) {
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
      data-lot={id}
      title={name}
      aria-pressed={id === lot}
      onPointerEnter={() => point(id)}
      onPointerLeave={() => point(undefined)}
      onClick={() => selectLot(id === lot ? undefined : id)}
    >
      <CompanyBadge id={id} size={30} />
      <span className={styles.heading}>
        <strong>{words.cardName(id)}</strong>
        {!charter && revenue + price > 0 && <small>{t(price > 0 ? 'terms' : 'income', { price, revenue })}</small>}
      </span>
      <span className={styles.text}>
        {home && charter.destination
          ? t('line', { home, destination: words.hex(charter.destination.hex) })
          : (home ?? <CompanyText id={id} />)}
      </span>
      <span className={styles.bids} hidden={bids.length === 0}>
        {bids.map((bid) => (
          <span key={bid.player}>{t('bid', { player: words.party(bid.player), price: bid.price })}</span>
        ))}
      </span>
    </button>
  );
}
