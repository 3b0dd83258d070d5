import { useTranslations } from 'use-intl';
import { useGame } from '../../table/context.ts';

export function CoachCard() {
  const t = useTranslations('steps');
  return <p>{t(`${useGame().step}.prompt`)}</p>;
}
