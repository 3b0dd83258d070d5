import { stringify } from 'csv-stringify/browser/esm/sync';

/** Text is written as text, a number as a number, and nothing as an empty cell. */
export type CsvCell = string | number | null | undefined;

/** A spreadsheet may skip blanks before a formula, which the library does not allow for. */
const disarmed = (text: string): string => (/^\s+[=+\-@]/.test(text.normalize('NFKC')) ? `'${text}` : text);

/** A table for a spreadsheet, in which no text is a formula. The byte-order mark tells Excel that it is UTF-8. */
export const formatCsv = (rows: readonly (readonly CsvCell[])[]): string =>
  stringify(
    rows.map((row) => [...row]),
    { bom: true, record_delimiter: 'windows', quoted_string: true, escape_formulas: true, cast: { string: disarmed } },
  );
