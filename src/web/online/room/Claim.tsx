import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { SeatView } from '../../../protocol/index.ts';
import { NameField } from '../account/NameField.tsx';
import { introduce, useMe } from '../account/session.ts';
import { Confirm } from '../Confirm.tsx';
import { useConnection, useStanding } from '../game/context.ts';
import { call } from '../net/api.ts';

/** Tells whether I could claim a seat: I have the invitation and no seat, and its holder has no connection. */
export function useMayClaim(): (seat: SeatView) => boolean {
  const { invitation } = useConnection();
  const { view, online } = useStanding();
  const me = useMe();
  const mayAsk =
    view.status !== 'finished' &&
    view.you.seats.length === 0 &&
    Boolean(view.you.invitation ?? invitation) &&
    !view.votes.some(({ by }) => by.id === me?.id);
  return ({ holder, mayReturn }) => mayAsk && !mayReturn && holder !== null && !online.includes(holder.id);
}

/** Somebody whom the browser has forgotten asks the table for their seat. */
export function Claim({ index, name: seat, onClose }: { index: number; name: string; onClose: () => void }) {
  const t = useTranslations('online.claim');
  const { id, invitation } = useConnection();
  const me = useMe();
  const [name, setName] = useState(seat);
  async function claim() {
    if (!me) await introduce(name.trim() || seat, { id, invitation });
    await call('claimSeat', { params: { id, seat: index }, body: { invitation } });
  }
  return (
    <Confirm heading={t('heading', { seat })} label={t('confirm')} work={claim} onClose={onClose}>
      <p>{t('text', { seat })}</p>
      {!me && <NameField value={name} onChange={setName} />}
    </Confirm>
  );
}
