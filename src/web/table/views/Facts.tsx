import type { ReactNode } from 'react';
import styles from './Cards.module.css';

export const Facts = ({ children }: { children: ReactNode }) => <dl className={styles.facts}>{children}</dl>;

export function Fact({ label, alarming, children }: { label: string; alarming?: boolean; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd className={alarming ? styles.alarming : undefined}>{children}</dd>
    </div>
  );
}
