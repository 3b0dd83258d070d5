import { useTranslations } from 'use-intl';
import type { CorporationId } from '../../../engine/index.ts';
import { useViewpoint } from '../context.ts';
import { earningText } from './earning.ts';

export function LastRun({ id }: { id: CorporationId }) {
  const t = useTranslations();
  const last = useViewpoint().lastDividend(id);
  return last ? earningText(last, t) : t('common.none');
}
