import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import type { SeatChange } from '../../../protocol/index.ts';
import type { Remark } from '../../table/slots.ts';
import { usePart } from './context.ts';

/** The changes of players, for the table's log. */
export function useSeatLog(): readonly Remark[] {
  const t = useTranslations('online');
  // As text, since every update brings a new array and the log is costly to draw.
  const changes = usePart(({ view }) => JSON.stringify(view?.seatLog ?? []));
  return useMemo(
    () =>
      (JSON.parse(changes) as SeatChange[]).map(({ kind, entry, seat, person }) => ({
        entry,
        text: t(`seatLog.${kind}`, { seat: seat + 1, name: person?.name ?? t('seatLog.somebody') }),
      })),
    [changes, t],
  );
}
