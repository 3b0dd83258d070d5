import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GameView, SeatView } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { NameField } from '../account/NameField.tsx';
import { introduce, useMe } from '../account/session.ts';
import { useConnection, useStanding } from '../game/context.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';

export const isEmpty = ({ holder, bot }: SeatView): boolean => !holder && !bot;

/** Tells whether I could take a seat. A game that is under way takes only those who have its invitation. */
export function useMayTake(): (seat: SeatView) => boolean {
  const { invitation } = useConnection();
  const { status, you } = useStanding().view;
  const me = useMe();
  const welcome = status === 'open' || (status === 'running' && Boolean(you.invitation ?? invitation));
  return (seat) => welcome && isEmpty(seat) && (!seat.reservedFor || seat.reservedFor.id === me?.id);
}

/** Whether the seats have their names in the game already, whoever sits down. */
export const hasCast = ({ status, uploaded }: GameView): boolean => uploaded || status !== 'open';

/** Takes a seat, or the first free one, for the price of a name. */
export function Join({ seat, onDone }: { seat?: number; onDone?: () => void }) {
  const t = useTranslations('online.seats');
  const { id, invitation } = useConnection();
  const { view } = useStanding();
  const me = useMe();
  const { submit, trouble } = useAttempt();
  const cast = hasCast(view);
  const further = view.you.seats.length > 0;
  const [name, setName] = useState(() => (further ? '' : (me?.name ?? view.seats[seat ?? -1]?.name ?? '')));

  async function sit() {
    if (!me) await introduce(name);
    await call('takeSeat', { params: { id }, body: { seat, name: cast ? undefined : name, invitation } });
    onDone?.();
  }

  return (
    <form className={shared.stack} onSubmit={submit(sit)}>
      {further && <p className={shared.about}>{t('further')}</p>}
      <div className={shared.inline}>
        {!(cast && me) && <NameField label={further ? t('playerName') : undefined} value={name} onChange={setName} />}
        <Button type="submit" look="primary">
          {t('take')}
        </Button>
      </div>
      {trouble}
    </form>
  );
}
