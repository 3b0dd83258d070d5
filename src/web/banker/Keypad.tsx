import { useTranslations } from 'use-intl';
import { Button } from '../../ui/Button.tsx';
import { REPEATS } from '../../ui/press-guard.ts';
import styles from './Banker.module.css';

/** Each row is three digits, and then what most often changes between two runs. */
const ROWS = [
  ['1', '2', '3', 10, 20],
  ['4', '5', '6', 30, 40],
  ['7', '8', '9', 50, -10],
] as const;

interface KeypadProps {
  readonly onDigit: (digit: string) => void;
  readonly onAdd: (amount: number) => void;
  readonly onErase: () => void;
}

export function Keypad({ onDigit, onAdd, onErase }: KeypadProps) {
  const t = useTranslations('banker.turn');
  const digit = (key: string) => (
    <Button key={key} data-digit={key} {...REPEATS} onClick={() => onDigit(key)}>
      {key}
    </Button>
  );
  const step = (amount: number) => (
    <Button key={`add ${amount}`} data-add={amount} {...REPEATS} onClick={() => onAdd(amount)}>
      {amount > 0 ? `+${amount}` : `−${-amount}`}
    </Button>
  );
  return (
    <div role="group" aria-label={t('keypad')} className={styles.keypad}>
      {ROWS.flat().map((key) => (typeof key === 'string' ? digit(key) : step(key)))}
      <Button aria-label={t('erase')} {...REPEATS} onClick={onErase}>
        ⌫
      </Button>
      {digit('0')}
      {digit('00')}
      {[60, -20].map(step)}
    </div>
  );
}
