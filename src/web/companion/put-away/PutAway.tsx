import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { bidsOn, cashOf, companiesOf, owedBy, phaseOf, priorityOf, sharesOf } from '../../../engine/index.ts';
import { titleOf, trainsLeft, type Company, type Corporation, type Party } from '../../../engine/index.ts';
import { titleName } from '../../../i18n/listings.ts';
import { roundNameOf } from '../../../i18n/words.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { MarketView } from '../../market/index.ts';
import { useGame, useSnapshot, useViewpoint, useWords } from '../../table/context.ts';
import { Marker } from '../../table/views/Badges.tsx';
import { corporationsInPlay } from '../../table/views/holdings.ts';
import { useFinale } from '../../table/views/TheEnd.tsx';
import shared from '../companion.module.css';
import { useScreenLink } from '../screens.ts';
import styles from './PutAway.module.css';

/** A fact with nothing to say is left out. */
type Fact = readonly [name: string, value: string | false | undefined];

function Pile({ heading, facts }: { heading: ReactNode; facts: readonly Fact[] }) {
  return (
    <li className={styles.pile}>
      <h3>{heading}</h3>
      <dl>
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </li>
  );
}

/** Where every marker, card and coin goes when a game comes out of its box again. */
export default function PutAway({ notice }: { notice: ReactNode }) {
  const t = useTranslations();
  const game = useGame();
  const linkTo = useScreenLink();
  return (
    <main className={styles.sheet}>
      <div className={`${shared.line} ${styles.controls}`}>
        <LinkButton to={linkTo()}>{t('companion.toTable')}</LinkButton>
        <Button onClick={() => print()}>{t('companion.putAway.print')}</Button>
        {notice}
      </div>
      <h1>{t('companion.putAway.heading', { title: titleName(t, game.setup.title) })}</h1>
      <p className={shared.note}>{t('companion.putAway.map')}</p>
      <h2>{t('table.thisGame')}</h2>
      <ul className={styles.piles}>
        <Play />
        <Bank />
      </ul>
      <h2>{t('board.market.label')}</h2>
      <MarketView game={game} compact />
      <Markers />
      <h2>{t('cards.corporations')}</h2>
      <ul className={styles.piles}>
        {corporationsInPlay(game).map((corporation) => (
          <Charter key={corporation.id} corporation={corporation} />
        ))}
      </ul>
      <h2>{t('companion.putAway.players')}</h2>
      <ul className={styles.piles}>
        {game.order.map((player) => (
          <Hand key={player} player={player} />
        ))}
      </ul>
    </main>
  );
}

function Play() {
  const t = useTranslations();
  const { party, list } = useWords();
  const { game, live } = useViewpoint();
  const { decision } = useSnapshot().history;
  const { round } = game;
  const named = roundNameOf(game);
  const name = t(`common.round.${named.round}`, named);
  const turn = live && decision && { actor: party(decision.actor), step: t(`steps.${decision.step}.name`) };
  return (
    <Pile
      heading={round.kind === 'operating' ? t('table.roundOfSet', { round: name, of: round.of }) : name}
      facts={[
        [t('table.phase'), phaseOf(game).name],
        [t('companion.putAway.turn'), turn && t('table.backToPlay', turn)],
        [t('table.operatingOrder'), round.kind === 'operating' && list(round.order.map(party))],
        [t('table.priority'), party(priorityOf(game))],
        [t('lookup.end.heading'), useFinale()],
      ]}
    />
  );
}

