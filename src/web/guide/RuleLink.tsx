import { use } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { TitleContext } from '../app/Catalogue.tsx';
import { rulePath } from './paths.ts';

/** Leads to a rule in the reference. It opens beside the game, so that a half-made move is not lost. */
export function RuleLink({ rule }: { rule: string }) {
  const t = useTranslations('learn');
  const title = use(TitleContext);
  return (
    <Link to={rulePath(rule, title?.id)} target="_blank" style={{ color: 'inherit', whiteSpace: 'nowrap' }}>
      {t('rule', { rule })}
    </Link>
  );
}
