import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import type { Game } from '../../../engine/index.ts';
import { roundNameOf, type Words } from '../../../i18n/words.ts';
import { differences, type Difference } from '../../../play/index.ts';
import { ColumnHeads } from '../../../ui/ColumnHeads.tsx';
import { useViewpoint, useWords } from '../context.ts';
import styles from './Differences.module.css';

function spell(difference: Difference, side: 'before' | 'after', words: Words): string {
  const { t, money, list, party } = words;
  const none = t('common.none');
  const listed = (items: readonly string[]) => (items.length > 0 ? list(items) : none);
  switch (difference.figure) {
    case 'phase':
    case 'shares':
      return String(difference[side]);
    case 'cash':
    case 'worth':
    case 'price':
      return difference[side] === null ? none : money(difference[side]);
    case 'president':
      return difference[side] === null ? none : party(difference[side]);
    case 'companies':
      return listed(difference[side].map(words.company));
    case 'bids':
      return listed(difference[side].map(({ company, price }) => `${words.company(company)} ${money(price)}`));
    case 'trains':
      return listed(difference[side]);
    case 'stations':
      return listed(difference[side].map(party));
    case 'tile':
      return difference[side] ? t('time.differences.laid', difference[side]) : none;
  }
}

function rowsOf(now: Game, other: Game, words: Words) {
  const { t } = words;
  const roundOf = (game: Game) => {
    const named = roundNameOf(game);
    return game.ending ? t('time.differences.over') : t(`common.shortRound.${named.round}`, named);
  };
  const round = { subject: '', figure: t('time.differences.round'), before: roundOf(now), after: roundOf(other) };
  const rows = differences(now, other).map((difference) => {
    const { figure, party, hex, corporation } = difference;
    return {
      subject: party === undefined ? (hex ?? '') : words.party(party),
      figure: t(`time.differences.${figure}`, { corporation: corporation ? words.party(corporation) : '' }),
      before: spell(difference, 'before', words),
      after: spell(difference, 'after', words),
    };
  });
  return round.before === round.after ? rows : [round, ...rows];
}

/** How the present would change if the game stood at another position. `label` heads that position's column. */
export function Changes({ to, label }: { to: Game; label: string }) {
  const t = useTranslations('time.differences');
  const words = useWords();
  const { game } = useViewpoint().real.snapshot;
  const rows = useMemo(() => rowsOf(game, to, words), [game, to, words]);
  return rows.length === 0 ? (
    <p>{t('none')}</p>
  ) : (
    <div className={styles.scroll} tabIndex={0} role="group" aria-label={t('heading')}>
      <table>
        <ColumnHeads headings={[t('heading'), t('before'), label]} />
        <tbody>
          {rows.map(({ subject, figure, before, after }, index) => (
            <tr key={index}>
              <th scope="row">
                <strong>{subject}</strong> {figure}
              </th>
              <td>{before}</td>
              <td>{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
