import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { titleName } from '../../../i18n/listings.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { SignIn } from '../account/Credentials.tsx';
import { useMe } from '../account/session.ts';
import { useRole, useStanding } from '../game/context.ts';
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
import { Parting, useWayToPart } from './Parting.tsx';
import styles from './Room.module.css';
import { SeatList } from './SeatList.tsx';
import { Terms } from './Terms.tsx';
import { Votes } from './Votes.tsx';

/** A game that waits for its players. */
export function Room() {
  const t = useTranslations();
  const { view } = useStanding();
  const me = useMe();
  const mayTake = useMayTake();
  const { isHost } = useRole();
  const way = useWayToPart();
  const [editing, edit] = useState(false);
  const [parting, part] = useState(false);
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
      <Votes />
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
            {(settings.startWhenFull || !you.canHost) && (
              <p className={shared.about}>
                {t(settings.startWhenFull ? 'online.room.startsWhenFull' : 'online.room.hostStarts')}
              </p>
            )}
            {(you.canHost || way) && (
              <div className={shared.row}>
                {you.canHost && <Start />}
                {way && <Button onClick={() => part(true)}>{t(`online.parting.${way}.label`)}</Button>}
              </div>
            )}
          </Card>
        </div>
        <div className={shared.loose}>
          <Card
            heading={t('lobby.create.table')}
            actions={
              isHost && (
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
      {parting && way && <Parting way={way} onClose={() => part(false)} />}
      {editing && <EditSettings onClose={() => edit(false)} />}
    </Screen>
  );
}

function Start() {
  const t = useTranslations('online.room');
  const { id, seats, title, uploaded } = useStanding().view;
  const { run, trouble } = useAttempt();
  const players = seats.filter((seat) => !isEmpty(seat)).length;
  const seatings = findListing(title)?.seatings ?? [];
  const ready = uploaded ? players === seats.length : seatings.some((seating) => seating.players === players);
  return (
    <>
      <Button
        look={players === seats.length ? 'primary' : 'plain'}
        disabled={!ready}
        onClick={() => run(() => call('start', { params: { id } }))}
      >
        {ready && players < seats.length ? t('startWith', { players }) : t('start')}
      </Button>
      {trouble}
    </>
  );
}
