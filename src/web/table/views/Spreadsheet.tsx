import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { isPlayer } from '../../../engine/index.ts';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { about } from '../../../ui/pointing.ts';
import { useViewpoint, useWords } from '../context.ts';
import { CompanyBadge, Marker, PlayerName } from './Badges.tsx';
import { sheetsOf, sortRows, type SheetCell, type Sheet, type Sorting } from './sheets.ts';
import styles from './Tables.module.css';

/** The sheets at the moment on show. */
export function useSheets(): Sheet[] {
  const { game, moment, snapshot } = useViewpoint();
  const earnings = snapshot.history.earnings.filter((earning) => earning.moment <= moment);
  return sheetsOf(game, earnings, useWords());
}

export function Spreadsheet() {
  const t = useTranslations('lookup');
  const sheets = useSheets();
  return (
    <>
      {sheets.map((sheet) => sheet.rows.length > 0 && <SortedSheet key={sheet.heading} sheet={sheet} />)}
      <p className={styles.key}>{t('sheetKey')}</p>
    </>
  );
}

function Content({ cell: { text, strong, companies } }: { cell: SheetCell }) {
  if (!companies) return strong ? <strong>{text}</strong> : text;
  return (
    <div className={styles.companies}>
      {companies.map((id) => (
        <CompanyBadge key={id} id={id} size={20} />
      ))}
    </div>
  );
}

/** A heading sorts by its column, the largest figure first; then the other way; then not at all. */
function SortedSheet({ sheet: { heading, columns, rows } }: { sheet: Sheet }) {
  const [sorting, sort] = useState<Sorting>();
  const press = (column: number) => {
    const [first, second] =
      column === 0 ? (['ascending', 'descending'] as const) : (['descending', 'ascending'] as const);
    if (sorting?.column !== column) sort({ column, direction: first });
    else sort(sorting.direction === first ? { column, direction: second } : undefined);
  };
  return (
    <div className={styles.titled}>
      <h2>{heading}</h2>
      <div className={styles.frame}>
        <table className={classes(styles.table, styles.sheet)} aria-label={heading}>
          <thead>
            <tr>
              {columns.map((name, column) => {
                const direction = sorting?.column === column ? sorting.direction : undefined;
                return (
                  <th key={column} scope="col" aria-sort={direction}>
                    <button type="button" onClick={() => press(column)}>
                      {name}
                      {direction && <Icon name={direction === 'ascending' ? 'up' : 'down'} size={12} />}
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {(sorting ? sortRows(rows, sorting) : rows).map(({ party, cells: [name, ...cells] }) => (
              <tr key={party} {...(!isPlayer(party) && about({ corporation: party }))}>
                <th scope="row">
                  {isPlayer(party) ? (
                    <PlayerName player={party} />
                  ) : (
                    <div className={styles.name}>
                      <Marker id={party} size={22} />
                      <span aria-hidden>{name?.text}</span>
                    </div>
                  )}
                </th>
                {cells.map((cell, column) => (
                  <td key={column}>
                    <Content cell={cell} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
