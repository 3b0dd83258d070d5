import { useId, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Field.module.css';

interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers alone. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: ReactNode;
  readonly className?: string;
}

interface Wiring {
  readonly id: string;
  readonly 'aria-describedby': string | undefined;
  readonly 'aria-invalid': true | undefined;
}

/** A label, a hint and an error around a control of the caller's own. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  children,
}: Labelled & { children: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  const notes = classes(Boolean(hint) && `${id}hint`, Boolean(error) && `${id}error`);
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({ id, 'aria-describedby': notes || undefined, 'aria-invalid': error ? true : undefined })}
      {hint && (
        <span id={`${id}hint`} className={styles.hint}>
          {hint}
        </span>
      )}
      {error && (
        <span id={`${id}error`} role="alert" className={styles.error}>
          {error}
        </span>
      )}
    </div>
  );
}

export function TextField({ label, hideLabel, hint, error, className, ...input }: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => <input type="text" {...wiring} {...input} />}
    </Field>
  );
}

export interface OneOf<Value> {
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

export function Select<Value extends string | number>({
  value,
  options,
  onChange,
  disabled,
  ...labelled
}: Labelled & OneOf<Value>) {
  const pick = (index: number) => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <Field {...labelled}>
      {(wiring) => (
        <select {...wiring} value={value} disabled={disabled} onChange={({ target }) => pick(target.selectedIndex)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few short choices side by side. */
export function Segmented<Value extends string | number>({
  label,
  hideLabel,
  value,
  options,
  onChange,
  disabled,
}: Pick<Labelled, 'label' | 'hideLabel'> & OneOf<Value>) {
  const name = useId();
  return (
    <fieldset disabled={disabled}>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps extends Pick<Labelled, 'label' | 'hint'> {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
}

export function Switch({ label, hint, checked, onChange, disabled }: SwitchProps) {
  const id = useId();
  return (
    <div className={styles.switch}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={checked}
        disabled={disabled}
        aria-describedby={hint ? `${id}hint` : undefined}
        onChange={({ target }) => onChange(target.checked)}
      />
      {hint && (
        <span id={`${id}hint`} className={styles.hint}>
          {hint}
        </span>
      )}
    </div>
  );
}
