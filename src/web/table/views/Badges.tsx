import { cardOf, charterOf, type Color, type CompanyId, type CorporationId } from '../../../engine/index.ts';
import { StationMarker } from '../../board/index.ts';
import { classes } from '../../ui/classes.ts';
import { useGame, useWords } from '../context.ts';
import styles from './Badges.module.css';

export function Marker({ id, size }: { id: CorporationId; size: number }) {
  return <StationMarker charter={charterOf(useGame(), id)} size={size} />;
}

/** A private by its id, and a minor's lot or a concession by the corporation that it starts. */
export function CompanyBadge({ id, size = 26 }: { id: CompanyId; size?: number }) {
  const { corporation, name } = cardOf(useGame(), id);
  const power = useWords().power(id);
  if (corporation) return <Marker id={corporation} size={size} />;
  return (
    <span className={styles.company} title={power?.name ?? name}>
      {id}
    </span>
  );
}

export const TrainBadge = ({ name }: { name: string }) => <span className={styles.train}>{name}</span>;

export const Swatch = ({ color }: { color: Color }) => <span className={classes(styles.swatch, styles[color])} />;
