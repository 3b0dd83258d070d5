import { useStore } from '@nanostores/react';
import { useTranslations } from 'use-intl';
import type { PlayerId } from '../../../engine/index.ts';
import { everybody, PACES, type Pacing, type Seat } from '../../../play/index.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Segmented, Switch } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { useSend, type Sending } from '../time/send.ts';
import { HelpSwitches } from './HelpSwitches.tsx';
import { PlayedBy } from './PlayedBy.tsx';
import styles from './Seats.module.css';

/** Who plays each seat, who may move for whom, and what help the table allows. */
export function Seats({ onClose }: { onClose: () => void }) {
  const t = useTranslations();
  const { source, snapshot } = useViewpoint().real;
  const { send, trouble } = useSend();
  const { seats, held, help, proposals } = snapshot;
  const asked = proposals.find((proposal) => proposal.kind === 'help');
  return (
    <Dialog heading={t('seats.heading')} dismiss={t('common.close')} onDismiss={onClose}>
      <ul className={styles.seats}>
        {seats.map((seat, player) => (
          <SeatRow key={player} {...{ seat, player, send }} />
        ))}
      </ul>
      {source.pacing && <PaceField pacing={source.pacing} />}
      <h3 className={styles.heading}>{t('seats.help.heading')}</h3>
      <HelpSwitches
        value={asked && held.includes(asked.by) ? asked.help : help}
        disabled={held.length === 0}
        onChange={(help) => void send({ type: 'help', help })}
      />
      {asked && <Notice tone="info">{t('seats.help.asked')}</Notice>}
      {trouble && <Notice tone="danger">{trouble}</Notice>}
    </Dialog>
  );
}

function SeatRow({ seat: { bot, proxies }, player, send }: { seat: Seat; player: PlayerId } & Pick<Sending, 'send'>) {
  const t = useTranslations('seats');
  const { party, list } = useWords();
  const { snapshot } = useViewpoint().real;
  const isHeld = snapshot.held.includes(player);
  const others = everybody(snapshot).filter((other) => !snapshot.held.includes(other) && !snapshot.seats[other]?.bot);
  const allow = (other: PlayerId, allowed: boolean) =>
    send({ type: 'seat', player, proxies: allowed ? [...proxies, other] : proxies.filter((each) => each !== other) });
  return (
    <li>
      <strong>{party(player)}</strong>
      <PlayedBy
        label={t('playedBy.label', { player: party(player) })}
        value={bot}
        disabled={!isHeld}
        onChange={(level) => void send({ type: 'seat', player, bot: level })}
      />
      {!bot && (isHeld ? others.length > 0 : proxies.length > 0) && (
        <div className={styles.leave}>
          {isHeld
            ? others.map((other) => (
                <Switch
                  key={other}
                  label={t('leave', { proxy: party(other), player: party(player) })}
                  checked={proxies.includes(other)}
                  onChange={(allowed) => void allow(other, allowed)}
                />
              ))
            : t('leaveGiven', { count: proxies.length, proxies: list(proxies.map(party)), player: party(player) })}
        </div>
      )}
    </li>
  );
}

function PaceField({ pacing }: { pacing: Pacing }) {
  const t = useTranslations('seats.bots.pace');
  const { pace } = useStore(pacing.status);
  const options = PACES.map((value) => ({ value, label: t(value) }));
  return <Segmented label={t('label')} value={pace} options={options} onChange={pacing.setPace} />;
}
