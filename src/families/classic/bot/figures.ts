import { cellAfter, countsTowardsLimit, mayHoldAll, must, stationCost, titleOf } from '../../../engine/index.ts';
import type { Cell, Market } from '../../../engine/index.ts';
import { UNLIMITED } from '../../../bots/track/earnings.ts';
import { runsLeft, type Accounts, type Investor, type Railway } from '../../../bots/value/accounts.ts';

// The family's own inputs of the net.

const MOST_DIVIDENDS = 10;

/** Where a price can go from a cell. The rows are uneven, so one step says little of the next. */
interface Outlook {
  /** The rise, by the number of dividends. */
  readonly climb: readonly number[];
  readonly withheld: number;
  readonly threeSold: number;
}

const outlooks = new WeakMap<Market, (Outlook | null)[][]>();

function outlookFrom(market: Market, cell: Cell): Outlook {
  return {
    climb: Array.from({ length: MOST_DIVIDENDS + 2 }, (_, n) => cellAfter(market, cell, 'right', n).price - cell.price),
    withheld: cell.price - cellAfter(market, cell, 'left').price,
    threeSold: cell.price - cellAfter(market, cell, 'down', 3).price,
  };
}

function outlookOf({ game }: Accounts, { corporation: { cell } }: Railway): Outlook | undefined {
  const { market } = titleOf(game);
  let rows = outlooks.get(market);
  if (!rows) outlooks.set(market, (rows = market.rows.map((row) => row.map((at) => at && outlookFrom(market, at)))));
  return cell ? must(rows[cell.row]?.[cell.column]) : undefined;
}

/** What a share gains if the corporation pays out to the end. */
function climbOf(accounts: Accounts, railway: Railway): number {
  const climb = outlookOf(accounts, railway)?.climb ?? [];
  const runs = Math.min(MOST_DIVIDENDS, runsLeft(accounts.calendar, railway));
  const [whole, part] = [Math.floor(runs), runs % 1];
  return (1 - part) * (climb[whole] ?? 0) + part * (climb[whole + 1] ?? 0);
}

export function railwayFigures(accounts: Accounts, railway: Railway): number[] {
  const { corporation, profile } = railway;
  const { cash, stations, floated } = corporation;
  const outlook = outlookOf(accounts, railway);
  const runs = Math.min(8, runsLeft(accounts.calendar, railway));
  const lacking = floated ? Math.max(0, profile.terrain - cash) : 0;
  return [
    climbOf(accounts, railway) / 80,
    (outlook?.withheld ?? 0) / 10,
    (outlook?.threeSold ?? 0) / 25,
    Number(mayHoldAll(corporation)),
    lacking / 100,
    lacking > 0 ? ((profile.soon(6, 0) - profile.now(6, 0)) * runs) / 300 : 0,
    stations > 0 && cash >= stationCost(accounts.game, corporation) ? runs / 8 : 0,
    profile.now(UNLIMITED, 0) / 350,
  ];
}

export function investorFigures(accounts: Accounts, { id, certificates }: Investor): number[] {
  let [climb, uncounted] = [0, 0];
  for (const railway of accounts.railways) {
    const shares = railway.corporation.shares[id] ?? 0;
    if (shares === 0) continue;
    if (railway.run > 0) climb += shares * climbOf(accounts, railway);
    if (!countsTowardsLimit(railway.corporation)) uncounted += shares;
  }
  // These must be sold once their prices have risen.
  const excess = Math.max(0, certificates + uncounted - accounts.certificateLimit);
  return [climb / 800, uncounted / 6, excess / 4];
}
