import { must } from '../must.ts';
import type { Added } from '../title/vocabulary.ts';

/** Yellow shares are outside the certificate limit; orange ones may also pass the holding limit; brown sell in bulk. */
export type Zone = 'yellow' | 'orange' | 'brown';

export interface Cell {
  readonly row: number;
  readonly column: number;
  readonly price: number;
  readonly zone: Zone | null;
  /** The corporations that may start here: any, or those of one lesser kind. */
  readonly par: 'any' | Added<'corporations'> | null;
  readonly endsGame: boolean;
}

export interface Market {
  /** Rows differ in length, and may begin with gaps. */
  readonly rows: readonly (readonly (Cell | null)[])[];
  /** The cells on which a major may start, cheapest first. */
  readonly pars: readonly Cell[];
  /** Those, and the cells for a lesser kind alone. */
  readonly allPars: readonly Cell[];
  /** A marker with no cell above it rises along the diagonal instead: down and right, to the same price. */
  readonly risesAside?: true;
}

export type Direction = 'left' | 'right' | 'up' | 'down';

const ZONES: Readonly<Record<string, Zone>> = { y: 'yellow', o: 'orange', b: 'brown' };

/**
 * Each cell is its price and perhaps a letter: a zone (y, o, b), a par (p) or the end (e). `-` is a gap.
 * `pars` gives other letters for par cells.
 */
export function parseMarket(lines: readonly string[], pars: Readonly<Record<string, Cell['par']>> = {}): Market {
  const rows = lines.map((line, row) =>
    line
      .trim()
      .split(/\s+/)
      .map((text, column): Cell | null => {
        if (text === '-') return null;
        const mark = text.slice(-1);
        const price = Number.parseInt(text);
        return {
          row,
          column,
          price,
          zone: ZONES[mark] ?? null,
          par: mark === 'p' ? 'any' : (pars[mark] ?? null),
          endsGame: mark === 'e',
        };
      }),
  );
  const allPars = rows
    .flat()
    .flatMap((cell) => (cell?.par ? [cell] : []))
    .sort((a, b) => a.price - b.price);
  return { rows, allPars, pars: allPars.filter((cell) => cell.par === 'any') };
}

/** C7.2: where one step takes a marker. */
function step({ rows, risesAside }: Market, cell: Cell, direction: Direction): Cell {
  const at = (down: number, right: number) => rows[cell.row + down]?.[cell.column + right];
  const single = rows.length === 1;
  switch (direction) {
    case 'right':
      return at(0, 1) ?? at(-1, 0) ?? cell;
    case 'left':
      return at(0, -1) ?? at(1, 0) ?? cell;
    case 'up':
      return (single ? at(0, 1) : at(-1, 0)) ?? (risesAside && at(1, 1)) ?? cell;
    case 'down':
      return (single ? at(0, -1) : at(1, 0)) ?? cell;
  }
}

export function cellAfter(market: Market, from: Cell, direction: Direction, steps = 1): Cell {
  let cell = from;
  for (let taken = 0; taken < steps; taken++) cell = step(market, cell, direction);
  return cell;
}

/** The par cell of a price that is known to be one. */
export const parCell = (market: Market, price: number): Cell =>
  must(
    market.allPars.find((cell) => cell.price === price),
    'a par cell',
  );
