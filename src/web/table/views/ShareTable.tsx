import type { CSSProperties, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import {
  awaitedPlayer,
  certificateLimit,
  certificates,
  charterOf,
  companiesOf,
  freeCash,
  isPlayer,
  marketOrder,
  must,
  owedBy,
  sharesOf,
  worth,
} from '../../../engine/index.ts';
import type { Corporation, PlayerId } from '../../../engine/index.ts';
import { classes } from '../../../ui/classes.ts';
import { about } from '../../../ui/pointing.ts';
import { useGame, useWords } from '../context.ts';
import { tableRoomOf } from '../../titles/room.ts';
import { CompanyBadge, Marker, PlayerName, TrainBadge } from './Badges.tsx';
import { corporationsInPlay, percentOf } from './holdings.ts';
import { LastRun } from './LastRun.tsx';
import styles from './Tables.module.css';

/** Who holds what: a column for each player, with his means first and then a row for each major. */
export function ShareTable() {
  const t = useTranslations('cards');
  const words = useWords();
  const { money, source } = words;
  const game = useGame();
  const awaited = game.ending ? undefined : awaitedPlayer(game);
  const majors = corporationsInPlay(game).filter(({ kind }) => kind === 'major');
  const others = marketOrder(game).filter(({ kind }) => kind !== 'major');
  const allowance = tableRoomOf(game).allowance?.(game, words);
  const limit = certificateLimit(game);
  const column = (player: PlayerId) => classes(styles.player, player === awaited && styles.awaited);
  const headings =
    majors.length > 0 ? [t('price'), t(source('ipo')), t('pool'), t('cash'), t('trains'), t('lastRun.heading')] : [];
  const row = (heading: string, cell: (player: PlayerId) => ReactNode, more?: ReactNode) => (
    <tr>
      <th scope="row">{heading}</th>
      {game.order.map((player) => (
        <td key={player} className={column(player)}>
          {cell(player)}
        </td>
      ))}
      {more ?? (majors.length > 0 && <td colSpan={headings.length} />)}
    </tr>
  );
  const badges = (items: ReactNode) => <div className={styles.badges}>{items}</div>;
  return (
    <div
      className={styles.frame}
      role="group"
      aria-label={t('shares')}
      tabIndex={0}
      {...about({ part: 'holdings' }, { part: 'players' })}
    >
      <table
        className={classes(styles.table, styles.shares)}
        style={{ '--players': game.order.length } as CSSProperties}
      >
        <thead>
          <tr>
            <td />
            {game.order.map((player) => (
              <th
                key={player}
                scope="col"
                className={column(player)}
                aria-current={player === awaited ? 'step' : undefined}
              >
                <PlayerName player={player} />
              </th>
            ))}
            {headings.length > 0 && <td colSpan={headings.length} />}
          </tr>
        </thead>
        <tbody>
          {row(t('cash'), (player) => (
            <strong>{money(must(game.players[player]).cash)}</strong>
          ))}
          {game.bids.length > 0 && row(t('freeCash'), (player) => money(freeCash(game, player)))}
          {allowance && row(allowance.label, allowance.left)}
          {game.order.some((player) => owedBy(game, player) > 0) &&
            row(t('owed'), (player) => money(owedBy(game, player)))}
          {row(t('certificates'), (player) => t('outOf', { count: certificates(game, player), limit }))}
          {row(
            t('worth'),
            (player) => money(worth(game, player)),
            headings.map((heading) => (
              <th key={heading} scope="col" className={styles.ledger}>
                {heading}
              </th>
            )),
          )}
        </tbody>
        <tbody>
          {majors.map((corporation) => (
            <MajorRow key={corporation.id} corporation={corporation} column={column} />
          ))}
          {others.length > 0 &&
            row(t('otherCorporations'), (player) =>
              badges(others.map(({ id, president }) => president === player && <Marker key={id} id={id} size={20} />)),
            )}
          {game.companies.some(({ owner }) => isPlayer(owner)) &&
            row(t('privates'), (player) =>
              badges(companiesOf(game, player).map(({ id }) => <CompanyBadge key={id} id={id} size={20} />)),
            )}
        </tbody>
      </table>
    </div>
  );
}

function MajorRow({ corporation, column }: { corporation: Corporation; column: (player: PlayerId) => string }) {
  const t = useTranslations();
  const { money, source } = useWords();
  const game = useGame();
  const { id, cell, par, ipo, pool, president, floated, cash, trains } = corporation;
  const { name } = charterOf(game, id);
  const percent = (shares: number, key: 'common.percent' | 'cards.presidentOf' = 'common.percent') =>
    shares > 0 && t(key, { percent: percentOf(game, id, shares) });
  const cards = game.companies.filter(({ shares }) => shares.includes(id));
  const sales = game.round.kind === 'stock' ? game.round.sales.filter((sale) => sale.corporation === id) : [];
  return (
    <tr {...about({ corporation: id })}>
      <th scope="row" title={name}>
        <div className={styles.name}>
          <Marker id={id} size={18} />
          <span aria-hidden="true">{id}</span>
        </div>
      </th>
      {game.order.map((player) => (
        <td key={player} className={column(player)}>
          {player === president ? (
            <strong>{percent(sharesOf(corporation, player), 'cards.presidentOf')}</strong>
          ) : (
            percent(sharesOf(corporation, player))
          )}{' '}
          {cards.map(
            (card) =>
              card.owner === player && <small key={card.id}>{t('cards.onPrivate', { company: card.id })}</small>,
          )}
          {sales.some((sale) => sale.player === player) && (
            <small className={styles.sold} title={t('cards.sold')}>
              {t('cards.soldShort')}
            </small>
          )}
        </td>
      ))}
      <td>
        <strong>{cell ? money(cell.price) : t('common.none')}</strong>
      </td>
      <td>
        {percent(ipo)}{' '}
        {ipo > 0 && par !== null && par !== cell?.price && source('ipo') === 'ipo' && (
          <small>{t('cards.at', { par })}</small>
        )}
      </td>
      <td>{percent(pool)}</td>
      <td>{(floated || cash > 0) && money(cash)}</td>
      {floated ? (
        <>
          <td>
            <div className={styles.trains}>
              {trains.map((train) => (
                <TrainBadge key={train.id} name={train.name} />
              ))}
            </div>
          </td>
          <td>
            <LastRun id={id} />
          </td>
        </>
      ) : (
        <td colSpan={2}>
          <small>{t('cards.notFloated')}</small>
        </td>
      )}
    </tr>
  );
}
