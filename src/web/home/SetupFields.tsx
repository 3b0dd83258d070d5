import { useTranslations } from 'use-intl';
import { MAX_NAME_LENGTH, PHYSICAL_BOARD, type Listing, type TitleOption } from '../../engine/index.ts';
import { optionWords, rulesWords, titleAbout, titleName } from '../../i18n/listings.ts';
import { freshSeed } from '../chance.ts';
import type { Entrant } from '../local/start.ts';
import { PlayedBy } from '../table/seats/PlayedBy.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { FULL_GAMES, versionsOf } from '../titles/listings.ts';
import styles from './NewGame.module.css';

interface Field<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function seatsOf({ seatings }: Listing) {
  const counts = seatings.map(({ players }) => players);
  return { min: Math.min(...counts), max: Math.max(...counts) };
}

/** The games, and then the scenarios of the one that is chosen. */
export function TitleField({ value, onChange }: Field<Listing>) {
  const t = useTranslations();
  const versions = versionsOf(value.id);
  return (
    <>
      <fieldset className={styles.group}>
        <legend>{t('saving.newGame.title')}</legend>
        <div className={styles.pair}>
          {FULL_GAMES.map((title) => (
            <label key={title.id} className={styles.title}>
              <input
                type="radio"
                name="title"
                value={title.id}
                checked={versions.includes(title)}
                onChange={() => onChange(title)}
              />
              <strong>{titleName(t, title.id)}</strong>
              <span className={styles.about}>{t('saving.newGame.seats', seatsOf(title))}</span>
              <span className={styles.about}>{titleAbout(t, title.id)}</span>
            </label>
          ))}
        </div>
      </fieldset>
      {versions.length > 1 && (
        <fieldset className={styles.group}>
          <legend>{t('saving.newGame.scenario')}</legend>
          {versions.map((title, place) => (
            <label key={title.id} className={styles.check}>
              <input
                type="radio"
                name="scenario"
                value={title.id}
                checked={title === value}
                onChange={() => onChange(title)}
              />
              <span>{place === 0 ? t('saving.newGame.fullGame') : titleName(t, title.id)}</span>
              <span className={styles.about}>
                {t('saving.newGame.seats', seatsOf(title))}
                {place > 0 && ` · ${titleAbout(t, title.id) ?? ''}`}
              </span>
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}

export const NEWCOMER: Entrant = { name: '', bot: null };

interface PlayersFieldProps extends Field<readonly Entrant[]> {
  readonly title: Listing;
  /** The name of somebody who gives none. */
  readonly standIn: (entrant: Entrant, seat: number) => string;
}

export function PlayersField({ title, standIn, value: entrants, onChange }: PlayersFieldProps) {
  const t = useTranslations('saving.newGame');
  const { min, max } = seatsOf(title);
  return (
    <fieldset className={styles.group}>
      <legend>{t('players')}</legend>
      {entrants.map((entrant, index) => (
        <div key={index} className={styles.seat}>
          <input
            type="text"
            value={entrant.name}
            aria-label={t('player', { seat: index + 1 })}
            placeholder={standIn(entrant, index)}
            autoComplete="off"
            maxLength={MAX_NAME_LENGTH}
            onChange={({ target }) => onChange(entrants.with(index, { ...entrant, name: target.value }))}
          />
          <PlayedBy
            label={t('playedBy', { seat: index + 1 })}
            value={entrant.bot}
            onChange={(bot) => onChange(entrants.with(index, { ...entrant, bot }))}
          />
          <IconButton
            icon="close"
            label={t('remove', { seat: index + 1 })}
            disabled={entrants.length <= min}
            onClick={() => onChange(entrants.toSpliced(index, 1))}
          />
        </div>
      ))}
      {entrants.length < max && (
        <div>
          <Button onClick={() => onChange([...entrants, NEWCOMER])}>
            <Icon name="plus" />
            {t('add')}
          </Button>
        </div>
      )}
    </fieldset>
  );
}

/** Whether the seats are drawn at random. */
export function SeatingField({ value, onChange }: Field<boolean>) {
  const t = useTranslations('saving.newGame');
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

/** Whether the game follows 18xx.games where that departs from the rules. */
export function RulesField({ title, value, onChange }: Field<boolean> & { title: Listing }) {
  const t = useTranslations();
  return (
    <fieldset className={styles.group}>
      <legend>{t('saving.newGame.rules')}</legend>
      {[false, true].map((followSite) => (
        <label key={String(followSite)} className={styles.check}>
          <input type="radio" name="rules" checked={followSite === value} onChange={() => onChange(followSite)} />
          <span>{rulesWords(t, title.id, followSite).name}</span>
          <span className={styles.about}>{rulesWords(t, title.id, followSite).about}</span>
        </label>
      ))}
    </fieldset>
  );
}

const optionsOf = ({ options }: Listing): TitleOption[] => [{ id: PHYSICAL_BOARD, standard: false }, ...options];

/** Every option of a title, as chosen or else as its standard has it. */
export const optionsFor = (title: Listing, chosen: Readonly<Record<string, boolean>>) =>
  Object.fromEntries(optionsOf(title).map(({ id, standard }) => [id, chosen[id] ?? standard]));

export function OptionsField({
  title,
  value,
  onChange,
}: Field<Readonly<Record<string, boolean>>> & { title: Listing }) {
  const t = useTranslations();
  return (
    <fieldset className={styles.group}>
      <legend>{t('saving.newGame.options')}</legend>
      {optionsOf(title).map(({ id, houseRule }) => (
        <label key={id} className={styles.check}>
          <input
            type="checkbox"
            name={id}
            checked={value[id] ?? false}
            onChange={({ target }) => onChange({ ...value, [id]: target.checked })}
          />
          <span>
            {optionWords(t, title.id, id).name}
            {houseRule && <span className={styles.houseRule}>{t('saving.newGame.houseRule')}</span>}
          </span>
          <span className={styles.about}>{optionWords(t, title.id, id).about}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function SeedField({ value, onChange }: Field<string>) {
  const t = useTranslations('saving.newGame');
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
      <p className={styles.about}>{t('seedAbout')}</p>
    </fieldset>
  );
}
