import { useFormatter, useTranslations } from 'use-intl';
import { must, owedBy, worth, type Ending } from '../../../engine/index.ts';
import { places } from '../../../play/index.ts';
import { useGame, useSlots, useSnapshot, useViewpoint, useWords } from '../context.ts';
import { Buttons, Hint } from './controls/Layout.tsx';
import styles from './Panel.module.css';
import { LinkButton } from '../../../ui/Button.tsx';

export function Scores({ ending }: { ending: Ending }) {
  const t = useTranslations();
  const format = useFormatter();
  const { party, money } = useWords();
  const game = useGame();
  const { resigned = [] } = useSnapshot();
  const totals = game.players.map(({ id }) => worth(game, id));
  const placed = places(totals, resigned);
  const scores = game.players
    .map(({ id, cash }) => ({ id, cash, owed: owedBy(game, id), total: must(totals[id]), place: must(placed[id]) }))
    .sort((a, b) => a.place - b.place);
  const winners = scores.filter(({ place }) => place === 1).map(({ id }) => party(id));
  const anyOwed = scores.some(({ owed }) => owed > 0);
  const columns = ['player', 'cash', 'holdings', ...(anyOwed ? (['owed'] as const) : []), 'worth'] as const;
  return (
    <section className={styles.panel} aria-label={t('table.scores.heading')}>
      <div className={styles.still} tabIndex={0}>
        <h2>{t('table.scores.winner', { count: winners.length, names: format.list(winners) })}</h2>
        <Hint>{t(`endings.${ending}`)}</Hint>
        <table className={styles.scores}>
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">{t('table.scores.place')}</span>
              </th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {t(column === 'owed' ? 'cards.owed' : `table.scores.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scores.map(({ id, cash, owed, total, place }) => (
              <tr key={id} className={place === 1 ? styles.winner : undefined}>
                <td>{place}</td>
                <th scope="row">
                  {resigned.includes(id) ? t('table.scores.resigned', { player: party(id) }) : party(id)}
                </th>
                <td>{money(cash)}</td>
                <td>{money(total - cash + owed)}</td>
                {anyOwed && <td>{owed > 0 && money(-owed)}</td>}
                <td>{money(total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <WhatNext />
    </section>
  );
}

function WhatNext() {
  const t = useTranslations('table');
  const { analysis, playAgain } = useSlots();
  const { trial } = useViewpoint();
  if (trial || !analysis) return null;
  return (
    <footer className={styles.foot}>
      <Buttons>
        {playAgain}
        <LinkButton look="primary" to={analysis}>
          {t('analysis')}
        </LinkButton>
      </Buttons>
    </footer>
  );
}
