import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { TileSupply } from '../board/index.ts';
import { MarketView } from '../market/index.ts';
import { useGame } from './context.ts';
import styles from './Table.module.css';
import { TableMap } from './TableMap.tsx';
import type { Tab } from './tabs.ts';
import { Cards } from './views/Cards.tsx';
import { Depot, Phases } from './views/Depot.tsx';
import { Lots } from './views/Lots.tsx';
import { ShareTable } from './views/ShareTable.tsx';

/** The large part of the table. Once shown, the map stays behind the other views, and so keeps its zoom. */
export function Stage({ tab }: { tab: Tab }) {
  const t = useTranslations('table.tabs');
  const onMap = tab === 'map' || tab === 'log';
  const [mapSeen, setMapSeen] = useState(onMap);
  if (onMap && !mapSeen) setMapSeen(true);
  return (
    <div className={styles.stage}>
      <div className={styles.map} inert={!onMap}>
        {mapSeen && <TableMap />}
      </div>
      {!onMap && (
        <section key={tab} className={styles.sheet} aria-label={t(tab)} tabIndex={0}>
          <Sheet tab={tab} />
        </section>
      )}
    </div>
  );
}

function Sheet({ tab }: { tab: Exclude<Tab, 'map' | 'log'> }) {
  const t = useTranslations('table');
  const game = useGame();
  switch (tab) {
    case 'lots':
      return <Lots />;
    case 'stock':
      return (
        <>
          <ShareTable />
          <MarketView game={game} />
        </>
      );
    case 'cards':
      return <Cards />;
    case 'trains':
      return (
        <>
          <Depot />
          <Phases />
        </>
      );
    case 'tiles':
      return (
        <>
          <h2>{t('tileSupply')}</h2>
          <TileSupply game={game} />
        </>
      );
  }
}
