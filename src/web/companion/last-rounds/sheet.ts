import * as z from 'zod/mini';
import {
  REVENUE_STEP,
  type Cell,
  type Charter,
  type CorporationId,
  type Tally,
  type Title,
} from '../../../engine/index.ts';

// What has been typed, as it was typed.

const playerRow = z.object({
  name: z.string(),
  cash: z.string(),
  income: z.string(),
  privates: z.string(),
  owed: z.string(),
});

const corporationRow = z.object({
  shares: z.array(z.string()),
  price: z.string(),
  /** Of the market, where several have that price. */
  row: z.nullable(z.number()),
  revenue: z.string(),
  dividend: z.enum(['payout', 'half', 'withhold', 'unfloated']),
  pool: z.string(),
  income: z.string(),
});

const sheetSchema = z.object({
  seats: z.number(),
  /** Those beyond the seats are kept, in case the number was changed by mistake. */
  players: z.array(playerRow),
  corporations: z.record(z.string(), corporationRow),
  rounds: z.number(),
  untilBank: z.boolean(),
  bank: z.string(),
  roundsPerSet: z.number(),
});

export type Sheet = z.infer<typeof sheetSchema>;
export type PlayerRow = z.infer<typeof playerRow>;
export type CorporationRow = z.infer<typeof corporationRow>;

const USUAL_SEATS = 4;

const BLANK_ROW: CorporationRow = {
  shares: [],
  price: '',
  row: null,
  revenue: '',
  dividend: 'payout',
  pool: '',
  income: '',
};

export const setLengthsOf = ({ phases }: Title): number[] => [...new Set(phases.map((phase) => phase.operatingRounds))];

export function blankSheet(title: Title): Sheet {
  const most = Math.max(...title.seatings.map(({ players }) => players));
  const rounds = Math.max(...setLengthsOf(title));
  return {
    seats: Math.min(most, USUAL_SEATS),
    players: Array.from({ length: most }, () => ({ name: '', cash: '', income: '', privates: '', owed: '' })),
    corporations: {},
    rounds,
    untilBank: false,
    bank: '',
    roundsPerSet: rounds,
  };
}

export function parseSheet(title: Title, text: string | undefined): Sheet {
  try {
    return sheetSchema.parse(JSON.parse(text ?? ''));
  } catch {
    return blankSheet(title);
  }
}

export const rowOf = (sheet: Sheet, id: CorporationId): CorporationRow => sheet.corporations[id] ?? BLANK_ROW;

export const seatsOf = (sheet: Sheet): PlayerRow[] => sheet.players.slice(0, sheet.seats);

/** With none, the sheet only adds up. */
export const playsRounds = ({ rounds, untilBank }: Sheet): boolean => rounds > 0 || untilBank;

export const cellsAt = ({ market }: Title, price: string): Cell[] =>
  market.rows.flat().filter((cell): cell is Cell => cell?.price === Number(price));

export type Fault = 'missing' | 'amount' | 'price' | 'row' | 'tens' | 'shares';

export type Field =
  | { readonly of: 'bank'; readonly name: 'cash' }
  | { readonly of: number; readonly name: Exclude<keyof PlayerRow, 'name'> }
  | { readonly of: Charter; readonly name: Exclude<keyof CorporationRow, 'dividend'> };

export type Flaw = Field & { readonly fault: Fault };

/** The tally of a sheet, which holds only if there are no flaws. A corporation whose row is empty is not in the game. */
export function readSheet(title: Title, sheet: Sheet): { tally: Tally; flaws: Flaw[] } {
  const flaws: Flaw[] = [];
  const plays = playsRounds(sheet);

  function amount(field: Field, text: string, needed = false): number {
    if (/^\s*\d{1,7}\s*$/.test(text)) return Number(text);
    if (text.trim() !== '') flaws.push({ ...field, fault: 'amount' });
    else if (needed) flaws.push({ ...field, fault: 'missing' });
    return 0;
  }

  function cellOf(of: Charter, { price, row }: CorporationRow): Cell | undefined {
    const cells = cellsAt(title, price);
    const cell = plays && cells.length > 1 ? cells.find((each) => each.row === row) : cells[0];
    if (cells.length === 0) flaws.push({ of, name: 'price', fault: price.trim() === '' ? 'missing' : 'price' });
    else if (!cell) flaws.push({ of, name: 'row', fault: 'row' });
    return cell;
  }

  function corporationOf(of: Charter): Tally['corporations'] {
    const row = rowOf(sheet, of.id);
    const held = seatsOf(sheet).map((_, seat) => row.shares[seat] ?? '');
    if ([...held, row.price, row.revenue].every((text) => Number(text) === 0)) return [];
    const shares = held.map((text) => amount({ of, name: 'shares' }, text));
    const pool = sheet.untilBank ? amount({ of, name: 'pool' }, row.pool) : 0;
    const income = sheet.untilBank ? amount({ of, name: 'income' }, row.income) : 0;
    const total = shares.reduce((sum, each) => sum + each, pool);
    if (total > of.shares) flaws.push({ of, name: 'shares', fault: 'shares' });
    if (total === 0) flaws.push({ of, name: 'shares', fault: 'missing' });
    const cell = cellOf(of, row);
    const dividend = row.dividend === 'unfloated' ? null : row.dividend;
    const revenue = plays && dividend ? amount({ of, name: 'revenue' }, row.revenue, true) : 0;
    if (revenue % REVENUE_STEP !== 0) flaws.push({ of, name: 'revenue', fault: 'tens' });
    return cell ? [{ id: of.id, cell, shares, pool, revenue, dividend, income }] : [];
  }

  const { rounds, roundsPerSet } = sheet;
  const bank = sheet.untilBank ? { cash: amount({ of: 'bank', name: 'cash' }, sheet.bank, true), roundsPerSet } : null;
  const players = seatsOf(sheet).map((row, of) => ({
    cash: amount({ of, name: 'cash' }, row.cash, true),
    income: amount({ of, name: 'income' }, row.income),
    other: amount({ of, name: 'privates' }, row.privates) - amount({ of, name: 'owed' }, row.owed),
  }));
  return { tally: { rounds, bank, players, corporations: title.charters.flatMap(corporationOf) }, flaws };
}