function Bank() {
  const t = useTranslations();
  const { party, company, list, money } = useWords();
  const game = useGame();
  const piles = titleOf(game).depot.flatMap(({ sides }, pile) => {
    const left = trainsLeft(game, pile);
    const train = sides.map(({ name }) => name).join('/');
    return left === 0 ? [] : t('companion.putAway.cards', { train, left: Number.isFinite(left) ? left : 0 });
  });
  const lots = game.lots.map((id) => {
    const bids = bidsOn(game, id).map(({ player, price }) => `${party(player)} ${money(price)}`);
    return bids.length > 0 ? `${company(id)} (${list(bids)})` : company(id);
  });
  return (
    <Pile
      heading={t('table.bank')}
      facts={[
        [t('cards.cash'), money(game.bank)],
        [t('cards.trains'), list(piles)],
        [t('cards.depot.pool'), list(game.discarded.map(({ name }) => name))],
        [t('companion.putAway.lots'), list(lots)],
      ]}
    />
  );
}

function Markers() {
  const t = useTranslations('companion.putAway');
  const { party, list } = useWords();
  const game = useGame();
  const listed = game.corporations.toSorted((a, b) => a.arrival - b.arrival);
  const { rows } = titleOf(game).market;
  return (
    <ul>
      {rows.flat().map((cell) => {
        if (!cell) return null;
        const { row, column, price } = cell;
        const here = listed.filter((each) => each.cell?.row === row && each.cell.column === column);
        if (here.length === 0) return null;
        return (
          <li key={[row, column].join()}>
            <b>{t(rows.length > 1 ? 'cellOfGrid' : 'cell', { price, row: row + 1, column: column + 1 })}</b>{' '}
            {t('stack', { count: here.length, corporations: list(here.map(({ id }) => party(id))) })}
          </li>
        );
      })}
    </ul>
  );
}

function usePrivates(owner: Party): Fact {
  const t = useTranslations('cards');
  const { company, list } = useWords();
  const described = ({ id, cash, shares }: Company) => {
    const on = [
      cash > 0 && t('onCard', { amount: cash }),
      shares.length > 0 && t('sharesOnCard', { corporations: list(shares) }),
    ];
    return on.some(Boolean) ? `${company(id)} (${on.filter(Boolean).join('; ')})` : company(id);
  };
  return [t('privates'), list(companiesOf(useGame(), owner).map(described))];
}

function Charter({ corporation }: { corporation: Corporation }) {
  const t = useTranslations();
  const { party, list, money, source } = useWords();
  const { lastDividend } = useViewpoint();
  const { id, president, cash, trains, ipo, pool, par, floated } = corporation;
  const last = lastDividend(id);
  const shares = (count: number) => count > 0 && t('companion.putAway.shares', { count });
  return (
    <Pile
      heading={
        <>
          <Marker id={id} size={28} /> {party(id)} {!floated && <small>{t('cards.notFloated')}</small>}
        </>
      }
      facts={[
        [t('companion.putAway.president'), president !== null && party(president)],
        [t('cards.cash'), money(cash)],
        [t('cards.trains'), list(trains.map(({ name }) => name)) || t('common.none')],
        [t('companion.putAway.par'), source('ipo') === 'ipo' && ipo > 0 && par !== null && money(par)],
        [t(`cards.${source('ipo')}`), shares(ipo)],
        [t('cards.pool'), shares(pool)],
        usePrivates(id),
        [t('cards.lastRun.heading'), last && money(last.revenue)],
      ]}
    />
  );
}

function Hand({ player }: { player: number }) {
  const t = useTranslations();
  const { party, list, money } = useWords();
  const game = useGame();
  const owed = owedBy(game, player);
  const holdings = corporationsInPlay(game)
    .filter((corporation) => sharesOf(corporation, player) > 0)
    .map((corporation) => {
      const { id, kind, president } = corporation;
      if (kind !== 'major') return party(id);
      return t(`companion.putAway.${president === player ? 'presidency' : 'holding'}`, {
        corporation: id,
        count: sharesOf(corporation, player),
      });
    });
  return (
    <Pile
      heading={party(player)}
      facts={[
        [t('cards.cash'), money(cashOf(game, player))],
        [t('cards.owed'), owed > 0 && money(owed)],
        [t('cards.shares'), list(holdings)],
        usePrivates(player),
      ]}
    />
  );
}
