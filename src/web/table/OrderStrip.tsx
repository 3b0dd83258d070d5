import { useTranslations } from 'use-intl';
import { corporationOf, marketOrder } from '../../engine/index.ts';
import { useGame } from './context.ts';
import styles from './Header.module.css';
import { Marker } from './views/Badges.tsx';

function centre(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** The order of this operating round or, between them, the order as the market now stands. */
export function OrderStrip() {
  const t = useTranslations('table');
  const game = useGame();
  const round = game.round.kind === 'operating' && !game.ending ? game.round : undefined;
  const order = round?.order ?? marketOrder(game).map(({ id }) => id);
  const current = round?.index ?? -1;
  return (
    <div className={styles.order}>
      <span>{t(order.length > 0 ? 'operatingOrder' : 'nobodyOperates')}</span>
      <ol aria-label={t('operatingOrder')} tabIndex={0} hidden={order.length === 0}>
        {order.map((id, index) => (
          <li
            key={id}
            ref={index === current ? centre : undefined}
            hidden={corporationOf(game, id).closed}
            className={index < current ? styles.done : undefined}
            aria-current={index === current ? 'step' : undefined}
          >
            <Marker id={id} size={26} />
          </li>
        ))}
      </ol>
    </div>
  );
}
