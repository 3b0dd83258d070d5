import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { marketOrder } from '../../../engine/index.ts';
import { useGame } from '../context.ts';
import styles from './Cards.module.css';
import { CorporationCard } from './CorporationCard.tsx';
import { PlayerCard } from './PlayerCard.tsx';

export function Cards() {
  const t = useTranslations('cards');
  const game = useGame();
  const waiting = game.corporations.filter(({ floated, closed, kind }) => !floated && !closed && kind === 'major');
  const started = [...marketOrder(game), ...waiting.filter(({ cell }) => cell)];
  return (
    <>
      <Shelf heading={t('players')}>
        {game.order.map((player) => (
          <PlayerCard key={player} player={player} />
        ))}
      </Shelf>
      <Shelf heading={t('corporations')}>
        {started.map((corporation) => (
          <CorporationCard key={corporation.id} corporation={corporation} />
        ))}
      </Shelf>
      <Shelf heading={t('unstarted')}>
        {waiting
          .filter(({ cell }) => !cell)
          .map((corporation) => (
            <CorporationCard key={corporation.id} corporation={corporation} />
          ))}
      </Shelf>
    </>
  );
}

function Shelf({ heading, children }: { heading: string; children: readonly ReactNode[] }) {
  return (
    <div className={styles.shelf} hidden={children.length === 0}>
      <h2>{heading}</h2>
      {children}
    </div>
  );
}
