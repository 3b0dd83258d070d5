import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { phaseOf, playerOf, priorityOf, titleOf, trainsLeft } from '../../../engine/index.ts';
import { roundNameOf } from '../../../i18n/words.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { usePreference } from '../../../ui/preference.ts';
import { MarketView } from '../../market/index.ts';
import { useGame, useSnapshot, useWords } from '../../table/context.ts';
import { Marker, Swatch, TrainBadge } from '../../table/views/Badges.tsx';
import { useFinale } from '../../table/views/TheEnd.tsx';
import { LatestHandOvers } from '../chips/Chips.tsx';
import { showsHandOvers } from '../chips/setting.ts';
import { useScreenLink } from '../screens.ts';
import styles from './Display.module.css';
import { useFitted } from './fit.ts';
import { Holdings } from './Holdings.tsx';

/** The game for a tablet or a television, to be read from across the table. Nobody makes a move on it. */
export default function Display({ notice }: { notice: ReactNode }) {
  const t = useTranslations();
  const game = useGame();
  const finale = useFinale();
  const [chips] = usePreference(showsHandOvers);
  const linkTo = useScreenLink();
  const { entry } = useSnapshot();
  return (
    <main ref={useFitted()} className={styles.display} data-entry={entry}>
      <header className={styles.top}>
        <Turn />
        <Facts />
        <LinkButton look="quiet" to={linkTo()} aria-label={t('companion.toTable')} title={t('companion.toTable')}>
          <Icon name="close" />
        </LinkButton>
      </header>
      <div className={styles.news}>
        {notice}
        {finale && <p>{finale}</p>}
        {chips && <LatestHandOvers />}
      </div>
      <Holdings />
      <div className={styles.side}>
        <Order />
        <div className={styles.market}>
          <MarketView game={game} compact />
        </div>
        <Trains />
      </div>
    </main>
  );
}

function Turn() {
  const t = useTranslations();
  const { party } = useWords();
  const { game, history } = useSnapshot();
  const { decision } = history;
  if (!decision) return <h1>{t('table.over')}</h1>;
  const { actor, step } = decision;
  return (
    <h1 aria-live="polite">
      {typeof actor === 'string' && <Marker id={actor} size={64} />}
      <span>{party(playerOf(game, actor))}</span>
      <small>{t(`steps.${step}.name`)}</small>
    </h1>
  );
}

function Facts() {
  const t = useTranslations();
  const { money, party } = useWords();
  const game = useGame();
  const named = roundNameOf(game);
  const round = t(`common.shortRound.${named.round}`, named);
  const ofSet = game.round.kind === 'operating' ? t('table.roundOfSet', { round, of: game.round.of }) : round;
  const { name, color } = phaseOf(game);
  const facts = {
    round: ofSet,
    phase: (
      <>
        <Swatch color={color} /> {name}
      </>
    ),
    bank: money(game.bank),
    priority: party(priorityOf(game)),
  };
  return (
    <dl>
      {(['round', 'phase', 'bank', 'priority'] as const).map((fact) => (
        <div key={fact}>
          <dt>{t(`table.${fact}`)}</dt>
          <dd>{facts[fact]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Order() {
  const t = useTranslations('table');
  const { round, ending } = useGame();
  if (round.kind !== 'operating' || ending) return null;
  return (
    <ol className={styles.order} aria-label={t('operatingOrder')}>
      {round.order.map((id, index) => (
        <li key={id} data-done={index < round.index} aria-current={index === round.index ? 'step' : undefined}>
          <Marker id={id} size={40} />
        </li>
      ))}
    </ol>
  );
}

function Trains() {
  const t = useTranslations('cards.depot');
  const { money } = useWords();
  const game = useGame();
  return (
    <ul className={styles.depot} aria-label={t('heading')}>
      {titleOf(game).depot.map(({ sides }, pile) => {
        const left = trainsLeft(game, pile);
        if (left === 0) return null;
        return (
          <li key={pile}>
            <span>
              {sides.map(({ name }) => (
                <TrainBadge key={name} name={name} />
              ))}
              <b>×{Number.isFinite(left) ? left : t('unlimited')}</b>
            </span>
            <small>{sides.map(({ price }) => money(price)).join(' / ')}</small>
          </li>
        );
      })}
      {game.discarded.length > 0 && (
        <li>
          <span>
            {game.discarded.map(({ id, name }) => (
              <TrainBadge key={id} name={name} />
            ))}
          </span>
          <small>{t('pool')}</small>
        </li>
      )}
    </ul>
  );
}
