import { useEffect } from 'react';
import { Outlet } from 'react-router';
import { useLocale } from 'use-intl';
import { isLocale } from '../../i18n/locale.ts';
import { askWhoIAm, session, useMe } from './account/session.ts';
import { useFollowMyGames } from './lobby/my-games.ts';
import { call } from './net/api.ts';
import { renewPush } from './turn/push.ts';

/** Both are tried again at the next visit. */
const ignore = () => undefined;

/** What every screen of online play relies on: who I am, and which games wait for me. */
export function OnlineRoot() {
  const id = useMe()?.id;
  const locale = useLocale();
  useFollowMyGames();
  useEffect(() => {
    if (id !== undefined) renewPush().then((isWanted) => (isWanted ? askWhoIAm() : undefined), ignore);
  }, [id]);
  // Notifications are written on the server, in the language that was last used.
  useEffect(() => {
    if (id === undefined || !isLocale(locale) || session.get()?.locale === locale) return;
    call('setProfile', { body: { locale } }).then(({ me }) => session.set(me), ignore);
  }, [id, locale]);
  return <Outlet />;
}
