import { useTranslations } from 'use-intl';
import { charterOf, corporationOf, type Charter } from '../../../engine/index.ts';
import { drawnCorporation } from '../../../families/classic/rules/privates/presidency.ts';
import { Auction } from '../../../families/classic/table/Auction.tsx';
import { about, Fact, Marker, useGame } from '../../../web/titles/kit.ts';
import { isForTwo } from '../rules/two-players.ts';
import styles from './notes.module.css';

export function AuctionWithDraw() {
  const t = useTranslations('chesapeake');
  const game = useGame();
  const { id, name } = charterOf(game, drawnCorporation(game));
  return (
    <>
      <p className={styles.draw} {...about({ corporation: id })}>
        <Marker id={id} size={28} />
        <span>
          {t('comesWith')} <strong>{name}</strong>
        </span>
      </p>
      <Auction />
    </>
  );
}

export function SetupFacts() {
  const t = useTranslations('chesapeake');
  return <Fact label={t('drawn')}>{drawnCorporation(useGame())}</Fact>;
}

/** With two players, the certificates differ and need not add up. */
export function CharterNotes({ charter }: { charter: Charter }) {
  const t = useTranslations('chesapeake');
  const game = useGame();
  if (!isForTwo(game)) return null;
  const { ipo, pool, shares } = corporationOf(game, charter.id);
  const removed = shares.reduce((left, held) => left - held, charter.shares - ipo - pool);
  return (
    <>
      <span>{t('presidency', { percent: 10 * charter.presidentShares })}</span>
      {removed > 0 && <span>{t('removed', { percent: 10 * removed })}</span>}
    </>
  );
}
