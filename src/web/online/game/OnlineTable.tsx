import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GameSource } from '../../../play/index.ts';
import { links } from '../../../protocol/index.ts';
import { Coach } from '../../guide/index.ts';
import type { ExtraTab } from '../../table/slots.ts';
import { Table } from '../../table/Table.tsx';
import { PAGES } from '../pages.ts';
import { ChatPane, useUnread } from '../talk/ChatPane.tsx';
import { NotesPane } from '../talk/NotesPane.tsx';
import { Aside } from './Aside.tsx';
import { PlayerNote } from './Clock.tsx';
import { useConnection, usePart, useRole } from './context.ts';
import { Errands, ErrandItems, type Errand } from './Errands.tsx';
import { useOwnNotes } from './own-notes.ts';
import { useSeatLog } from './seat-log.ts';
import { Trouble } from './Trouble.tsx';

/** The same table as for a local game, with what only an online one has. */
export function OnlineTable({ source: shared }: { source: GameSource }) {
  const source = useOwnNotes(shared);
  const t = useTranslations();
  const { id } = useConnection();
  const name = usePart(({ view }) => view?.settings.name);
  const seated = usePart(({ view }) => Boolean(view?.you.seats.length));
  const connected = usePart(({ line }) => line.is === 'open');
  const names = usePart(({ view }) => JSON.stringify(view?.seats.map((seat) => seat.name)));
  const { isHost, isFormer } = useRole();
  const remarks = useSeatLog();
  const [errand, open] = useState<Errand>();
  const chat: ExtraTab = {
    id: 'chat',
    label: t('online.chat.tab'),
    icon: 'chat',
    badge: useUnread(),
    content: <ChatPane />,
  };
  const notes: ExtraTab = { id: 'notes', label: t('online.notes.tab'), icon: 'notes', content: <NotesPane /> };
  const status = !connected ? 'offline' : seated ? 'connected' : 'watching';
  return (
    <Table
      key={names}
      name={name === '' ? undefined : name}
      source={source}
      hosted
      status={t(`online.status.${status}`)}
      notice={<Trouble />}
      remarks={remarks}
      tabs={seated || isHost || isFormer ? [chat, notes] : [chat]}
      menu={<ErrandItems onOpen={open} />}
      aside={
        <>
          <Aside onOpen={open} />
          <Coach />
        </>
      }
      playerNote={(player) => <PlayerNote player={player} />}
      exit={{ to: links.lobby, label: t('lobby.heading') }}
      analysis={PAGES.analysis(id)}
    >
      {errand && <Errands errand={errand} source={source} onClose={() => open(undefined)} />}
    </Table>
  );
}
