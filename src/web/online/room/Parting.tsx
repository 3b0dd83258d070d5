import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { links } from '../../../protocol/index.ts';
import { Confirm } from '../Confirm.tsx';
import { useRole, useStanding } from '../game/context.ts';
import { call } from '../net/api.ts';

type Way = 'cancel' | 'delete' | 'forget';

/** How I can be rid of this game. Once it has begun, a host deletes it only if nobody else has played in it. */
export function useWayToPart(): Way | undefined {
  const { status, seats, formerPlayers, you } = useStanding().view;
  const { isHost, isFormer } = useRole();
  const isAlone = formerPlayers.length === 0 && seats.every(({ holder }, seat) => !holder || you.seats.includes(seat));
  if (isHost && status === 'open') return 'cancel';
  if (isHost && isAlone) return 'delete';
  return isFormer || (isHost && you.seats.length === 0) ? 'forget' : undefined;
}

export function Parting({ way, onClose }: { way: Way; onClose: () => void }) {
  const t = useTranslations(`online.parting.${way}`);
  const navigate = useNavigate();
  const { id } = useStanding().view;
  async function part() {
    await call(way === 'forget' ? 'forgetGame' : 'cancelGame', { params: { id } });
    await navigate(links.lobby, { replace: true });
  }
  return (
    <Confirm heading={t('heading')} label={t('label')} danger work={part} onClose={onClose}>
      {t('text')}
    </Confirm>
  );
}
