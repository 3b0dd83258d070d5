import {
  cashOf,
  certificateLimit,
  certificates,
  companiesOf,
  liquidity,
  marketOrder,
  owedBy,
  sharesOf,
  worth,
} from '../../../engine/index.ts';
import type { CompanyId, Corporation, CorporationId, Game, Party, PlayerId } from '../../../engine/index.ts';
import type { Words } from '../../../i18n/words.ts';
import type { Earning } from '../../../play/index.ts';
import { earningText } from './earning.ts';
import { corporationsInPlay, percentOf } from './holdings.ts';

export interface SheetCell {
  /** What it sorts by, and what a file holds. */
  readonly value: string | number | null;
  readonly text: string;
  readonly strong?: boolean;
  /** The privates that it lists. */
  readonly companies?: readonly CompanyId[];
}

export interface Sheet {
  readonly heading: string;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly party: Party; readonly cells: readonly SheetCell[] }[];
}

type Column<Row> = readonly [heading: string, cell: (row: Row) => SheetCell];

const BLANK: SheetCell = { value: null, text: '' };
const plain = (value: string | number): SheetCell => (value === '' ? BLANK : { value, text: String(value) });

function sheetOf<Row>(
  heading: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  partyOf: (row: Row) => Party,
): Sheet {
  return {
    heading,
    columns: columns.map(([name]) => name),
    rows: rows.map((row) => ({ party: partyOf(row), cells: columns.map(([, cell]) => cell(row)) })),
  };
}

function cellsIn(game: Game, words: Words) {
  return {
    money: (value: number | null | undefined): SheetCell =>
      typeof value === 'number' ? { value, text: words.money(value) } : BLANK,
    privates: (owner: Party): SheetCell => {
      const companies = companiesOf(game, owner).map(({ id }) => id);
      return { ...plain(companies.map((id) => words.company(id)).join(', ')), companies };
    },
    percent: (id: CorporationId, shares: number, strong = false): SheetCell => {
      const percent = percentOf(game, id, shares);
      return shares > 0
        ? { value: percent, strong, text: words.t(strong ? 'cards.presidentOf' : 'common.percent', { percent }) }
        : BLANK;
    },
  };
}

function playerSheet(game: Game, words: Words): Sheet {
  const { t } = words;
  const { money, privates } = cellsIn(game, words);
  const limit = certificateLimit(game);
  const owing: Column<PlayerId>[] = game.order.some((player) => owedBy(game, player) > 0)
    ? [[t('cards.owed'), (player) => money(owedBy(game, player))]]
    : [];
  const columns: Column<PlayerId>[] = [
    [t('lookup.player'), (player) => plain(words.party(player))],
    [t('cards.cash'), (player) => money(cashOf(game, player))],
    ...owing,
    [t('cards.worth'), (player) => money(worth(game, player))],
    [t('lookup.liquidity'), (player) => money(liquidity(game, player))],
    [
      t('cards.certificates'),
      (player) => {
        const count = certificates(game, player);
        return { value: count, text: t('cards.outOf', { count, limit }) };
      },
    ],
    [
      t('cards.shares'),
      (player) =>
        plain(game.corporations.reduce((sum, held) => sum + (held.kind === 'major' ? sharesOf(held, player) : 0), 0)),
    ],
    [t('cards.privates'), privates],
  ];
  return sheetOf(t('cards.players'), columns, game.order, (player) => player);
}

/** A column for each operating round so far, the latest first. */
function runColumns(earnings: readonly Earning[], { t }: Words): Column<Corporation>[] {
  return [...new Set(earnings.map(({ chapter }) => chapter))].reverse().map((chapter) => {
    const dividends = earnings.filter((earning) => earning.chapter === chapter).map(({ dividend }) => dividend);
    return [
      t('common.shortRound.operating', chapter.began),
      ({ id }) => {
        const dividend = dividends.find(({ corporation }) => corporation === id);
        return dividend ? { value: dividend.revenue, text: earningText(dividend, t) } : BLANK;
      },
    ];
  });
}

function corporationSheets(game: Game, earnings: readonly Earning[], words: Words): Sheet[] {
  const { t } = words;
  const { money, privates, percent } = cellsIn(game, words);
  const order = marketOrder(game);
  const name: Column<Corporation> = [t('lookup.corporation'), ({ id }) => plain(words.corporation(id))];
  const columns: Column<Corporation>[] = [
    name,
    [t('lookup.order'), (row) => (row.floated ? plain(order.indexOf(row) + 1) : BLANK)],
    ...game.order.map((player): Column<Corporation> => [
      words.party(player),
      (row) => percent(row.id, sharesOf(row, player), row.president === player),
    ]),
    [t(`cards.${words.source('ipo')}`), ({ id, ipo }) => percent(id, ipo)],
    [t('cards.pool'), ({ id, pool }) => percent(id, pool)],
    [t('lookup.par'), ({ par }) => money(par)],
    [t('cards.price'), ({ cell }) => money(cell?.price)],
    [t('cards.cash'), ({ cash }) => money(cash)],
    [t('cards.trains'), ({ trains }) => plain(trains.map(({ name }) => name).join(', '))],
    [t('cards.stationsLeft'), ({ stations }) => plain(stations)],
    [t('cards.privates'), ({ id }) => privates(id)],
  ];
  const earners = new Set(earnings.map(({ dividend }) => dividend.corporation));
  const byId = ({ id }: Corporation) => id;
  return [
    sheetOf(t('cards.corporations'), columns, corporationsInPlay(game), byId),
    sheetOf(
      t('lookup.runs'),
      [name, ...runColumns(earnings, words)],
      [...order, ...game.corporations.filter(({ closed }) => closed)].filter(({ id }) => earners.has(id)),
      byId,
    ),
  ];
}

/** The spreadsheet of a position: its players, its corporations, and what those had earned until then. */
export const sheetsOf = (game: Game, earnings: readonly Earning[], words: Words): Sheet[] => [
  playerSheet(game, words),
  ...corporationSheets(game, earnings, words),
];

export interface Sorting {
  readonly column: number;
  readonly direction: 'ascending' | 'descending';
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Blank cells go last, whichever the direction. */
export function sortRows(rows: Sheet['rows'], { column, direction }: Sorting): Sheet['rows'] {
  return rows.toSorted((one, other) => {
    const [a, b] = [one.cells[column]?.value ?? null, other.cells[column]?.value ?? null];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
    return direction === 'ascending' ? order : -order;
  });
}
