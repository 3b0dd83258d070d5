import { useTranslations } from 'use-intl';
import { TABLE_LEVELS, type TableLevel } from '../../../bots/level.ts';
import { LIMITS, PACES, type Settings } from '../../../protocol/index.ts';
import { HelpSwitches } from '../../table/seats/HelpSwitches.tsx';
import { Segmented, Select, Switch, TextField } from '../../../ui/Field.tsx';
import shared from '../online.module.css';
import { DAY, HOUR, MINUTE, useDurations } from '../time.ts';
import { usePeopleWords } from '../words.ts';

const ABSENCES = [10 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];
const CLOCKS = [30 * MINUTE, 45 * MINUTE, HOUR, 90 * MINUTE, 2 * HOUR, 3 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY];
const INCREMENTS = [0, 10_000, 30_000, MINUTE, 5 * MINUTE, HOUR, 6 * HOUR, 12 * HOUR, DAY];

interface FieldsProps {
  readonly value: Settings;
  readonly onChange: (settings: Settings) => void;
}

/** What can still be changed once a game has begun. */
export function ListingFields({ value, onChange }: FieldsProps) {
  const t = useTranslations('lobby.settings');
  return (
    <>
      <TextField
        label={t('name')}
        value={value.name}
        maxLength={LIMITS.gameName}
        autoComplete="off"
        onChange={({ target }) => onChange({ ...value, name: target.value })}
      />
      <Segmented
        label={t('visibility')}
        value={value.visibility}
        options={(['invitation', 'public'] as const).map((value) => ({ value, label: t(value) }))}
        onChange={(visibility) => onChange({ ...value, visibility })}
      />
      <p className={shared.about}>{t(`${value.visibility}Hint`)}</p>
    </>
  );
}

export function SettingsFields({ value, onChange, uploaded }: FieldsProps & { uploaded: boolean }) {
  const t = useTranslations('lobby.settings');
  const lobby = useTranslations('lobby');
  const say = usePeopleWords();
  const { span } = useDurations();
  const { clock, absenceMinutes } = value;
  const set = (change: Partial<Settings>) => onChange({ ...value, ...change });
  /** A script may have set any length, so the present one is always on offer. */
  const lengths = (usual: readonly number[], unit: number, present: number | undefined) =>
    [...new Set([...usual, ...(present === undefined ? [] : [present * unit])])]
      .sort((a, b) => a - b)
      .map((ms) => ({ value: ms / unit, label: span(ms) }));
  return (
    <>
      <ListingFields value={value} onChange={onChange} />
      <Select
        label={say('table.pace')}
        hint={say('table.paceHint')}
        value={value.pace}
        options={PACES.map((pace) => ({ value: pace, label: lobby(`paces.${pace}`) }))}
        onChange={(pace) => set({ pace })}
      />
      <div className={shared.fields}>
        <Select
          label={t('clock')}
          hint={t(clock ? 'clockHint' : 'noClockHint')}
          value={clock?.minutes ?? 0}
          options={[{ value: 0, label: t('noClock') }, ...lengths(CLOCKS, MINUTE, clock?.minutes)]}
          onChange={(minutes) => set({ clock: minutes > 0 ? { incrementSeconds: 0, ...clock, minutes } : null })}
        />
        {clock && (
          <Select
            label={t('increment')}
            value={clock.incrementSeconds}
            options={lengths(INCREMENTS, 1000, clock.incrementSeconds)}
            onChange={(incrementSeconds) => set({ clock: { ...clock, incrementSeconds } })}
          />
        )}
      </div>
      {clock && (
        <Select<TableLevel | 'nobody'>
          label={t('timeUp')}
          value={clock.bot ?? 'nobody'}
          options={(['nobody', ...TABLE_LEVELS] as const).map((value) => ({ value, label: t(`standIn.${value}`) }))}
          onChange={(bot) => set({ clock: { ...clock, bot: bot === 'nobody' ? null : bot } })}
        />
      )}
      <Select
        label={t('absence')}
        hint={t('absenceHint')}
        value={absenceMinutes}
        options={lengths(ABSENCES, MINUTE, absenceMinutes)}
        onChange={(absenceMinutes) => set({ absenceMinutes })}
      />
      {!uploaded && (
        <Switch
          label={lobby('rated')}
          hint={say('table.ratedHint')}
          checked={value.rated}
          onChange={(rated) => set({ rated, help: { ...value.help, hints: value.help.hints && !rated } })}
        />
      )}
      <HelpSwitches value={value.help} withoutHints={value.rated} onChange={(help) => set({ help })} />
      {!uploaded && <Switch label={t('shuffle')} checked={value.shuffle} onChange={(shuffle) => set({ shuffle })} />}
      <Switch
        label={t('startWhenFull')}
        checked={value.startWhenFull}
        onChange={(startWhenFull) => set({ startWhenFull })}
      />
    </>
  );
}
