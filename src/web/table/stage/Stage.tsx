import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { isPhysical } from '../../../engine/index.ts';
import { placesOf, TileSupply } from '../../board/index.ts';
import { MarketView } from '../../market/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { about } from '../../../ui/pointing.ts';
import { useDesk, useGame } from '../context.ts';
import { tableRoomOf } from '../../titles/room.ts';
import styles from './Stage.module.css';
import { TableMap } from './TableMap.tsx';
import type { Tab } from '../frame/tabs.ts';
import { Cards } from '../views/Cards.tsx';
import { Depot, Phases } from '../views/Depot.tsx';
import { Options } from '../views/Options.tsx';
import { ShareTable } from '../views/ShareTable.tsx';
import { Spreadsheet } from '../views/Spreadsheet.tsx';
import { TheEnd } from '../views/TheEnd.tsx';

interface StageProps {
  readonly tab: Tab;
  readonly phone: boolean;
  /** Whether the holdings are on show below. */
  readonly docked: boolean;
}

/** The large part of the table. Once shown, the map stays behind the other views, and so keeps its zoom. */
export function Stage({ tab, phone, docked }: StageProps) {
  const t = useTranslations('table.tabs');
  const game = useGame();
  const { lot } = useDesk();
  // The lots have the map beside them; on a phone, only once one is picked that has a place there.
  const beside =
    tab === 'lots' &&
    !isPhysical(game) &&
    (!phone || (lot !== undefined && placesOf(game, { company: lot }).length > 0));
  const onMap = tab === 'map' || beside;
  const [mapSeen, setMapSeen] = useState(onMap);
  if (onMap && !mapSeen) setMapSeen(true);
  return (
    <div className={styles.stage} data-split={beside ? tableRoomOf(game).lots.width : undefined} inert={tab === 'log'}>
      {tab !== 'map' && tab !== 'log' && (
        <section key={tab} className={styles.sheet} aria-label={t(tab)} tabIndex={0}>
          <Sheet tab={tab} docked={docked} />
        </section>
      )}
      <div className={styles.map} inert={!onMap} {...about({ part: 'map' })}>
        {mapSeen && <TableMap besideLots={beside} />}
      </div>
    </div>
  );
}

function Sheet({ tab, docked }: { tab: Exclude<Tab, 'map' | 'log'>; docked: boolean }) {
  const t = useTranslations('table');
  const game = useGame();
  const { lots } = tableRoomOf(game);
  switch (tab) {
    case 'lots':
      return (
        <>
          <lots.View />
          {!docked && <ShareTable />}
        </>
      );
    case 'stock':
      return (
        <>
          <ShareTable />
          <MarketView game={game} />
        </>
      );
    case 'cards':
      return <Cards />;
    case 'sheet':
      return <Spreadsheet />;
    case 'trains':
      return (
        <>
          <Depot />
          <Phases />
        </>
      );
    case 'tiles':
      return (
        <Card heading={t('tileSupply')} {...about({ part: 'tiles' })}>
          <TileSupply game={game} />
        </Card>
      );
    case 'game':
      return (
        <>
          <TheEnd />
          <Options />
        </>
      );
  }
}
