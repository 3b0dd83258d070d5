import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { MAX_NAME_LENGTH, type Title } from '../../../engine/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Segmented, Switch } from '../../../ui/Field.tsx';
import { usePreference } from '../../../ui/preference.ts';
import shared from '../companion.module.css';
import { keptByTitle } from '../kept.ts';
import { LAST_ROUNDS } from '../paths.ts';
import { ToolPage } from '../ToolPage.tsx';
import { Corporations } from './Corporations.tsx';
import { Figure } from './Figure.tsx';
import { isWrong, type Form } from './form.ts';
import styles from './LastRounds.module.css';
import { Outcome } from './Outcome.tsx';
import { blankSheet, parseSheet, readSheet, seatsOf, setLengthsOf, type PlayerRow, type Sheet } from './sheet.ts';

const sheetOf = keptByTitle<Sheet>('last-rounds', parseSheet, JSON.stringify);

const ROUNDS = [0, 1, 2, 3, 4, 5, 6];

const numbered = (values: readonly number[]) => values.map((value) => ({ value, label: String(value) }));

export const LastRoundsPage = () => (
  <ToolPage tool="lastRounds" path={LAST_ROUNDS}>
    {(title) => <LastRounds title={title} />}
  </ToolPage>
);

/** A field that counts is never out of sight. */
const hasDetails = (sheet: Sheet): boolean =>
  seatsOf(sheet).some(({ income, privates, owed }) => income + privates + owed !== '') ||
  Object.values(sheet.corporations).some(({ dividend }) => dividend !== 'payout');

function LastRounds({ title }: { title: Title }) {
  const t = useTranslations('companion.lastRounds');
  const [sheet, setSheet] = usePreference(sheetOf(title));
  const [detailed, setDetailed] = useState(() => hasDetails(sheet));
  const [cleared, setCleared] = useState<Sheet>();
  const { tally, flaws } = readSheet(title, sheet);
  const replace = (next: Sheet, lost?: Sheet) => {
    setCleared(lost);
    setSheet(next);
  };
  const form: Form = {
    title,
    sheet,
    flaws,
    change: (changes) => replace({ ...sheet, ...changes }),
    names: seatsOf(sheet).map(({ name }, seat) => name.trim() || t('player', { seat: seat + 1 })),
    detailed: detailed || hasDetails(sheet),
  };
  return (
    <div className={styles.columns}>
      <form className={shared.stack} onSubmit={(event) => event.preventDefault()}>
        <Card>
          <Rounds {...form} />
          <Switch label={t('detailed')} checked={form.detailed} disabled={hasDetails(sheet)} onChange={setDetailed} />
        </Card>
        <Players {...form} />
        <Corporations {...form} />
      </form>
      <div className={shared.stack}>
        <Outcome {...form} tally={tally} />
        <Button onClick={() => (cleared ? replace(cleared) : replace(blankSheet(title), sheet))}>
          {t(cleared ? 'restore' : 'clear')}
        </Button>
      </div>
    </div>
  );
}

function Rounds(form: Form) {
  const t = useTranslations('companion.lastRounds');
  const { title, sheet, change } = form;
  return (
    <>
      <Segmented
        label={t(sheet.untilBank ? 'roundsInSet' : 'rounds')}
        value={sheet.rounds}
        options={numbered(ROUNDS)}
        onChange={(rounds) => change({ rounds })}
      />
      <Switch
        label={t('untilBank')}
        hint={sheet.untilBank && t('untilBankHint')}
        checked={sheet.untilBank}
        onChange={(untilBank) => change({ untilBank })}
      />
      {sheet.untilBank && (
        <div className={styles.pair}>
          <label>
            {t('bank')}
            <Figure
              label={t('bank')}
              value={sheet.bank}
              invalid={isWrong(form, 'bank', 'cash')}
              onChange={(bank) => change({ bank })}
            />
          </label>
          <Segmented
            label={t('roundsPerSet')}
            value={sheet.roundsPerSet}
            options={numbered(setLengthsOf(title))}
            onChange={(roundsPerSet) => change({ roundsPerSet })}
          />
        </div>
      )}
    </>
  );
}

function Players(form: Form) {
  const t = useTranslations('companion.lastRounds');
  const { title, sheet, change, names, detailed } = form;
  const details = title.owed ? (['income', 'privates', 'owed'] as const) : (['income', 'privates'] as const);
  const columns = ['cash' as const, ...(detailed ? details : [])];
  const edit = (seat: number, row: PlayerRow) => change({ players: sheet.players.with(seat, row) });
  return (
    <Card>
      <Segmented
        label={t('players')}
        value={sheet.seats}
        options={numbered(title.seatings.map(({ players }) => players))}
        onChange={(seats) => change({ seats })}
      />
      <div className={styles.players} style={{ gridTemplateColumns: `2fr repeat(${columns.length}, 1.3fr)` }}>
        {['name' as const, ...columns].map((column) => (
          <span key={column} aria-hidden>
            {t(`columns.${column}`)}
          </span>
        ))}
        {seatsOf(sheet).map((row, seat) => [
          <input
            key={seat}
            aria-label={t('field', { of: t('player', { seat: seat + 1 }), name: t('columns.name') })}
            placeholder={t('player', { seat: seat + 1 })}
            maxLength={MAX_NAME_LENGTH}
            value={row.name}
            onChange={({ target }) => edit(seat, { ...row, name: target.value })}
          />,
          ...columns.map((column) => (
            <Figure
              key={`${seat} ${column}`}
              label={t('field', { of: names[seat] ?? '', name: t(`columns.${column}`) })}
              value={row[column]}
              invalid={isWrong(form, seat, column)}
              onChange={(text) => edit(seat, { ...row, [column]: text })}
            />
          )),
        ])}
      </div>
      {detailed && <p className={shared.note}>{t('privatesHint')}</p>}
    </Card>
  );
}
