import { useFormatter, useTranslations } from 'use-intl';
import { worth, type Ending } from '../../../engine/index.ts';
import { useGame, useWords } from '../context.ts';
import { Hint } from './controls/Layout.tsx';
import styles from './Panel.module.css';

export function Scores({ ending }: { ending: Ending }) {
  const t = useTranslations();
  const format = useFormatter();
  const { party, money } = useWords();
  const game = useGame();
  const scores = game.players
    .map(({ id, cash }) => ({ id, cash, total: worth(game, id) }))
    .sort((a, b) => b.total - a.total);
  const placeOf = (total: number) => 1 + scores.findIndex((score) => score.total === total);
  const winners = scores.filter(({ total }) => placeOf(total) === 1).map(({ id }) => party(id));
  return (
    <section className={styles.still} aria-label={t('table.scores.heading')}>
      <h2>{t('table.scores.winner', { count: winners.length, names: format.list(winners) })}</h2>
      <Hint>{t(`endings.${ending}`)}</Hint>
      <table className={styles.scores}>
        <thead>
          <tr>
            {(['place', 'player', 'cash', 'holdings', 'worth'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`table.scores.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scores.map(({ id, cash, total }) => (
            <tr key={id} className={placeOf(total) === 1 ? styles.winner : undefined}>
              <td>{placeOf(total)}</td>
              <th scope="row">{party(id)}</th>
              <td>{money(cash)}</td>
              <td>{money(total - cash)}</td>
              <td>{money(total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
