import { useMemo, type CSSProperties } from 'react';
import { useTranslations } from 'use-intl';
import { cellAfter, dividendsOpenTo, type Charter, type Title } from '../../../engine/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Segmented, Select } from '../../../ui/Field.tsx';
import { StationMarker } from '../../board/index.ts';
import shared from '../companion.module.css';
import { Figure } from './Figure.tsx';
import { isWrong, type Form } from './form.ts';
import styles from './LastRounds.module.css';
import { cellsAt, playsRounds, rowOf, type CorporationRow } from './sheet.ts';

const isOneDigit = (typed: string, before: string) => before === '' && /^\d$/.test(typed);

const isWholePrice = (title: Title, typed: string): boolean =>
  cellsAt(title, typed).length > 0 &&
  title.market.rows.flat().every((cell) => !cell || cell.price === Number(typed) || !`${cell.price}`.startsWith(typed));

/** A row for each major. Lesser kinds are many, and few of them see the end, so they are added one by one. */
export function Corporations(form: Form) {
  const t = useTranslations('companion.lastRounds');
  const { title, sheet, change, names } = form;
  const isListed = ({ id, kind }: Charter) => kind === 'major' || id in sheet.corporations;
  const others = title.charters.filter((charter) => !isListed(charter));
  const plays = playsRounds(sheet);
  return (
    <Card heading={t('corporations')} style={{ '--seats': sheet.seats, '--amounts': plays ? 2 : 1 } as CSSProperties}>
      <p className={shared.note}>{t('sharesHint')}</p>
      <div className={styles.corporations}>
        <div className={styles.heads} aria-hidden>
          <span />
          {names.map((name, seat) => (
            <span key={seat}>{sheet.players[seat]?.name.trim() ? name : seat + 1}</span>
          ))}
          <span>{t('columns.price')}</span>
          {plays && <span>{t('columns.revenue')}</span>}
        </div>
        {title.charters.filter(isListed).map((charter) => (
          <Row key={charter.id} form={form} charter={charter} />
        ))}
      </div>
      {others.length > 0 && (
        <Select
          hideLabel
          label={t('add')}
          value=""
          options={[
            { value: '', label: t('add') },
            ...others.map(({ id, name }) => ({ value: id, label: `${id} · ${name}` })),
          ]}
          onChange={(id) => change({ corporations: { ...sheet.corporations, [id]: rowOf(sheet, id) } })}
        />
      )}
    </Card>
  );
}

function Row({ form, charter }: { form: Form; charter: Charter }) {
  const t = useTranslations();
  const { title, sheet, change, names, detailed } = form;
  const { id } = charter;
  const row = rowOf(sheet, id);
  const plays = playsRounds(sheet);
  const kinds = useMemo(() => dividendsOpenTo(title, id), [title, id]);
  const cells = cellsAt(title, row.price);
  const edit = (changes: Partial<CorporationRow>) =>
    change({ corporations: { ...sheet.corporations, [id]: { ...row, ...changes } } });
  const nameOf = (column: Exclude<keyof CorporationRow, 'shares'>) => t(`companion.lastRounds.columns.${column}`);
  const labelled = (name: string) => t('companion.lastRounds.field', { of: id, name });
  const figure = (column: 'price' | 'revenue' | 'pool' | 'income') => ({
    label: labelled(nameOf(column)),
    value: row[column],
    invalid: isWrong(form, charter, column),
    onChange: (text: string) => edit({ [column]: text }),
  });
  const inPlay = plays && row.price !== '';
  return (
    <div className={styles.row} role="group" aria-label={charter.name}>
      <StationMarker charter={charter} size={32} />
      {charter.presidentShares === charter.shares ? (
        <Select
          hideLabel
          className={styles.owner}
          label={labelled(t('companion.lastRounds.owner'))}
          value={names.findIndex((_, seat) => row.shares[seat])}
          options={[t('common.none'), ...names].map((label, index) => ({ value: index - 1, label }))}
          onChange={(owner) => edit({ shares: names.map((_, seat) => (seat === owner ? `${charter.shares}` : '')) })}
        />
      ) : (
        names.map((name, seat) => (
          <Figure
            key={seat}
            label={t('companion.lastRounds.sharesOf', { corporation: id, player: name })}
            value={row.shares[seat] ?? ''}
            invalid={isWrong(form, charter, 'shares')}
            isWhole={isOneDigit}
            onChange={(text) =>
              edit({ shares: sheet.players.map((_, each) => (each === seat ? text : (row.shares[each] ?? ''))) })
            }
          />
        ))
      )}
      <Figure
        {...figure('price')}
        isWhole={(typed) => isWholePrice(title, typed)}
        onChange={(price) => edit({ price, row: null })}
      />
      {plays && <Figure {...figure('revenue')} />}
      {plays && cells.length > 1 && (
        // The keypad stays where it is.
        <div className={styles.more} data-open={row.row === null} onMouseDown={(event) => event.preventDefault()}>
          <Segmented
            label={t('companion.lastRounds.whichRow', { corporation: id })}
            value={row.row ?? -1}
            options={cells.map((cell) => ({
              value: cell.row,
              label: t('companion.lastRounds.rowThen', {
                row: cell.row + 1,
                price: cellAfter(title.market, cell, 'right').price,
              }),
            }))}
            onChange={(chosen) => edit({ row: chosen })}
          />
        </div>
      )}
      {plays && (inPlay || row.dividend !== 'payout') && detailed && kinds.length > 0 && (
        <div className={styles.more}>
          <Segmented
            hideLabel
            label={labelled(nameOf('dividend'))}
            value={row.dividend}
            options={[
              ...kinds.map((value) => ({ value, label: t(`panel.dividend.${value}`) })),
              { value: 'unfloated', label: t('cards.notFloated') },
            ]}
            onChange={(dividend) => edit({ dividend })}
          />
        </div>
      )}
      {inPlay && sheet.untilBank && (
        <div className={`${styles.more} ${styles.pair}`}>
          {(['pool', 'income'] as const).map((column) => (
            <label key={column}>
              {nameOf(column)}
              <Figure {...figure(column)} isWhole={column === 'pool' ? isOneDigit : undefined} />
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
