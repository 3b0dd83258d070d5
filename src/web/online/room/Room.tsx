import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { titleName } from '../../../i18n/listings.ts';
import { links } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { SignIn } from '../account/Credentials.tsx';
import { useMe } from '../account/session.ts';
import { Confirm } from '../Confirm.tsx';
import { useStanding } from '../game/context.ts';
import { Trouble } from '../game/Trouble.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { Screen } from '../Screen.tsx';
import { ChatPane } from '../talk/ChatPane.tsx';
import { TurnSettings } from '../turn/TurnSettings.tsx';
import { findListing } from '../../titles/listings.ts';
import { EditSettings } from './EditSettings.tsx';
import { Invitation } from './Invitation.tsx';
import { isEmpty, Join, useMayTake } from './Join.tsx';
import styles from './Room.module.css';
import { SeatList } from './SeatList.tsx';
import { Terms } from './Terms.tsx';

/** A game that waits for its players. */
export function Room() {
  const t = useTranslations();
  const { view } = useStanding();
  const me = useMe();
  const mayTake = useMayTake();
  const [editing, edit] = useState(false);
  const { you, settings, seats } = view;
  const title = titleName(t, view.title);
  const seated = you.seats.length > 0;
  const free = seats.filter(isEmpty).length;
  return (
    <Screen
      heading={settings.name || title}
      about={t('online.room.about', { title, host: view.host?.name ?? t('online.chat.nobody'), free })}
    >
      <Trouble />
      <div className={shared.columns}>
        <div className={shared.loose}>
          {!seated && !view.uploaded && seats.some(mayTake) && (
            <Card heading={t('online.room.join')}>
              <Join />
              {!me && (
                <Disclosure summary={t('account.signIn.instead')}>
                  <SignIn />
                </Disclosure>
              )}
            </Card>
          )}
          {you.invitation && (
            <Card heading={t('online.invitation.heading')}>
              <Invitation code={you.invitation} />
            </Card>
          )}
          <Card heading={t('lobby.create.seats')}>
            <SeatList />
            {you.canHost ? (
              <HostButtons />
            ) : (
              <p className={shared.about}>
                {t(settings.startWhenFull ? 'online.room.startsWhenFull' : 'online.room.hostStarts')}
              </p>
            )}
          </Card>
        </div>
        <div className={shared.loose}>
          <Card
            heading={t('lobby.create.table')}
            actions={
              you.canHost && (
                <Button small onClick={() => edit(true)}>
                  {t('online.room.edit')}
                </Button>
              )
            }
          >
            <Terms />
          </Card>
          <Card heading={t('online.chat.tab')}>
            <div className={styles.chat}>
              <ChatPane />
            </div>
          </Card>
          {me && seated && (
            <Card heading={t('account.turn.heading')}>
              <TurnSettings me={me} />
            </Card>
          )}
        </div>
      </div>
      {editing && <EditSettings onClose={() => edit(false)} />}
    </Screen>
  );
}

function HostButtons() {
  const t = useTranslations('online.room');
  const navigate = useNavigate();
  const { id, seats, title, uploaded, settings } = useStanding().view;
  const { run, trouble } = useAttempt();
  const [cancelling, setCancelling] = useState(false);
  const players = seats.filter((seat) => !isEmpty(seat)).length;
  const seatings = findListing(title)?.seatings ?? [];
  const ready = uploaded ? players === seats.length : seatings.some((seating) => seating.players === players);
  async function cancel() {
    await call('cancelGame', { params: { id } });
    await navigate(links.lobby, { replace: true });
  }
  return (
    <>
      {settings.startWhenFull && <p className={shared.about}>{t('startsWhenFull')}</p>}
      <div className={shared.row}>
        <Button
          look={players === seats.length ? 'primary' : 'plain'}
          disabled={!ready}
          onClick={() => run(() => call('start', { params: { id } }))}
        >
          {ready && players < seats.length ? t('startWith', { players }) : t('start')}
        </Button>
        <Button onClick={() => setCancelling(true)}>{t('cancel')}</Button>
      </div>
      {trouble}
      {cancelling && (
        <Confirm
          heading={t('cancelHeading')}
          label={t('cancel')}
          danger
          work={cancel}
          onClose={() => setCancelling(false)}
        >
          {t('cancelText')}
        </Confirm>
      )}
    </>
  );
}
