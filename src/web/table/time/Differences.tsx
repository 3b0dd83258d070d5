import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import type { Action, Game } from '../../../engine/index.ts';
import { roundNameOf, type Words } from '../../../i18n/words.ts';
import { amend, differences, type Difference } from '../../../play/index.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { Reason } from '../panel/consequences/Reason.tsx';
import styles from './Differences.module.css';
import { tellMove } from './told.ts';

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

function rowsOf(now: Game, amended: Game, words: Words) {
  const { t } = words;
  const roundOf = (game: Game) => {
    const named = roundNameOf(game);
    return game.ending ? t('time.differences.over') : t(`common.shortRound.${named.round}`, named);
  };
  const round = { subject: '', figure: t('time.differences.round'), before: roundOf(now), after: roundOf(amended) };
  const rows = differences(now, amended).map((difference) => {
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

/** What an amendment would do to the real game: which later moves stand, and how the present would change. */
export function Differences({ moment, actions }: { moment: number; actions: readonly Action[] }) {
  const t = useTranslations('time.differences');
  const words = useWords();
  const { source, snapshot } = useViewpoint().real;
  const { history } = snapshot;
  const spelt = JSON.stringify(actions);
  const { kept, lost, broken, rows, replacement } = useMemo(() => {
    const moves = JSON.parse(spelt) as Action[];
    const amendment = amend(snapshot.history, moment, moves);
    const branch = source.fork().branch(moment);
    branch.perform({ type: 'move', actions: moves }, { best: 0 });
    const replacement = tellMove(branch.history, moment, words);
    return { ...amendment, rows: rowsOf(snapshot.game, amendment.game, words), replacement };
  }, [source, snapshot, moment, spelt, words]);
  return (
    <div className={styles.differences}>
      <dl>
        <dt>{t('was')}</dt>
        <dd>{tellMove(history, moment, words)}</dd>
        <dt>{t('becomes')}</dt>
        <dd>{replacement}</dd>
      </dl>
      {broken ? (
        <Notice tone="warning" heading={t('lost', { kept, lost })}>
          <span>{t('first', { move: tellMove(history, broken.moment, words) })}</span>
          {broken.refusal ? <Reason refusal={broken.refusal} /> : <span>{t('needsConsent')}</span>}
        </Notice>
      ) : (
        <Notice tone="good">{t('kept', { kept })}</Notice>
      )}
      {rows.length === 0 ? (
        <p>{t('none')}</p>
      ) : (
        <div className={styles.scroll} tabIndex={0} role="group" aria-label={t('heading')}>
          <table>
            <thead>
              <tr>
                <th>{t('heading')}</th>
                <th>{t('before')}</th>
                <th>{t('after')}</th>
              </tr>
            </thead>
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
      )}
    </div>
  );
}
