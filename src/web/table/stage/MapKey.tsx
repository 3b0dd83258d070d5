import { useTranslations } from 'use-intl';
import type { GameEvent } from '../../../engine/index.ts';
import { LAYERS, RouteSwatch } from '../../board/index.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { usePreference } from '../../../ui/preference.ts';
import { useGame, useWords } from '../context.ts';
import styles from './Stage.module.css';
import { PlayerName, TrainBadge } from '../views/Badges.tsx';

/** Explains what the map's switches have added to it. */
export function MapKey({ ran, onClear }: { ran: GameEvent<'ran'> | undefined; onClear: () => void }) {
  const t = useTranslations('board.layers');
  const { party, money } = useWords();
  const { order } = useGame();
  const [byPresident] = usePreference(LAYERS.presidents);
  if (!ran && !byPresident) return null;
  return (
    <ul className={styles.key} aria-label={t('key')}>
      {byPresident &&
        order.map((player) => (
          <li key={player}>
            <PlayerName player={player} />
          </li>
        ))}
      {ran && (
        <li>
          <strong>{t('run', { corporation: party(ran.corporation), revenue: ran.run.revenue })}</strong>
          <IconButton small icon="close" label={t('hideRoutes')} onClick={onClear} />
        </li>
      )}
      {ran?.run.routes.map(({ train, revenue }, index) => (
        <li key={train}>
          <RouteSwatch index={index} />
          <TrainBadge name={ran.trains[index] ?? ''} />
          {money(revenue)}
        </li>
      ))}
    </ul>
  );
}
