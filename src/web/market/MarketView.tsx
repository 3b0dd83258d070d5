import { memo, useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { cellAfter, charterOf, titleOf } from '../../engine/index.ts';
import type { Cell, Corporation, Game, Market } from '../../engine/index.ts';
import { lettersOn } from '../board/index.ts';
import { classes } from '../../ui/classes.ts';
import { about } from '../../ui/pointing.ts';
import css from './MarketView.module.css';

const SHADES = ['any', 'some', 'yellow', 'orange', 'brown', 'end'] as const;

/** A larger grid could be shown whole under the map only with cells too small to read. */
const MOST_ROWS_IN_DOCK = 12;

function shadeOf({ endsGame, par, zone }: Cell): (typeof SHADES)[number] | undefined {
  if (endsGame) return 'end';
  if (par === null) return zone ?? undefined;
  return par === 'any' ? par : 'some';
}

/** On a grid: whether a sale leaves a marker here, and whether a step along the row takes it up or down. */
function edgesOf(market: Market, cell: Cell) {
  if (market.rows.length === 1) return {};
  const rowAfter = (direction: 'left' | 'right' | 'down') => cellAfter(market, cell, direction).row - cell.row;
  return {
    'data-ledge': rowAfter('down') === 0 || undefined,
    'data-turn': rowAfter('right') < 0 ? 'up' : rowAfter('left') > 0 ? 'down' : undefined,
  };
}

const nowOperating = ({ round, ending }: Game) =>
  !ending && round.kind === 'operating' ? round.order[round.index] : undefined;

function Marker({
  game,
  corporation,
  price,
}: {
  readonly game: Game;
  readonly corporation: Corporation;
  readonly price: number;
}) {
  const t = useTranslations('board.market');
  const charter = charterOf(game, corporation.id);
  const { id, name, color } = charter;
  return (
    <li
      className={css.marker}
      style={{ '--color': color, '--text': lettersOn(charter) } as CSSProperties}
      title={t(corporation.floated ? 'marker' : 'waitingMarker', { name, price })}
      aria-current={id === nowOperating(game) || undefined}
      data-marker={id}
      {...about({ corporation: id })}
      data-small={corporation.kind !== 'major' || undefined}
      data-waiting={!corporation.floated || undefined}
    >
      {id}
    </li>
  );
}

/** Most cells are empty, and are never drawn again. */
const MarketCell = memo(function MarketCell({
  market,
  cell,
  children,
}: {
  market: Market;
  cell: Cell;
  children: ReactNode;
}) {
  const t = useTranslations('board.market.legend');
  const { row, column, price } = cell;
  const shade = shadeOf(cell);
  return (
    <div
      className={css.cell}
      style={market.rows.length > 1 ? { gridRow: row + 1, gridColumn: column + 1 } : undefined}
      data-price={price}
      data-shade={shade}
      title={shade && t(shade)}
      {...edgesOf(market, cell)}
    >
      {price}
      {children}
    </div>
  );
});

function Legend({ game }: { readonly game: Game }) {
  const { market } = titleOf(game);
  const t = useTranslations('board.market.legend');
  const used = new Set(market.rows.flat().map((cell) => cell && shadeOf(cell)));
  return (
    <ul className={css.legend}>
      {SHADES.filter((shade) => used.has(shade)).map((shade) => (
        <li key={shade}>
          <span className={css.cell} data-shade={shade} />
          {t(shade)}
        </li>
      ))}
      {market.rows.length > 1 && (
        <>
          <li>
            <span className={css.cell} data-ledge />
            {t('ledge')}
          </li>
          <li>
            <span className={css.cell} data-turn="up" />
            {t('turn')}
          </li>
        </>
      )}
      {nowOperating(game) !== undefined && (
        <li>
          <span className={css.marker} data-operating />
          {t('operating')}
        </li>
      )}
      {game.corporations.some(({ cell, floated }) => cell && !floated) && (
        <li>
          <span className={css.marker} data-waiting />
          {t('waiting')}
        </li>
      )}
      <li>{t('order')}</li>
    </ul>
  );
}

/** Before there is any marker, the cells on which one may start stand in. */
function centreOnMarkers(view: HTMLElement): void {
  const marked = view.querySelectorAll<HTMLElement>('[data-price]:has(li)');
  const cells = [...(marked.length > 0 ? marked : view.querySelectorAll<HTMLElement>('[data-shade="any"]'))];
  if (cells.length === 0) return;
  const middleOf = (edges: number[]) => (Math.min(...edges) + Math.max(...edges)) / 2;
  const x = middleOf(cells.flatMap(({ offsetLeft, offsetWidth }) => [offsetLeft, offsetLeft + offsetWidth]));
  const y = middleOf(cells.flatMap(({ offsetTop, offsetHeight }) => [offsetTop, offsetTop + offsetHeight]));
  view.scrollTo(x - view.clientWidth / 2, y - view.clientHeight / 2);
}

/** The stock market: a grid that scrolls sideways if it must or, where there is one row, that row wrapped. */
export function MarketView({ game, compact }: { readonly game: Game; readonly compact?: boolean }) {
  const t = useTranslations('board.market');
  const { market } = titleOf(game);
  const grid = market.rows.length > 1;
  const listed = game.corporations.filter(({ cell }) => cell).sort((a, b) => a.arrival - b.arrival);
  const scroller = useRef<HTMLDivElement>(null);

  const large = market.rows.length > MOST_ROWS_IN_DOCK;
  // A narrow screen opens on the markers, and the dock stays on those of a large market.
  const followed = compact && large && listed.map(({ cell }) => [cell?.row, cell?.column]).join();
  useEffect(() => {
    if (scroller.current) centreOnMarkers(scroller.current);
  }, [followed]);

  return (
    <div
      className={classes(css.market, compact && css.compact, compact && large && css.large)}
      {...about({ part: 'market' })}
    >
      <div
        ref={scroller}
        className={grid ? css.grid : css.row}
        role="group"
        aria-label={t('label')}
        tabIndex={grid || compact ? 0 : undefined}
      >
        {market.rows.flat().map((cell) => {
          if (!cell) return null;
          const { row, column, price } = cell;
          const here = listed.filter((each) => each.cell?.row === row && each.cell.column === column);
          return (
            <MarketCell key={[row, column].join()} market={market} cell={cell}>
              {here.length > 0 && (
                <ol>
                  {here.map((corporation) => (
                    <Marker key={corporation.id} game={game} corporation={corporation} price={price} />
                  ))}
                </ol>
              )}
            </MarketCell>
          );
        })}
      </div>
      {!compact && <Legend game={game} />}
    </div>
  );
}
