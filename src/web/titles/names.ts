import { useFormatter, useTranslations } from 'use-intl';
import { titleName } from '../../i18n/listings.ts';
import { FULL_GAMES } from './listings.ts';

/** The games that Binario has, as a list within a sentence. */
export function useTitleNames(): string {
  const t = useTranslations();
  return useFormatter().list(FULL_GAMES.map(({ id }) => titleName(t, id)));
}
