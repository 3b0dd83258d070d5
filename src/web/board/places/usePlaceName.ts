import { useTranslations } from 'use-intl';
import type { Hex } from '../../../engine/index.ts';

/** A hex as players speak of it: its id, and its name if it has one. */
export function usePlaceName(): (hex: Hex) => string {
  const t = useTranslations('board');
  return ({ id, design: { name } }) => (name === undefined ? id : t('target.place', { hex: id, name }));
}
