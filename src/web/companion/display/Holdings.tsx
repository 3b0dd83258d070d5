import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { awaitedPlayer, certificateLimit, certificates, companiesOf, leadingBid } from '../../../engine/index.ts';
import { cashOf, owedBy, sharesOf, worth, type Corporation, type PlayerId } from '../../../engine/index.ts';
import { useGame, useWords } from '../../table/context.ts';
import { CompanyBadge, Marker, TrainBadge } from '../../table/views/Badges.tsx';
import { corporationsInPlay } from '../../table/views/holdings.ts';
import { LastRun } from '../../table/views/LastRun.tsx';
import styles from './Display.module.css';

const trainsOf = ({ trains }: Corporation) => trains.map(({ id, name }) => <TrainBadge key={id} name={name} />);

/** A column for each player, and a row for each major. Lesser corporations stand under their presidents. */
export function Holdings() {
  const t = useTranslations('cards');
  const own = useTranslations('companion');
  const { money, party, source } = useWords();
  const game = useGame();
  const all = corporationsInPlay(game);
  const majors = all.filter(({ kind }) => kind === 'major');
  const awaited = game.ending ? undefined : awaitedPlayer(game);
  const operating = game.round.kind === 'operating' && !game.ending ? game.round.order[game.round.index] : undefined;
  const heads =
    majors.length > 0 ? [t(source('ipo')), t('pool'), t('price'), t('cash'), t('trains'), t('lastRun.heading')] : [];
  const leading = game.bids.filter((bid) => leadingBid(game, bid.company) === bid);
  const cells = (show: (player: PlayerId) => ReactNode) =>
    game.order.map((player) => (
      <td key={player} data-awaited={player === awaited}>
        {show(player)}
      </td>
    ));
  const row = (name: string, show: (player: PlayerId) => ReactNode) => (
    <tr>
      <th scope="row">{name}</th>
      {cells(show)}
    </tr>
  );
  const owned = (player: PlayerId) => (
    <div className={styles.owned}>
      {all
        .filter(({ kind, president }) => kind !== 'major' && president === player)
        .map((corporation) => (
          <span key={corporation.id}>
            <Marker id={corporation.id} size={32} />
            {trainsOf(corporation)}
            {money(corporation.cash)}
          </span>
        ))}
      {companiesOf(game, player).map(({ id }) => (
        <CompanyBadge key={id} id={id} />
      ))}
    </div>
  );
  const bids = (player: PlayerId) => (
    <div className={styles.owned}>
      {leading
        .filter((bid) => bid.player === player)
        .map(({ company, price }) => (
          <span key={company}>
            <CompanyBadge id={company} />
            {money(price)}
          </span>
        ))}
    </div>
  );
  return (
    <table className={styles.holdings} aria-label={t('shares')}>
      <thead>
        <tr>
          <td />
          {game.order.map((player) => (
            <th key={player} scope="col" className={styles.player} data-awaited={player === awaited}>
              <span>{party(player)}</span>
            </th>
          ))}
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {majors.map((major) => (
          <tr key={major.id} aria-current={major.id === operating ? 'step' : undefined}>
            <th scope="row">
              <Marker id={major.id} size={44} />
            </th>
            {cells((player) =>
              major.president === player ? <b>★{sharesOf(major, player)}</b> : sharesOf(major, player) || '',
            )}
            <td>{major.ipo || ''}</td>
            <td>{major.pool || ''}</td>
            <td>
              <b>{major.cell && money(major.cell.price)}</b>
            </td>
            <td>{money(major.cash)}</td>
            <td className={styles.trains}>{trainsOf(major)}</td>
            <td className={styles.last}>{major.floated ? <LastRun id={major.id} /> : t('notFloated')}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        {row(t('cash'), (player) => (
          <b>{money(cashOf(game, player))}</b>
        ))}
        {game.order.some((player) => owedBy(game, player) > 0) &&
          row(t('owed'), (player) => money(owedBy(game, player)))}
        {row(t('worth'), (player) => money(worth(game, player)))}
        {row(t('certificates'), (player) =>
          t('outOf', { count: certificates(game, player), limit: certificateLimit(game) }),
        )}
        {(all.length > majors.length || game.companies.length > 0) && row(own('owned'), owned)}
        {leading.length > 0 && row(own('leadingBids'), bids)}
      </tfoot>
    </table>
  );
}
