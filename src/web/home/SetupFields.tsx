import { useTranslations } from 'use-intl';
import { listTitles, MAX_NAME_LENGTH, type Title } from '../../engine/index.ts';
import { en } from '../../i18n/en/index.ts';
import { hasMessage } from '../../i18n/messages.ts';
import { titleName } from '../../i18n/words.ts';
import { freshSeed } from '../chance.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import home from './Home.module.css';
import styles from './NewGame.module.css';

interface Field<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function seatsOf({ seatings }: Title) {
  const counts = seatings.map(({ players }) => players);
  return { min: Math.min(...counts), max: Math.max(...counts) };
}

export function TitleField({ value, onChange }: Field<Title>) {
  const t = useTranslations();
  return (
    <fieldset className={styles.group}>
      <legend>{t('home.newGame.title')}</legend>
      <div className={styles.pair}>
        {listTitles().map((title) => (
          <label key={title.id} className={styles.title}>
            <input
              type="radio"
              name="title"
              value={title.id}
              checked={title === value}
              onChange={() => onChange(title)}
            />
            <strong>{titleName(t, title.id)}</strong>
            <span className={home.about}>{t('home.newGame.seats', seatsOf(title))}</span>
            <span className={home.about}>{hasMessage(en.titles, title.id) && t(`titles.${title.id}.about`)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function PlayersField({ title, value: names, onChange }: Field<readonly string[]> & { title: Title }) {
  const t = useTranslations('home.newGame');
  const { min, max } = seatsOf(title);
  return (
    <fieldset className={styles.group}>
      <legend>{t('players')}</legend>
      <div className={styles.pair}>
        {names.map((name, index) => (
          <div key={index} className={styles.seat}>
            <input
              type="text"
              value={name}
              aria-label={t('player', { seat: index + 1 })}
              placeholder={t('player', { seat: index + 1 })}
              autoComplete="off"
              maxLength={MAX_NAME_LENGTH}
              onChange={({ target }) => onChange(names.with(index, target.value))}
            />
            <IconButton
              icon="close"
              label={t('remove', { seat: index + 1 })}
              disabled={names.length <= min}
              onClick={() => onChange(names.toSpliced(index, 1))}
            />
          </div>
        ))}
        {names.length < max && (
          <div>
            <Button onClick={() => onChange([...names, ''])}>
              <Icon name="plus" />
              {t('add')}
            </Button>
          </div>
        )}
      </div>
    </fieldset>
  );
}

/** Whether the seats are drawn at random. */
export function SeatingField({ value, onChange }: Field<boolean>) {
  const t = useTranslations('home.newGame');
  return (
    <fieldset className={styles.group}>
      <legend>{t('seating')}</legend>
      <div className={styles.row}>
        {[true, false].map((drawn) => (
          <label key={String(drawn)} className={styles.check}>
            <input type="radio" name="seating" checked={drawn === value} onChange={() => onChange(drawn)} />
            <span>{t(drawn ? 'drawn' : 'chosen')}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function OptionsField({ title, value, onChange }: Field<Readonly<Record<string, boolean>>> & { title: Title }) {
  const t = useTranslations();
  return (
    <fieldset className={styles.group} hidden={title.options.length === 0}>
      <legend>{t('home.newGame.options')}</legend>
      {title.options.map(({ id, houseRule }) => (
        <label key={id} className={styles.check}>
          <input
            type="checkbox"
            name={id}
            checked={value[id] ?? false}
            onChange={({ target }) => onChange({ ...value, [id]: target.checked })}
          />
          <span>
            {hasMessage(en.options, id) ? t(`options.${id}.name`) : id}
            {houseRule && <span className={styles.houseRule}>{t('home.newGame.houseRule')}</span>}
          </span>
          <span className={home.about}>{hasMessage(en.options, id) && t(`options.${id}.about`)}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function SeedField({ value, onChange }: Field<string>) {
  const t = useTranslations('home.newGame');
  return (
    <fieldset className={styles.group}>
      <legend>{t('seed')}</legend>
      <div className={styles.row}>
        <input
          type="text"
          inputMode="numeric"
          size={12}
          aria-label={t('seed')}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
        <Button onClick={() => onChange(String(freshSeed()))}>{t('freshSeed')}</Button>
      </div>
      <p className={home.about}>{t('seedAbout')}</p>
    </fieldset>
  );
}
