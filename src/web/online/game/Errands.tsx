import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import type { GameSource } from '../../../play/index.ts';
import { admitGame } from '../../local/admit.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { MenuItem } from '../../../ui/MenuItem.tsx';
import { useMe } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { PAGES } from '../pages.ts';
import { EditSettings } from '../room/EditSettings.tsx';
import { Invitation } from '../room/Invitation.tsx';
import { Parting, useWayToPart } from '../room/Parting.tsx';
import { SeatList } from '../room/SeatList.tsx';
import { Terms } from '../room/Terms.tsx';
import { Votes } from '../room/Votes.tsx';
import { TurnSettings } from '../turn/TurnSettings.tsx';
import { useRole, useStanding } from './context.ts';

/** What the table's menu opens for an online game. */
export type Errand = 'players' | 'invitation' | 'notifications' | 'settings' | 'home' | 'parting';

export function ErrandItems({ onOpen }: { onOpen: (errand: Errand) => void }) {
  const t = useTranslations('online');
  const { you } = useStanding().view;
  const { isHost } = useRole();
  const way = useWayToPart();
  const me = useMe();
  const item = (errand: Exclude<Errand, 'parting'>, icon: 'person' | 'link' | 'bell' | 'settings' | 'download') => (
    <MenuItem icon={icon} onSelect={() => onOpen(errand)}>
      {t(`menu.${errand}`)}
    </MenuItem>
  );
  return (
    <>
      {item('players', 'person')}
      {you.invitation && item('invitation', 'link')}
      {me && item('notifications', 'bell')}
      {isHost && item('settings', 'settings')}
      {item('home', 'download')}
      {way && (
        <MenuItem icon="trash" onSelect={() => onOpen('parting')}>
          {t(`parting.${way}.label`)}
        </MenuItem>
      )}
      <MenuItem icon="lock" to={PAGES.account}>
        {t(me ? 'menu.account' : 'menu.signIn')}
      </MenuItem>
    </>
  );
}

export function Errands({ errand, source, onClose }: { errand: Errand; source: GameSource; onClose: () => void }) {
  const t = useTranslations();
  const navigate = useNavigate();
  const { view, watchers } = useStanding();
  const me = useMe();
  const way = useWayToPart();
  if (errand === 'parting') return way && <Parting way={way} onClose={onClose} />;
  if (errand === 'settings') return <EditSettings onClose={onClose} />;

  const heading = t(`online.menu.${errand}`);
  if (errand === 'home') {
    const onConfirm = () => {
      const bots = source.snapshot.get().seats.map(({ bot }) => bot);
      void navigate(admitGame(source.toSave(), { bots, help: source.snapshot.get().help }));
    };
    return (
      <Dialog heading={heading} onDismiss={onClose} confirm={{ label: t('online.home.confirm'), onConfirm }}>
        {t('online.home.text')}
      </Dialog>
    );
  }
  return (
    <Dialog heading={heading} wide dismiss={t('common.close')} onDismiss={onClose}>
      {errand === 'players' && (
        <>
          <Votes />
          <SeatList />
          <p className={shared.about}>{t('online.seats.watchers', { watchers })}</p>
          <Pause />
          <Disclosure summary={t('online.room.settings')}>
            <Terms />
          </Disclosure>
        </>
      )}
      {errand === 'invitation' && view.you.invitation && <Invitation code={view.you.invitation} />}
      {errand === 'notifications' && me && <TurnSettings me={me} />}
    </Dialog>
  );
}

export function Pause({ small }: { small?: boolean }) {
  const t = useTranslations('online.clock');
  const { id, paused, status, seats, you } = useStanding().view;
  const { isHost } = useRole();
  const { run, trouble } = useAttempt();
  if (status !== 'running' || (you.seats.length === 0 && !isHost)) return null;
  return (
    <div className={shared.row}>
      <Button small={small} onClick={() => run(() => call('setPaused', { params: { id }, body: { paused: !paused } }))}>
        <Icon name={paused ? 'play' : 'pause'} />
        {t(paused ? 'resume' : 'pause', { bots: String(seats.every(({ bot }) => bot)) })}
      </Button>
      {trouble}
    </div>
  );
}
