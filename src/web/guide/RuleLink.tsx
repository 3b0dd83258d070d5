import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { rulePath } from './paths.ts';

/** Leads to a rule in the reference. It opens beside the game, so that a half-made move is not lost. */
export function RuleLink({ rule }: { rule: string }) {
  const t = useTranslations('learn');
  return (
    <Link to={rulePath(rule)} target="_blank" style={{ color: 'inherit', whiteSpace: 'nowrap' }}>
      {t('rule', { rule })}
    </Link>
  );
}
