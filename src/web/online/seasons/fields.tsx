import { LIMITS, type Season } from '../../../protocol/index.ts';
import { Segmented, TextField } from '../../../ui/Field.tsx';
import shared from '../online.module.css';
import { usePeopleWords } from '../words.ts';

interface Editing<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function SeasonName({ value, onChange }: Editing<string>) {
  const t = usePeopleWords();
  return (
    <TextField
      label={t('seasons.name')}
      value={value}
      required
      pattern=".*\S.*"
      maxLength={LIMITS.gameName}
      autoComplete="off"
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function Scoring({ value, onChange }: Editing<Season['scoring']>) {
  const t = usePeopleWords();
  const options = (['place', 'share'] as const).map((each) => ({ value: each, label: t(`seasons.${each}`) }));
  return (
    <>
      <Segmented label={t('seasons.scoring')} value={value} options={options} onChange={onChange} />
      <p className={shared.about}>{t(`seasons.${value}Hint`)}</p>
    </>
  );
}
