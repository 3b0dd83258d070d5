import { useTranslations } from 'use-intl';
import {
  cardsInPlay,
  copyGame,
  marketOrder,
  must,
  nextTrain,
  titleOf,
  trainsLeft,
  type CompanyId,
  type Game,
  type TrainPile,
} from '../../../engine/index.ts';
import { classes } from '../../../ui/classes.ts';
import { ColumnHeads } from '../../../ui/ColumnHeads.tsx';
import { about } from '../../../ui/pointing.ts';
import { useGame, useWords } from '../context.ts';
import { Marker, Swatch, TrainBadge } from './Badges.tsx';
import styles from './Tables.module.css';

export function Depot() {
  const t = useTranslations('cards.depot');
  const game = useGame();
  return (
    <div className={styles.frame} role="group" aria-label={t('heading')} tabIndex={0} {...about({ part: 'trains' })}>
      <table className={classes(styles.table, styles.plain)}>
        <caption>{t('heading')}</caption>
        <ColumnHeads headings={(['train', 'price', 'left', 'rusts', 'owners'] as const).map((column) => t(column))} />
        <tbody>
          {titleOf(game).depot.map((pile, index) => (
            <PileRows key={index} pile={pile} left={trainsLeft(game, index)} />
          ))}
        </tbody>
      </table>
      <p className={styles.note} hidden={game.discarded.length === 0}>
        {t('pool')}
        {game.discarded.map(({ id, name }) => (
          <TrainBadge key={id} name={name} />
        ))}
      </p>
    </div>
  );
}

function PileRows({ pile: { sides, availableFrom, tradeIn }, left }: { pile: TrainPile; left: number }) {
  const t = useTranslations();
  const { money, list } = useWords();
  const game = useGame();
  const begun = titleOf(game).phases.slice(0, game.phase + 1);
  return sides.map(({ name, price, rustsIn }, side) => (
    <tr key={name} className={nextTrain(game) === sides[0] ? styles.current : undefined}>
      <th scope="row">
        <TrainBadge name={name} />
      </th>
      <td>
        {money(price)}
        {tradeIn && (
          <small>{t('cards.depot.tradeIn', { price: price - tradeIn.discount, trains: list(tradeIn.names) })}</small>
        )}
      </td>
      {side === 0 && (
        <td rowSpan={sides.length}>
          <strong>{Number.isFinite(left) ? left : t('cards.depot.unlimited')}</strong>
          {availableFrom && <small>{t('cards.depot.availableFrom', { phase: availableFrom })}</small>}
        </td>
      )}
      <td>
        {rustsIn ?? t('common.none')}
        {begun.some((phase) => phase.name === rustsIn) && <small>{t('cards.depot.rusted')}</small>}
      </td>
      <td>
        <div className={styles.badges}>
          {marketOrder(game).flatMap(({ id, trains }) =>
            trains.filter((train) => train.name === name).map((train) => <Marker key={train.id} id={id} size={24} />),
          )}
        </div>
      </td>
    </tr>
  ));
}

/** What the title itself does when a phase that is still to come begins, tried out on a copy. */
function eventsAt(game: Game, phase: number): Game['events'] {
  const title = titleOf(game);
  const draft = { ...copyGame(game), events: [] };
  if (phase > game.phase) title.onPhase(draft, must(title.phases[phase]));
  return draft.events;
}

const isInGame = ({ lots, companies }: Game, id: CompanyId): boolean =>
  lots.includes(id) || companies.some((company) => company.id === id);

function Effects({ phase }: { phase: number }) {
  const t = useTranslations('cards.phases');
  const { list, company } = useWords();
  const game = useGame();
  const { phases, depot } = titleOf(game);
  const { name: phaseName } = must(phases[phase]);
  const rusting = depot
    .flatMap(({ sides }) => sides)
    .filter(({ rustsIn }) => rustsIn === phaseName)
    .map(({ name }) => name);
  const events = eventsAt(game, phase);
  const closing = events.flatMap((event) => (event.type === 'company-closed' ? event.company : []));
  const sellable = cardsInPlay(game).filter(
    ({ id, toCorporations }) => phase > 0 && toCorporations?.fromPhase === phaseName && isInGame(game, id),
  );
  const companies = (ids: readonly CompanyId[], key: 'closes' | 'sellable') =>
    ids.length > 0 && (
      <div {...about(...ids.map((id) => ({ company: id })))}>{t(key, { companies: list(ids.map(company)) })}</div>
    );
  const opening = events.flatMap((event) => (event.type === 'tile-laid' ? event.hex : []));
  return (
    <>
      {rusting.map((train) => (
        <div key={train}>{t('rusts', { train })}</div>
      ))}
      {companies(
        sellable.map(({ id }) => id),
        'sellable',
      )}
      {companies(closing, 'closes')}
      {opening.length > 0 && (
        <div {...about(...opening.map((hex) => ({ hex })))}>{t('opens', { hexes: list(opening) })}</div>
      )}
    </>
  );
}

export function Phases() {
  const t = useTranslations('cards.phases');
  const { list } = useWords();
  const game = useGame();
  return (
    <div className={styles.frame} role="group" aria-label={t('heading')} tabIndex={0}>
      <table className={classes(styles.table, styles.plain)}>
        <caption>{t('heading')}</caption>
        <ColumnHeads
          headings={(['phase', 'startedBy', 'limit', 'tiles', 'rounds', 'effects'] as const).map((column) => t(column))}
        />
        <tbody>
          {titleOf(game).phases.map(
            ({ name, startedBy, trainLimit: { major = 0, ...others }, color, operatingRounds }, index) => (
              <tr
                key={name}
                className={index === game.phase ? styles.current : undefined}
                aria-current={index === game.phase}
              >
                <th scope="row">{name}</th>
                <td>{list(startedBy)}</td>
                <td className={styles.unbroken}>
                  {major}
                  {Object.values(others).map((limit, kind) => (
                    <small key={kind}>{t('otherLimit', { limit })}</small>
                  ))}
                </td>
                <td className={styles.unbroken}>
                  <span aria-hidden>
                    <Swatch color={color} />
                  </span>{' '}
                  {t(`colors.${color}`)}
                </td>
                <td>{operatingRounds}</td>
                <td>
                  <Effects phase={index} />
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </div>
  );
}
