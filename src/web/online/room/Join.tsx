import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { isAmong, type GameView, type SeatView } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { freshId } from '../../chance.ts';
import { NameField } from '../account/NameField.tsx';
import { become, introduce, useMe } from '../account/session.ts';
import { useConnection, useRole, useStanding } from '../game/context.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';

export const isEmpty = ({ holder, bot }: SeatView): boolean => !holder && !bot;

/** Tells whether I could take a seat. A game that is under way takes only those who have its invitation. */
export function useMayTake(): (seat: SeatView) => boolean {
  const { invitation } = useConnection();
  const { status, you } = useStanding().view;
  const me = useMe();
  const { isFormer } = useRole();
  const welcome = status === 'open' || (status === 'running' && (isFormer || Boolean(you.invitation ?? invitation)));
  return (seat) => welcome && isEmpty(seat) && (!seat.reservedFor || seat.reservedFor.id === me?.id);
}

/** Whether the game has its players' names already. */
export const hasCast = ({ status, uploaded }: GameView): boolean => uploaded || status !== 'open';

/** Takes a seat, or the first free one, for the price of a name. */
export function Join({ seat, onDone }: { seat?: number; onDone?: () => void }) {
  const t = useTranslations();
  const { id, invitation } = useConnection();
  const { view } = useStanding();
  const me = useMe();
  const { submit, trouble } = useAttempt();
  const cast = hasCast(view);
  const further = view.you.seats.length > 0;
  const given = view.status === 'open' ? view.seats[seat ?? -1]?.name : undefined;
  const [name, setName] = useState(() => (further ? '' : (me?.name ?? given ?? '')));
  const [request] = useState(freshId);
  const [introduced, setIntroduced] = useState(false);
  const [refused, refuse] = useState<string>();

  async function sit() {
    // A newcomer would be known everywhere by a name that this table refuses.
    const others = view.seats.filter((_, index) => index !== seat).map((each) => each.name);
    if (!(cast && me) && isAmong(name, others)) {
      refuse(name);
      return;
    }
    if (!me) {
      await introduce(name, { id, invitation });
      setIntroduced(true);
    } else if (introduced) become(await call('setProfile', { body: { name } }));
    await call('takeSeat', { params: { id }, body: { id: request, seat, name: cast ? undefined : name, invitation } });
    onDone?.();
  }

  return (
    <form className={shared.stack} onSubmit={submit(sit)}>
      {further && <p className={shared.about}>{t('online.seats.further')}</p>}
      <div className={shared.inline}>
        {!(cast && me) && (
          <NameField label={further ? t('online.seats.playerName') : undefined} value={name} onChange={setName} />
        )}
        <Button type="submit" look="primary">
          {t('online.seats.take')}
        </Button>
      </div>
      {refused === name ? <Notice tone="danger">{t('server.errors.name-taken', { name })}</Notice> : trouble}
    </form>
  );
}
