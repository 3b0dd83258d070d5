import { useMemo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { cite, type Action } from '../../../../engine/index.ts';
import { describeEffects, describeForced, type Told } from '../../../../i18n/foretell.ts';
import { effectsOf, type ForcedPurchase } from '../../../../play/foresight/index.ts';
import { RuleLink } from '../../../guide/index.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import { useGame, useWords } from '../../context.ts';
import styles from './Consequences.module.css';

export function Lines({ lines }: { lines: readonly Told[] }) {
  const t = useTranslations('consequences');
  if (lines.length === 0) return null;
  return (
    <ul className={styles.effects} aria-label={t('label')}>
      {lines.map(({ text, grave }) => (
        <li key={text} data-grave={grave}>
          {text}
        </li>
      ))}
    </ul>
  );
}

/** What a move would bring about, if anything. */
export function Effects({ action }: { action: Action }) {
  const game = useGame();
  const words = useWords();
  const lines = useMemo(() => describeEffects(words, game, effectsOf(game, action)), [words, game, action]);
  return <Lines lines={lines} />;
}

/** A button, with what follows from its move beneath it. */
export const WithEffects = ({ action, children }: { action: Action; children: ReactNode }) => (
  <div className={styles.withEffects}>
    {children}
    <Effects action={action} />
  </div>
);

/** Forced purchases for which the cash is lacking: already, or after the move in hand. */
export function Risks({ risks, standing }: { risks: readonly ForcedPurchase[]; standing?: boolean }) {
  const t = useTranslations('consequences');
  const game = useGame();
  const words = useWords();
  if (risks.length === 0) return null;
  return (
    <Notice tone={standing ? 'warning' : 'danger'} heading={t(standing ? 'standing' : 'risk')}>
      {risks.map((risk) => (
        <span key={risk.corporation}>{describeForced(words, game, risk)}</span>
      ))}
      <small>
        {t(game.round.kind === 'stock' ? 'basis.stock' : 'basis.other')}{' '}
        <RuleLink rule={cite(game, 'forcedPurchase')} />
      </small>
    </Notice>
  );
}
