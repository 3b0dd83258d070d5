import styles from './Progress.module.css';

interface ProgressProps {
  readonly label: string;
  /** Left out while nobody knows how far it has got. */
  readonly value?: number;
  readonly max?: number;
  /** The figure in words, shown opposite the label. */
  readonly detail?: string;
  readonly hideLabel?: boolean;
}

export function Progress({ label, value, max = 1, detail, hideLabel }: ProgressProps) {
  return (
    <div className={styles.progress}>
      {!hideLabel && (
        <div className={styles.words}>
          <span>{label}</span>
          <span>{detail}</span>
        </div>
      )}
      <progress aria-label={label} aria-valuetext={detail} value={value} max={max} />
    </div>
  );
}
