import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import {
  certificateLimit,
  certificates,
  charterOf,
  companiesOf,
  freeCash,
  isPlayer,
  marketOrder,
  must,
  sharesOf,
  worth,
} from '../../../engine/index.ts';
import type { Corporation, Game, PlayerId } from '../../../engine/index.ts';
import { classes } from '../../ui/classes.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import { outlookOf } from '../outlook.ts';
import { CompanyBadge, Marker, TrainBadge } from './Badges.tsx';
import { LastRun } from './LastRun.tsx';
import styles from './Tables.module.css';

/** The majors that have a price or a shareholder: those that operate first, in their order. */
function majorsInPlay(game: Game): Corporation[] {
  const unfloated = game.corporations.filter(({ floated, shares }) => !floated && shares.some((held) => held > 0));
  return [...marketOrder(game), ...unfloated].filter(({ kind }) => kind === 'major');
}

/** Who holds what: a row for each major, a column for each player. */
export function ShareTable() {
  const t = useTranslations('cards');
  const { party, money, source } = useWords();
  const game = useGame();
  const { decision } = useDesk();
  const minors = marketOrder(game).filter(({ kind }) => kind === 'minor');
  const outlook = outlookOf(game);
  const unsold = source('ipo');
  const column = (player: PlayerId) => classes(styles.player, player === decision?.awaited && styles.awaited);
  const total = (heading: string, cell: (player: PlayerId) => ReactNode) => (
    <tr>
      <th scope="row" colSpan={4}>
        {heading}
      </th>
      {game.order.map((player) => (
        <td key={player} className={column(player)}>
          {cell(player)}
        </td>
      ))}
      <td colSpan={3} className={styles.wide} />
    </tr>
  );
  return (
    <div className={styles.frame} role="group" aria-label={t('shares')} tabIndex={0}>
      <table className={classes(styles.table, styles.shares)}>
        <thead>
          <tr>
            <th scope="col">{t('shares')}</th>
            <th scope="col">{t('price')}</th>
            <th scope="col">{t(unsold)}</th>
            <th scope="col">{t('pool')}</th>
            {game.order.map((player) => (
              <th key={player} scope="col" className={column(player)} title={party(player)}>
                {party(player)}
              </th>
            ))}
            <th scope="col" className={styles.wide}>
              {t('cash')}
            </th>
            <th scope="col" className={styles.wide}>
              {t('trains')}
            </th>
            <th scope="col" className={styles.wide}>
              {t('lastRun.heading')}
            </th>
          </tr>
        </thead>
        <tbody>
          {majorsInPlay(game).map((corporation) => (
            <MajorRow key={corporation.id} corporation={corporation} column={column} />
          ))}
        </tbody>
        <tfoot>
          {minors.length > 0 &&
            total(t('minors'), (player) => (
              <div className={styles.badges}>
                {minors.map(({ id, president }) => president === player && <Marker key={id} id={id} size={22} />)}
              </div>
            ))}
          {game.companies.some(({ owner }) => isPlayer(owner)) &&
            total(t('privates'), (player) => (
              <div className={styles.badges}>
                {companiesOf(game, player).map(({ id }) => (
                  <CompanyBadge key={id} id={id} size={22} />
                ))}
              </div>
            ))}
          {game.players.some(({ debt }) => debt > 0) &&
            total(t('debt'), (player) => money(must(game.players[player]).debt))}
          {total(t('cash'), (player) => money(must(game.players[player]).cash))}
          {game.bids.length > 0 && total(t('freeCash'), (player) => money(freeCash(game, player)))}
          {outlook && total(t('tokens'), (player) => outlook.tokensLeft[player])}
          {total(t('certificates'), (player) =>
            t('outOf', { count: certificates(game, player), limit: certificateLimit(game) }),
          )}
          {total(t('worth'), (player) => money(worth(game, player)))}
        </tfoot>
      </table>
    </div>
  );
}

function MajorRow({ corporation, column }: { corporation: Corporation; column: (player: PlayerId) => string }) {
  const t = useTranslations();
  const { money, source } = useWords();
  const game = useGame();
  const { id, cell, par, ipo, pool, president, floated, cash, trains } = corporation;
  const percent = (shares: number, key: 'common.percent' | 'cards.presidentOf' = 'common.percent') =>
    shares > 0 && t(key, { percent: (100 * shares) / charterOf(game, id).shares });
  const cards = game.companies.filter(({ shares }) => shares.includes(id));
  const sales = game.round.kind === 'stock' ? game.round.sales.filter((sale) => sale.corporation === id) : [];
  return (
    <tr>
      <th scope="row" title={charterOf(game, id).name}>
        <div className={styles.name}>
          <Marker id={id} size={24} />
          <span aria-hidden="true">{id}</span>
        </div>
      </th>
      <td>
        <strong>{cell ? money(cell.price) : t('common.none')}</strong>
      </td>
      <td>
        {percent(ipo)} {ipo > 0 && par !== null && source('ipo') === 'ipo' && <small>{t('cards.at', { par })}</small>}
      </td>
      <td>{percent(pool)}</td>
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
      <td className={styles.wide}>
        {(floated || cash > 0) && money(cash)} {!floated && <small>{t('cards.notFloated')}</small>}
      </td>
      <td className={styles.wide}>
        <div className={styles.badges}>
          {trains.map((train) => (
            <TrainBadge key={train.id} name={train.name} />
          ))}
        </div>
      </td>
      <td className={styles.wide}>
        <LastRun id={id} />
      </td>
    </tr>
  );
}
