import { useTranslations } from 'use-intl';
import { useMyGames } from '../lobby/my-games.ts';
import { useChime, useTabMark } from './marks.ts';

/** Tells of the games that wait for me, on a screen that is not one of them. */
export function useTurnSignals(): void {
  const t = useTranslations('online.turn');
  const count = useMyGames()?.filter(({ waitingForMe }) => waitingForMe).length;
  useTabMark(count ? t('games', { count }) : undefined);
  useChime(count);
}
