import { useTranslations } from 'use-intl';
import { TABLE_LEVELS, type TableLevel } from '../../../bots/level.ts';
import { LIMITS, type SeatPlan } from '../../../protocol/index.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Select, TextField } from '../../../ui/Field.tsx';
import styles from './Create.module.css';

/** A seat as the form holds it. */
export interface Draft {
  readonly taker: 'mine' | 'open' | TableLevel;
  readonly name: string;
}

export function planOf({ taker, name }: Draft): SeatPlan {
  if (taker === 'mine') return { kind: taker, name: name.trim() || undefined };
  return taker === 'open' ? { kind: taker } : { kind: 'bot', level: taker };
}

interface SeatPlansProps {
  readonly value: readonly Draft[];
  readonly onChange: (seats: readonly Draft[]) => void;
  /** The fewest seats there may be. Without it the seats and their names are those of a game that has begun. */
  readonly fewest?: number;
}

export function SeatPlans({ value: seats, onChange, fewest }: SeatPlansProps) {
  const t = useTranslations();
  const options = [
    { value: 'mine', label: t('lobby.create.mine') },
    { value: 'open', label: t('lobby.create.open') },
    ...TABLE_LEVELS.map((level) => ({ value: level, label: t(`seats.playedBy.${level}`) })),
  ] as const;
  const own = seats.findIndex(({ taker }) => taker === 'mine');
  return (
    <ol className={styles.seats}>
      {seats.map((draft, index) => {
        const seat = { seat: index + 1 };
        const change = (change: Partial<Draft>) => onChange(seats.with(index, { ...draft, ...change }));
        return (
          <li key={index}>
            {fewest !== undefined && <span aria-hidden="true">{index + 1}</span>}
            <Select
              label={fewest === undefined ? draft.name : t('lobby.create.seat', seat)}
              hideLabel={fewest !== undefined}
              value={draft.taker}
              options={options}
              onChange={(taker) => change({ taker })}
            />
            {fewest !== undefined && draft.taker === 'mine' && index !== own && (
              <TextField
                label={t('lobby.create.seatName', seat)}
                placeholder={t('lobby.create.seatName', seat)}
                hideLabel
                value={draft.name}
                required
                maxLength={LIMITS.name}
                autoComplete="off"
                onChange={({ target }) => change({ name: target.value })}
              />
            )}
            {fewest !== undefined && (
              <IconButton
                icon="close"
                label={t('lobby.create.remove', seat)}
                disabled={seats.length <= fewest}
                onClick={() => onChange(seats.toSpliced(index, 1))}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
