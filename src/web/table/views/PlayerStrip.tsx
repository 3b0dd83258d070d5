import { useTranslations } from 'use-intl';
import { companiesOf } from '../../../engine/index.ts';
import { about } from '../../../ui/pointing.ts';
import { useDesk, useGame } from '../context.ts';
import { CompanyBadge, PlayerName } from './Badges.tsx';
import styles from './Cards.module.css';
import { PlayerFigures } from './PlayerCard.tsx';

/** Everybody's means at a glance, in the order of play. */
export function PlayerStrip() {
  const t = useTranslations('table');
  const game = useGame();
  const { decision } = useDesk();
  return (
    <ol className={styles.strip} aria-label={t('players')} {...about({ part: 'players' })}>
      {game.order.map((player) => (
        <li key={player} aria-current={player === decision?.awaited ? 'step' : undefined}>
          <div className={styles.badges}>
            <PlayerName player={player} />
            {companiesOf(game, player).map(({ id }) => (
              <CompanyBadge key={id} id={id} size={20} />
            ))}
          </div>
          <PlayerFigures player={player} />
        </li>
      ))}
    </ol>
  );
}
