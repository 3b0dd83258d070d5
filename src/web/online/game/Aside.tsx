import { useNavigate } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { links, type SeatView } from '../../../protocol/index.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useMyGames } from '../lobby/my-games.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { isEmpty, useMayTake } from '../room/Join.tsx';
import styles from './Aside.module.css';
import { useStanding } from './context.ts';
import { Pause, type Errand } from './Errands.tsx';

/** What is out of the ordinary at this table, and where to go next. */
export function Aside({ onOpen }: { onOpen: (errand: Errand) => void }) {
  const t = useTranslations('online.aside');
  const format = useFormatter();
  const { view } = useStanding();
  const { id, status, seats, paused, you } = view;
  const mayTake = useMayTake();
  const elsewhere = useMyGames()?.filter((game) => game.waitingForMe && game.id !== id) ?? [];
  // The one that has waited longest.
  const next = you.awaited.length > 0 ? undefined : elsewhere.at(-1);
  const running = status === 'running';
  const vacant = seats.filter(isEmpty);
  const absent = seats.filter((seat, index) => seat.holder && seat.absent && !you.seats.includes(index));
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
      {running && paused && (
        <Notice tone="info" actions={<Pause small />}>
          {t('paused')}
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
