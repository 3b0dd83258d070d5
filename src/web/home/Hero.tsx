import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useTitleNames } from '../titles/names.ts';
import styles from './Hero.module.css';

const HEX = 'M0-50 43.3-25V25L0 50-43.3 25V-25z';

/** A line across a few tiles: each one's column, row, colour, track, and whether it has a city. */
const TILES = [
  [0, 1, 'yellow', 'M-43.3 0H43.3', true],
  [2, 1, 'green', 'M-43.3 0H43.3M-43.3 0Q0 0 21.6-37.5', false],
  [3, 0, 'yellow', 'M-21.6 37.5Q0 0 43.3 0', false],
  [4, 1, 'brown', 'M-43.3 0H0L21.6 37.5M0 0H43.3M0 0 21.6-37.5', true],
  [5, 0, 'green', 'M-43.3 0H0L-21.6 37.5M0 0H43.3', true],
  [5, 2, 'yellow', 'M-21.6-37.5Q0 0-43.3 0', false],
  [3, 2, 'yellow', 'M43.3 0H-43.3', true],
  [1, 0, 'land', '', false],
  [1, 2, 'land', '', false],
  [6, 1, 'land', '', false],
] as const;

export function Hero({ children }: { children: ReactNode }) {
  const t = useTranslations('home');
  const titles = useTitleNames();
  return (
    <section className={styles.hero}>
      <div className={styles.words}>
        <h1>{t('tagline')}</h1>
        <p>{t('pitch', { titles })}</p>
        <div className={styles.ways}>{children}</div>
      </div>
      <svg viewBox="-48 -54 356 258" aria-hidden="true">
        {TILES.map(([column, row, color, track, city]) => (
          <g key={`${column} ${row}`} transform={`translate(${column * 43.3} ${row * 75})`}>
            <path d={HEX} className={styles[color]} />
            <path d={track} className={styles.track} />
            {city && <circle r="15" />}
          </g>
        ))}
      </svg>
    </section>
  );
}
