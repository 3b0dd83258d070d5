import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { LobbyPage, QueryOf, Shelf as ShelfName } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { call } from '../net/api.ts';
import { explainError, useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { Awaited } from '../Screen.tsx';
import { usePeopleWords } from '../words.ts';
import { GameList } from './GameList.tsx';

/** Only one's own games are told of as they change. */
const REFRESH_MS = 10_000;

/** A list of games, read a page at a time. */
export function Shelf({ shelf, title, pace }: { shelf: Exclude<ShelfName, 'mine'> } & QueryOf<'lobby'>) {
  const say = usePeopleWords();
  const t = useTranslations();
  const { run, trouble } = useAttempt();
  const [first, setFirst] = useState<LobbyPage>();
  const [further, setFurther] = useState<readonly LobbyPage[]>([]);
  const [failure, setFailure] = useState<unknown>();
  const paging = further.length > 0;

  useEffect(() => {
    // A new first page would no longer join the later ones.
    if (paging) return;
    const read = () => void call('shelf', { params: { shelf }, query: { title, pace } }).then(setFirst, setFailure);
    const refresh = () => !document.hidden && read();
    read();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [shelf, title, pace, paging]);

  if (!first) return <Awaited why={failure ? explainError(t, failure) : undefined} />;
  const games = new Map([first, ...further].flatMap((page) => page.games.map((game) => [game.id, game])));
  const cursor = (further.at(-1) ?? first).next;
  const more = async (cursor: string) =>
    setFurther([...further, await call('shelf', { params: { shelf }, query: { title, pace, cursor } })]);
  return (
    <div className={shared.stack}>
      {games.size > 0 ? (
        <GameList games={[...games.values()]} />
      ) : (
        <p className={shared.about}>{(title ?? pace) ? say('table.noMatch') : t(`lobby.none.${shelf}`)}</p>
      )}
      {trouble}
      {cursor && <Button onClick={() => run(() => more(cursor))}>{t('lobby.more')}</Button>}
    </div>
  );
}
