import { useTranslations } from 'use-intl';
import {
  cardOf,
  charterOf,
  type Color,
  type CompanyId,
  type CorporationId,
  type PlayerId,
} from '../../../engine/index.ts';
import { seatMarks, StationMarker } from '../../board/index.ts';
import { about } from '../../../ui/pointing.ts';
import { seriesColor } from '../../../ui/theme.ts';
import { useGame, useSlots, useWords } from '../context.ts';
import styles from './Badges.module.css';

export function Marker({ id, size }: { id: CorporationId; size: number }) {
  return <StationMarker charter={charterOf(useGame(), id)} size={size} />;
}

/** A private by its id, and a card that starts a corporation by that corporation. */
export function CompanyBadge({ id, size = 26 }: { id: CompanyId; size?: number }) {
  const { corporation, name } = cardOf(useGame(), id);
  const power = useWords().power(id);
  return (
    <span
      className={corporation ? styles.charter : styles.company}
      title={power?.name ?? name}
      {...about({ company: id }, ...(corporation ? [{ corporation }] : []))}
    >
      {corporation ? <Marker id={corporation} size={size} /> : id}
    </span>
  );
}

/** A player with the mark and colour of his seat, and whatever the page notes about him. */
export function PlayerName({ player }: { player: PlayerId }) {
  const { players } = useGame().setup;
  const note = useSlots().playerNote?.(player);
  return (
    <span className={styles.player}>
      <span
        className={styles.seat}
        style={{ background: seriesColor(player) }}
        data-mark={seatMarks(players)[player]}
        aria-hidden
      />
      <span className={styles.name} title={players[player]}>
        {players[player]}
      </span>
      {note && <span className={styles.note}>{note}</span>}
    </span>
  );
}

export const TrainBadge = ({ name }: { name: string }) => <span className={styles.train}>{name}</span>;

export function Swatch({ color }: { color: Color }) {
  const name = useTranslations('cards.phases.colors')(color);
  return (
    <span
      className={styles.swatch}
      style={{ background: `var(--tile-${color})` }}
      role="img"
      aria-label={name}
      title={name}
    />
  );
}
