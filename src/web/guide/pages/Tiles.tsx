import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Tag } from '../../../ui/Card.tsx';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import { Progress } from '../../../ui/Progress.tsx';
import { useProgress } from '../progress.ts';
import { useLabels } from '../texts.ts';
import styles from './Tiles.module.css';

export const Tiles = ({ children }: { children: ReactNode }) => <ul className={styles.tiles}>{children}</ul>;

interface TileProps {
  readonly to: string;
  readonly name: string;
  readonly icon?: IconName;
  readonly about?: string;
  /** Marks the one that matters most. */
  readonly flag?: string | undefined;
  readonly children?: ReactNode;
}

/** A way into a page, ticked once the reader has been through it. */
export function Tile({ to, name, icon, about, flag, children }: TileProps) {
  const labels = useLabels();
  const score = useProgress()[to];
  return (
    <li className={styles.tile}>
      <h3>
        {icon && <Icon name={icon} />}
        <Link to={to}>{name}</Link>
      </h3>
      {about && <p>{about}</p>}
      {children}
      <div className={styles.tags}>
        {flag && <Tag tone="brass">{flag}</Tag>}
        {score === 1 && <Tag tone="good">✓ {labels.done}</Tag>}
        {score !== undefined && score < 1 && <Tag>{labels.puzzle.bestSoFar(Math.floor(100 * score))}</Tag>}
      </div>
    </li>
  );
}

export function Tally({ addresses }: { addresses: readonly string[] }) {
  const labels = useLabels();
  const progress = useProgress();
  const done = addresses.filter((address) => progress[address] === 1).length;
  return (
    <div className={styles.tally}>
      <Progress label={labels.progress(done, addresses.length)} value={done} max={addresses.length} />
    </div>
  );
}
