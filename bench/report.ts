/** One figure, with what it is held against. Times and rates in targets are already carried to this machine. */
export interface Row {
  work: string;
  value: number;
  unit: string;
  /** The same work on 18xx.games. */
  baseline?: number;
  atMost?: number;
  atLeast?: number;
}

export function verdictOf({ value, atMost, atLeast }: Row): 'pass' | 'miss' | undefined {
  if (atMost === undefined && atLeast === undefined) return undefined;
  return value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity) ? 'pass' : 'miss';
}

export const ratioOf = ({ value, baseline }: Row) => baseline && baseline / value;

const figure = (number: number, unit: string) =>
  `${number.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`.trim();

function targetOf({ atMost, atLeast, unit }: Row) {
  if (atMost !== undefined) return `≤ ${figure(atMost, unit)}`;
  return atLeast === undefined ? '' : `≥ ${figure(atLeast, unit)}`;
}

/** As Markdown, so that it can go into the docs as it is. */
export function formatTable(rows: Row[]): string {
  const headings = ['work', 'Binario', '18xx.games', 'faster by', 'target', 'result'];
  const cells = [
    headings,
    ...rows.map((row) => [
      row.work,
      figure(row.value, row.unit),
      row.baseline ? figure(row.baseline, row.unit) : '',
      row.baseline ? figure(row.baseline / row.value, '×') : '',
      targetOf(row),
      verdictOf(row) ?? '',
    ]),
  ];
  const widths = headings.map((_, column) => Math.max(...cells.map((line) => line[column]?.length ?? 0)));
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column === 0 ? '-' : ':'));
  const pad = (cell: string, column: number) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return cells
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.map(pad).join(' | ')} |`)
    .join('\n');
}
