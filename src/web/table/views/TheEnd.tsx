import { useTranslations } from 'use-intl';
import { titleOf } from '../../../engine/index.ts';
import { finaleOf } from '../../../play/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { about } from '../../../ui/pointing.ts';
import { Progress } from '../../../ui/Progress.tsx';
import { useGame, useSnapshot, useViewpoint } from '../context.ts';
import { useClosingWords } from '../time/closing-words.ts';
import { lastPayout, nearestToEnd } from './end-in-sight.ts';

/** When the game ends, once that is settled. */
export function useFinale(): string | undefined {
  const t = useTranslations();
  const game = useGame();
  const snapshot = useSnapshot();
  const { agreed } = useClosingWords();
  const finale = finaleOf(game, snapshot);
  if (game.ending) return undefined;
  if (!finale || finale.cause === 'agreement') return snapshot.closing ? agreed(snapshot.closing) : undefined;
  const { cause, stockRound, operatingRound: number } = finale;
  const why = t(`endings.${cause}`);
  return number === null ? t('table.lastSet', { why, stockRound }) : t('table.lastRound', { why, stockRound, number });
}

/** How near the end is. */
export function TheEnd() {
  const t = useTranslations();
  const { game, moment } = useViewpoint();
  const { history } = useSnapshot();
  const finale = useFinale();
  const settled = game.ending ? t(`endings.${game.ending}`) : finale;
  const { bank: total } = titleOf(game);
  const left = Math.max(0, game.bank);
  const paid = lastPayout(history, moment);
  const leader = nearestToEnd(game);
  return (
    <Card heading={t('lookup.end.heading')}>
      {settled && <strong>{settled}</strong>}
      <Progress label={t('table.bank')} value={left} max={total} detail={t('lookup.end.bank', { left, total })} />
      {!settled && (
        <p>{paid > 0 ? t('lookup.end.pace', { paid, rounds: Math.floor(left / paid) + 1 }) : t('lookup.end.noPace')}</p>
      )}
      {!settled && leader && (
        <p>
          <span {...about({ corporation: leader.corporation })}>{t('lookup.end.market', { ...leader })}</span>
        </p>
      )}
    </Card>
  );
}
