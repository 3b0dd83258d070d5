import { useTranslations } from 'use-intl';
import { charterOf, companiesOf, corporationOf, sharesOf, trainLimit } from '../../../engine/index.ts';
import type { Corporation, CorporationId } from '../../../engine/index.ts';
import { Tag } from '../../../ui/Card.tsx';
import { about } from '../../../ui/pointing.ts';
import { useGame, useWords } from '../context.ts';
import { tableRoomOf } from '../../titles/room.ts';
import { CompanyBadge, Marker, TrainBadge } from './Badges.tsx';
import styles from './Cards.module.css';
import { Fact, Facts } from './Facts.tsx';
import { percentOf } from './holdings.ts';
import { LastRun } from './LastRun.tsx';
import { Privates } from './Privates.tsx';

function Figures({ corporation }: { corporation: Corporation }) {
  const t = useTranslations();
  const words = useWords();
  const { money } = words;
  const game = useGame();
  const { kind, cash, cell, trains, stations } = corporation;
  return (
    <Facts>
      <Fact label={t('cards.cash')}>{money(cash)}</Fact>
      <Fact label={t('cards.price')}>{cell ? money(cell.price) : t('common.none')}</Fact>
      {kind === 'major' && (
        <Fact label={t('cards.stations')}>{tableRoomOf(game).stationsLeft?.(corporation, words) ?? stations}</Fact>
      )}
      <Fact label={t('cards.trainsOutOf', { limit: trainLimit(game, corporation) })}>
        {trains.length > 0 ? trains.map(({ id, name }) => <TrainBadge key={id} name={name} />) : t('common.none')}
      </Fact>
    </Facts>
  );
}

/** What the corporation on turn has to work with. */
export function Assets({ id }: { id: CorporationId }) {
  const game = useGame();
  const companies = companiesOf(game, id);
  return (
    <div className={styles.assets}>
      <Figures corporation={corporationOf(game, id)} />
      <div className={styles.badges} hidden={companies.length === 0}>
        {companies.map((company) => (
          <CompanyBadge key={company.id} id={company.id} />
        ))}
      </div>
    </div>
  );
}

export function CorporationCard({ corporation }: { corporation: Corporation }) {
  const t = useTranslations('cards');
  const { hex } = useWords();
  const game = useGame();
  const { id, cell, floated } = corporation;
  const charter = charterOf(game, id);
  const { name, color, home } = charter;
  const { CharterNotes } = tableRoomOf(game);
  return (
    <article
      className={styles.card}
      style={{ borderTopColor: corporation.kind === 'major' ? color : undefined }}
      aria-label={name}
      {...about({ corporation: id })}
    >
      <header>
        <Marker id={id} size={32} />
        <h3>{name}</h3>
        {cell && !floated && <Tag>{t('notFloated')}</Tag>}
      </header>
      {cell && <Figures corporation={corporation} />}
      <Holders corporation={corporation} />
      <Privates owner={id} />
      <footer>
        {corporation.turns > 0 && <span>{t.rich('lastRun.line', { run: () => <LastRun id={id} /> })}</span>}
        <span {...about({ hex: home.hex })}>{t('home', { hex: hex(home.hex) })}</span>
        {CharterNotes && <CharterNotes charter={charter} />}
      </footer>
    </article>
  );
}

function Holders({ corporation }: { corporation: Corporation }) {
  const t = useTranslations();
  const { party, source } = useWords();
  const game = useGame();
  const { id, president, ipo, pool, par } = corporation;
  const percent = (shares: number) => ({ percent: percentOf(game, id, shares) });
  const holders = game.order
    .filter((player) => sharesOf(corporation, player) > 0)
    .sort((a, b) => sharesOf(corporation, b) - sharesOf(corporation, a));
  const unsold = source('ipo');
  return (
    <ul className={styles.holdings} hidden={holders.length === 0}>
      {holders.map((player) => (
        <li key={player}>
          <span>{party(player)}</span>
          {t(player === president ? 'cards.presidentOf' : 'common.percent', percent(sharesOf(corporation, player)))}
        </li>
      ))}
      {game.companies.map(
        (company) =>
          company.shares.includes(id) && (
            <li key={company.id}>
              <span {...about({ company: company.id })}>{company.id}</span>
              {t('common.percent', percent(1))}
            </li>
          ),
      )}
      {ipo > 0 && (
        <li className={styles.unowned}>
          <span>{unsold === 'ipo' && par !== null ? t('cards.ipoAt', { par }) : t(`cards.${unsold}`)}</span>
          {t('common.percent', percent(ipo))}
        </li>
      )}
      {pool > 0 && (
        <li className={styles.unowned}>
          <span>{t('cards.pool')}</span>
          {t('common.percent', percent(pool))}
        </li>
      )}
    </ul>
  );
}
