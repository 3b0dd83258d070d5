import { useTranslations } from 'use-intl';
import type { Help } from '../../../play/index.ts';
import { Switch } from '../../../ui/Field.tsx';

interface HelpSwitchesProps {
  readonly value: Help;
  readonly onChange: (help: Help) => void;
  readonly disabled?: boolean;
  readonly withoutHints?: boolean;
}

export function HelpSwitches({ value, onChange, disabled = false, withoutHints }: HelpSwitchesProps) {
  const t = useTranslations('seats.help');
  return (['routes', 'hints'] as const).map((kind) => (
    <Switch
      key={kind}
      label={t(kind)}
      hint={t(`${kind}About`)}
      checked={value[kind]}
      disabled={disabled || (kind === 'hints' && withoutHints)}
      onChange={(on) => onChange({ ...value, [kind]: on })}
    />
  ));
}
