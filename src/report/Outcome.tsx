import styles from './review.module.css';

/** A move in a description list, and why it was good or bad. */
export function Outcome({ label, move, why }: { label: string; move: string; why?: string | undefined }) {
  return (
    <div className={styles.outcome}>
      <dt>{label}</dt>
      <dd>{move}</dd>
      {why && <dd>{why}</dd>}
    </div>
  );
}
