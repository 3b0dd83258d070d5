import { useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { SeatView } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Tag } from '../../../ui/Card.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useMe } from '../account/session.ts';
import { Confirm } from '../Confirm.tsx';
import { Presence, useTimes } from '../game/Clock.tsx';
import { useRole, useStanding } from '../game/context.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { PersonLink } from '../results/Figures.tsx';
import { useDurations } from '../time.ts';
import { Claim, useMayClaim } from './Claim.tsx';
import { HandSeat } from './HandSeat.tsx';
import { hasCast, isEmpty, Join, useMayTake } from './Join.tsx';
import styles from './Room.module.css';

/** Who sits where, and what I can do about it. */
export function SeatList() {
  const { view } = useStanding();
  return (
    <ol className={styles.seats}>
      {view.seats.map((seat, index) => (
        <Seat key={index} seat={seat} index={index} />
      ))}
    </ol>
  );
}

function Seat({ seat, index }: { seat: SeatView; index: number }) {
  const t = useTranslations('online.seats');
  const say = useTranslations();
  const { view } = useStanding();
  const me = useMe();
  const mayTake = useMayTake();
  const mayClaim = useMayClaim();
  const { isHost } = useRole();
  const [asked, ask] = useState<'take' | 'claim' | 'leave' | 'hand'>();
  const close = () => ask(undefined);
  const { holder, bot, reservedFor } = seat;
  const { status, you } = view;
  const mine = you.seats.includes(index);
  const name = seat.name ?? say('lobby.create.seat', { seat: index + 1 });
  const isAbandoned = !(holder ?? reservedFor) || (status === 'open' ? holder?.id === view.host?.id : seat.absent);
  const canHand = you.canHost && (status === 'open' ? !mine && (isHost || isAbandoned) : mine || isAbandoned);
  const leave = () => call('leaveSeat', { params: { id: view.id, seat: index } });
  return (
    <li aria-label={name} data-empty={isEmpty(seat) || undefined}>
      <span className={styles.sitter}>
        <Icon name={bot ? 'bot' : 'person'} />
      </span>
      <div className={styles.who}>
        <p>
          {holder ? <PersonLink person={{ id: holder.id, name }} /> : <bdi>{seat.name ?? t('free')}</bdi>}
          <Presence seat={seat} />
          {mine && <Tag tone="accent">{t('you')}</Tag>}
          {holder && holder.id === view.host?.id && <Tag>{t('host')}</Tag>}
          {seat.absent && holder && <Tag tone="warning">{t('absent')}</Tag>}
        </p>
        {bot && <small>{say(`seats.playedBy.${bot}`)}</small>}
        {holder && holder.name !== seat.name && <small>{t('heldBy', { name: holder.name })}</small>}
        {isEmpty(seat) && (reservedFor ?? seat.name) && (
          <small>{reservedFor ? t('kept', { name: reservedFor.name }) : t('free')}</small>
        )}
        {status !== 'open' && holder && <Times seat={seat} />}
      </div>
      {status !== 'finished' && (
        <div className={styles.doings}>
          {seat.mayReturn && <TakeBack seat={index} />}
          {mayClaim(seat) && (
            <Button small onClick={() => ask('claim')}>
              {say('online.claim.button')}
            </Button>
          )}
          {mayTake(seat) && !seat.mayReturn && (
            <Button small onClick={() => ask('take')}>
              {t('sit')}
            </Button>
          )}
          {canHand && (
            <Button small onClick={() => ask('hand')}>
              {t(hasCast(view) ? 'hand' : isEmpty(seat) && !reservedFor ? 'addBot' : 'change')}
            </Button>
          )}
          {(mine || (me && reservedFor?.id === me.id)) && (
            <Button small onClick={() => ask('leave')}>
              {t(mine ? 'leave' : 'decline')}
            </Button>
          )}
        </div>
      )}
      {asked === 'take' && (
        <Dialog
          heading={seat.name ? t(status === 'open' ? 'playFor' : 'substitute', { name }) : name}
          onDismiss={close}
        >
          <Join seat={index} onDone={close} />
        </Dialog>
      )}
      {asked === 'claim' && <Claim index={index} name={name} onClose={close} />}
      {asked === 'leave' && (
        <Confirm heading={t('leaveHeading')} label={t('leaveConfirm')} danger work={leave} onClose={close}>
          {t(status === 'open' ? 'leaveOpen' : 'leaveRunning')}
        </Confirm>
      )}
      {asked === 'hand' && <HandSeat seat={seat} index={index} name={name} onClose={close} />}
    </li>
  );
}

export function TakeBack({ seat }: { seat: number }) {
  const t = useTranslations('online.seats');
  const { id } = useStanding().view;
  const { run, trouble } = useAttempt();
  return (
    <>
      <Button small onClick={() => run(() => call('takeSeat', { params: { id }, body: { seat } }))}>
        {t('takeBack')}
      </Button>
      {trouble}
    </>
  );
}

function Times({ seat }: { seat: SeatView }) {
  const t = useTranslations('online.clock');
  const format = useFormatter();
  const { face } = useDurations();
  const { used, left } = useTimes(seat);
  return (
    <>
      <small>
        {left === undefined ? t('used', { time: face(used) }) : t('both', { used: face(used), left: face(left) })}
      </small>
      {!seat.absent && seat.absentAt !== null && (
        <small>
          {t('absentAt', { when: format.dateTime(seat.absentAt, { dateStyle: 'medium', timeStyle: 'short' }) })}
        </small>
      )}
    </>
  );
}
