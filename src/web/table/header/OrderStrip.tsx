import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { cashOf, corporationOf, marketOrder } from '../../../engine/index.ts';
import { about } from '../../../ui/pointing.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import styles from './OrderStrip.module.css';
import { Marker, PlayerName } from '../views/Badges.tsx';

const MOST_WITH_LABEL = 10;

/** Not `scrollIntoView`, which would also move the point from which Tab goes on. */
function centre(item: HTMLElement | null): void {
  const list = item?.parentElement;
  if (item && list)
    requestAnimationFrame(() => list.scrollTo(item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2, 0));
}

/** Who moves when. A phone has room for one order only: in a stock round, the players'. */
export function OrderStrip({ phone, children }: { phone: boolean; children: ReactNode }) {
  const { round } = useGame();
  return (
    <div className={styles.order} {...about({ part: 'order' })}>
      {phone && round.kind !== 'operating' ? <PlayerOrder /> : <OperatingOrder />}
      {children}
    </div>
  );
}

function PlayerOrder() {
  const t = useTranslations('table');
  const { money } = useWords();
  const game = useGame();
  const awaited = useDesk().decision?.awaited;
  return (
    <ol className={styles.players} aria-label={t('players')} tabIndex={0}>
      {game.order.map((player) => (
        <li
          key={player}
          ref={player === awaited ? centre : undefined}
          aria-current={player === awaited ? 'step' : undefined}
        >
          <PlayerName player={player} />
          {money(cashOf(game, player))}
        </li>
      ))}
    </ol>
  );
}

/** The order of this operating round or, between them, the order as the market now stands. */
function OperatingOrder() {
  const t = useTranslations('table');
  const game = useGame();
  const round = game.round.kind === 'operating' && !game.ending ? game.round : undefined;
  const order = round?.order ?? marketOrder(game).map(({ id }) => id);
  const current = round?.index ?? -1;
  if (order.length === 0) return <span>{t('nobodyOperates')}</span>;
  return (
    <>
      {order.length <= MOST_WITH_LABEL && (
        <span className={styles.label} aria-hidden>
          {t('operatingOrder')}
        </span>
      )}
      <ol className={styles.corporations} aria-label={t('operatingOrder')} title={t('operatingOrder')} tabIndex={0}>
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
    </>
  );
}
