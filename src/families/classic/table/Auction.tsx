import { about, Lot, useGame } from '../../../web/titles/kit.ts';
import styles from './Auction.module.css';

/** The privates that are still for sale, the cheapest first. */
export function Auction() {
  const game = useGame();
  return (
    <div className={styles.auction} {...about({ part: 'lots' })}>
      {game.lots.map((id) => (
        <Lot key={id} id={id} />
      ))}
    </div>
  );
}
