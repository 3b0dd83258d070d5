import { useTranslations } from 'use-intl';
import { LIMITS } from '../../../protocol/index.ts';
import { TextField } from '../../../ui/Field.tsx';

interface NameFieldProps {
  readonly label?: string;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, value, onChange }: NameFieldProps) {
  const t = useTranslations('account');
  return (
    <TextField
      label={label ?? t('name')}
      value={value}
      required
      pattern=".*\S.*"
      maxLength={LIMITS.name}
      autoComplete="nickname"
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
