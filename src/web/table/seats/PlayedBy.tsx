import { useTranslations } from 'use-intl';
import { TABLE_LEVELS, type Level } from '../../../bots/level.ts';
import { Select } from '../../../ui/Field.tsx';

interface PlayedByProps {
  /** For screen readers: whose seat it is. */
  readonly label: string;
  readonly value: Level | null;
  readonly onChange: (bot: Level | null) => void;
  readonly disabled?: boolean;
}

/** Chooses between a person and the levels of bot. It is light enough for the first screen. */
export function PlayedBy({ label, value, onChange, disabled }: PlayedByProps) {
  const t = useTranslations('seats.playedBy');
  const options = (['person', ...TABLE_LEVELS] as const).map((each) => ({ value: each, label: t(each) }));
  return (
    <Select<Level | 'person'>
      hideLabel
      {...{ label, options, disabled }}
      value={value ?? 'person'}
      onChange={(picked) => onChange(picked === 'person' ? null : picked)}
    />
  );
}
