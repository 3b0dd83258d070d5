import type { KeyboardEvent } from 'react';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly invalid?: boolean | undefined;
  /** Whether nothing more can follow what has been typed, so that the next takes over. */
  readonly isWhole?: ((typed: string, before: string) => boolean) | undefined;
}

function goOn(from: HTMLInputElement): void {
  const fields = [...(from.form?.querySelectorAll<HTMLInputElement>('[data-figure]') ?? [])];
  const next = fields[fields.indexOf(from) + 1];
  if (next) next.focus();
  else from.blur();
}

function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  goOn(event.currentTarget);
}

/** A number in a form that is filled in from end to end without leaving the keypad. */
export function Figure({ label, value, onChange, invalid, isWhole }: Props) {
  return (
    <input
      data-figure
      type="text"
      inputMode="numeric"
      enterKeyHint="next"
      autoComplete="off"
      aria-label={label}
      aria-invalid={invalid}
      value={value}
      onFocus={({ target }) => target.select()}
      onKeyDown={onKeyDown}
      onChange={({ target }) => {
        onChange(target.value);
        if (isWhole?.(target.value, value)) goOn(target);
      }}
    />
  );
}
