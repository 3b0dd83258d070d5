import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { Outlet, useParams, useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { must } from '../../../engine/index.ts';
import { links } from '../../../protocol/index.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { remembered } from '../../../ui/remembered.ts';
import { SignIn } from '../account/Credentials.tsx';
import { departures, useMe } from '../account/session.ts';
import shared from '../online.module.css';
import { Screen } from '../Screen.tsx';
import { isUnsaved, notebookOf } from '../talk/notebook.ts';
import { useLate } from '../time.ts';
import { useChime, useTabMark } from '../turn/marks.ts';
import { Connection } from './connection.ts';
import { ConnectionContext } from './context.ts';
import { reloadFor } from './reload.ts';
import { Trouble } from './Trouble.tsx';

/** Holds the connection for all the pages of one game. */
export function GameRoot() {
  const id = must(useParams().game);
  const invitation = useSearchParams()[0].get('invitation');
  // Nothing of one person's, not even a half-typed line, stays for the next.
  const key = `${id} ${useStore(departures)}`;
  return <Connected key={key} id={id} invitation={invitation} />;
}

/** An onlooker still needs the invitation after following a link that does not carry it. */
function connect(id: string, given: string | null): Connection {
  const invitation = remembered(`invitation.${id}`, 'sessionStorage');
  if (given) invitation.set(given);
  return new Connection(id, given ?? invitation.get());
}

const BLANK_MS = 1000;

function Connected({ id, invitation }: { id: string; invitation: string | null }) {
  const t = useTranslations();
  const [connection] = useState(() => connect(id, invitation));
  const { line, view, outdated } = useStore(connection.standing);
  const me = useMe();
  const known = me !== undefined;
  const slow = useLate(!view, BLANK_MS);

  const myTurn = view && view.you.awaited.length > 0;
  useTabMark(myTurn ? t('online.turn.mark') : undefined);
  useChime(view && Number(myTurn));

  // The socket speaks for whoever was signed in when it opened.
  useEffect(() => (known ? connection.open() : undefined), [connection, known, me?.id]);
  useEffect(() => {
    if (outdated !== undefined) reloadFor(outdated);
  }, [outdated]);
  useEffect(() => {
    const warn = (event: Event) => {
      const { standing, chat } = connection;
      const unsent =
        standing.get().unconfirmed + chat.unsent.get().length > 0 || isUnsaved(notebookOf(connection.id).notes.get());
      if (unsent && standing.get().outdated === undefined) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [connection]);

  if (line.is === 'refused') {
    return (
      <Screen heading={t('online.refused.heading')} narrow>
        <Card>
          <p>{t(`server.errors.${line.error.code}`, line.error.figures as never)}</p>
          {['no-such-game', 'closed'].includes(line.error.code) && !me?.username && (
            <Disclosure summary={t('online.refused.signIn')}>
              <div className={shared.stack}>
                <SignIn />
                <p className={shared.about}>{t('online.refused.guest')}</p>
                <p className={shared.about}>{t('online.refused.forgotten')}</p>
              </div>
            </Disclosure>
          )}
          <LinkButton to={links.lobby}>{t('lobby.heading')}</LinkButton>
        </Card>
      </Screen>
    );
  }
  return (
    <ConnectionContext value={connection}>
      {view && <Outlet />}
      {slow && (
        <Screen heading={t('online.opening')} narrow>
          <Trouble />
        </Screen>
      )}
    </ConnectionContext>
  );
}
