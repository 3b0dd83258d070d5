import { useNavigate } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { links, type SeatView } from '../../../protocol/index.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useMyGames } from '../lobby/my-games.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { useMayClaim } from '../room/Claim.tsx';
import { isEmpty, useMayTake } from '../room/Join.tsx';
import { TakeBack } from '../room/SeatList.tsx';
import { Votes } from '../room/Votes.tsx';
import styles from './Aside.module.css';
import { useRole, useStanding } from './context.ts';
import { Pause, type Errand } from './Errands.tsx';

/** What is out of the ordinary at this table, and where to go next. */
export function Aside({ onOpen }: { onOpen: (errand: Errand) => void }) {
  const t = useTranslations('online.aside');
  const format = useFormatter();
  const { view } = useStanding();
  const { id, status, seats, paused, you } = view;
  const mayTake = useMayTake();
  const mayClaim = useMayClaim();
  const { isFormer } = useRole();
  const elsewhere = useMyGames()?.filter((game) => game.waitingForMe && game.id !== id) ?? [];
  // The one that has waited longest.
  const next = you.awaited.length > 0 ? undefined : elsewhere.at(-1);
  const running = status === 'running';
  const own = seats.findIndex(({ mayReturn }) => mayReturn);
  const hasWayBack = own >= 0 && (you.seats.length === 0 || Boolean(seats[own]?.holder));
  const vacant = seats.filter((seat, index) => isEmpty(seat) && !(hasWayBack && index === own));
  const away = seats.filter((seat, index) => seat.holder && seat.absent && !you.seats.includes(index));
  const absent = away.filter(({ timedOut }) => !timedOut);
  const timedOut = away.filter(({ timedOut }) => timedOut);
  const names = (some: readonly SeatView[]) => ({
    count: some.length,
    names: format.list(some.map(({ name }) => name ?? '')),
  });
  const toSeats = (label: string) => (
    <Button small onClick={() => onOpen('players')}>
      {label}
    </Button>
  );
  return (
    <div className={styles.aside}>
      <Votes />
      {running && you.seats.some((seat) => seats[seat]?.absent) && <Absent />}
      {running && (isFormer || hasWayBack) && (
        <Notice tone="warning" actions={hasWayBack && <TakeBack seat={own} />}>
          {t(seats[own]?.holder ? 'displaced' : 'unseated')}
        </Notice>
      )}
      {!isFormer && !hasWayBack && !you.canHost && !vacant.some(mayTake) && seats.some(mayClaim) && (
        <Notice tone="info" actions={toSeats(t('seats'))}>
          {t('forgotten')}
        </Notice>
      )}
      {running && vacant.length > 0 && (
        <Notice tone="info" actions={vacant.some(mayTake) && toSeats(t('seats'))}>
          {t('vacant', names(vacant))}
        </Notice>
      )}
      {running && absent.length > 0 && (
        <Notice tone="warning" actions={you.canHost && toSeats(t('seats'))}>
          {t('absent', names(absent))}
        </Notice>
      )}
      {running && timedOut.length > 0 && <Notice tone="info">{t('timedOut', names(timedOut))}</Notice>}
      {running && paused && (
        <Notice tone="info" actions={<Pause small />}>
          {t('paused', { bots: String(seats.every(({ bot }) => bot)) })}
        </Notice>
      )}
      {status === 'finished' && you.seats.length > 0 && <Rematch />}
      {next && (
        <Notice
          tone="info"
          actions={
            <LinkButton small to={links.game(next.id)}>
              {t('next')}
            </LinkButton>
          }
        >
          {t('elsewhere', { count: elsewhere.length })}
        </Notice>
      )}
    </div>
  );
}

function Absent() {
  const t = useTranslations('online.aside');
  const { id, seats, you } = useStanding().view;
  const { run, trouble } = useAttempt();
  const back = (
    <Button small onClick={() => run(() => call('attend', { params: { id } }))}>
      {t('back')}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" actions={back}>
        {t(you.seats.some((seat) => seats[seat]?.timedOut) ? 'youTimedOut' : 'youAbsent')}
      </Notice>
      {trouble}
    </>
  );
}

function Rematch() {
  const t = useTranslations('online.aside');
  const navigate = useNavigate();
  const { id, rematch } = useStanding().view;
  const { run, trouble } = useAttempt();
  const go = async () => navigate(links.game((await call('rematch', { params: { id } })).view.id));
  return (
    <>
      <Notice
        tone="good"
        actions={
          <Button small onClick={() => run(go)}>
            {t(rematch ? 'toRematch' : 'rematch')}
          </Button>
        }
      >
        {t(rematch ? 'rematchOpen' : 'again')}
      </Notice>
      {trouble}
    </>
  );
}
