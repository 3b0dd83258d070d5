import { useTranslations } from 'use-intl';
import type { PlayerId } from '../../../engine/index.ts';
import type { SeatView } from '../../../protocol/index.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useDurations, useNow } from '../time.ts';
import styles from './Clock.module.css';
import { useStanding } from './context.ts';

/** A seat's time at this second. */
export function useTimes({ usedMs, leftMs, since }: SeatView): { used: number; left: number | undefined } {
  const { skew } = useStanding();
  const now = useNow(1000) + skew;
  const running = since === null ? 0 : Math.max(0, now - since);
  return { used: usedMs + running, left: leftMs === null ? undefined : leftMs - running };
}

export function Presence({ seat: { holder } }: { seat: SeatView }) {
  const t = useTranslations('online.seats');
  const { online } = useStanding();
  if (!holder) return null;
  const here = online.includes(holder.id);
  const label = t(here ? 'here' : 'away');
  return <span className={styles.presence} data-here={here || undefined} role="img" aria-label={label} title={label} />;
}

/** Beside a player's name: whether they are here, and their time left, or else their time used. */
export function PlayerNote({ player }: { player: PlayerId }) {
  const seat = useStanding().view.seats[player];
  return (
    seat?.holder && (
      <span className={styles.note}>
        <Presence seat={seat} />
        <Face seat={seat} />
      </span>
    )
  );
}

function Face({ seat }: { seat: SeatView }) {
  const t = useTranslations('online.clock');
  const { face } = useDurations();
  const { paused } = useStanding().view;
  const { used, left } = useTimes(seat);
  const time = face(left ?? used);
  const label = t(left === undefined ? 'used' : 'left', { time });
  return (
    <span
      className={styles.face}
      role="timer"
      aria-label={label}
      title={label}
      data-running={seat.since !== null || undefined}
      data-over={(left ?? 0) < 0 || undefined}
    >
      {paused && <Icon name="pause" size={10} />}
      {time}
    </span>
  );
}
