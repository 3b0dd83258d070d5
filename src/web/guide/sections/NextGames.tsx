import { Link } from 'react-router';
import type { Guide } from '../../../guide/room.ts';
import { guidePath } from '../paths.ts';
import { isGuided, useLabels } from '../texts.ts';
import styles from './sections.module.css';

/** Which games to try after this one, and why. */
export function NextGames({ guide }: { guide: Guide }) {
  const { index } = useLabels();
  const games = guide.text.page.next.filter(({ title }) => isGuided(title));
  if (games.length === 0) return null;
  return (
    <div className={styles.next}>
      <strong>{index.next}</strong>
      {games.map(({ title, why }) => (
        <p key={title}>
          <Link to={guidePath(title)}>{title}</Link> · {why}
        </p>
      ))}
    </div>
  );
}
