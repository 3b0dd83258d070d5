import { useTranslations } from 'use-intl';
import { cashOf, operating, type Decision } from '../../../engine/index.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useGame, useWords } from '../context.ts';

/** What must be seen to before the turn can go on, and the ways out that are open. */
export function Duty({ decision: { duty, awaited, actor, choices } }: { decision: Decision }) {
  const t = useTranslations('panel.duty');
  const { party } = useWords();
  const game = useGame();
  if (!duty) return null;
  const president = party(awaited);
  if (duty.kind === 'sell-shares') return <Notice tone="warning">{t('sell', { player: president })}</Notice>;
  const { price, shortfall } = duty;
  const { cash } = operating(game);
  const canSell = choices.some(({ type }) => type === 'sell-shares');
  return (
    <Notice tone="warning" heading={t('train', { corporation: party(actor), price })}>
      {price > cash && (
        <span>{t('help', { cash, president, means: cashOf(game, awaited), amount: price - cash })}</span>
      )}
      {shortfall > 0 && <span>{t(canSell ? 'mustSell' : 'nothingToSell', { president, shortfall })}</span>}
    </Notice>
  );
}
