import type { ReactNode } from 'react';
import styles from './parts.module.css';

export interface Column<Row> {
  readonly heading: ReactNode;
  readonly cell: (row: Row) => ReactNode;
  readonly isNumber?: true;
  readonly total?: ReactNode;
}

interface FiguresProps<Row> {
  readonly label: string;
  /** The first heads each row. */
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly current?: Row | undefined;
}

function Cells<Row>({ columns, of }: { columns: readonly Column<Row>[]; of: (column: Column<Row>) => ReactNode }) {
  return columns.map((column, index) =>
    index === 0 ? (
      <th key={index} scope="row">
        {of(column)}
      </th>
    ) : (
      <td key={index} className={column.isNumber && styles.number}>
        {of(column)}
      </td>
    ),
  );
}

/** A table, which scrolls sideways where a phone is too narrow for it. */
export function Figures<Row>({ label, columns, rows, current }: FiguresProps<Row>) {
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ heading, isNumber }, index) => (
              <th key={index} scope="col" className={isNumber && styles.number}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} aria-current={row === current || undefined}>
              <Cells columns={columns} of={({ cell }) => cell(row)} />
            </tr>
          ))}
        </tbody>
        {columns[0]?.total !== undefined && (
          <tfoot>
            <tr>
              <Cells columns={columns} of={({ total }) => total} />
            </tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}
