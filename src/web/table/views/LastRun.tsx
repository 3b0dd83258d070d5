import { useTranslations } from 'use-intl';
import type { CorporationId } from '../../../engine/index.ts';
import { useViewpoint } from '../context.ts';

export function LastRun({ id }: { id: CorporationId }) {
  const t = useTranslations();
  const last = useViewpoint().lastDividend(id);
  if (!last) return t('common.none');
  const { revenue, kept } = last;
  if (kept === 0) return t('cards.lastRun.payout', { revenue });
  return t(kept === revenue ? 'cards.lastRun.withhold' : 'cards.lastRun.part', { revenue });
}
