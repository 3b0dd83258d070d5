import type { GameEvent } from '../../../engine/index.ts';
import type { Translate } from '../../../i18n/messages.ts';

/** A turn's revenue, with a word where it was not all paid out. */
export function earningText({ revenue, kept }: GameEvent<'dividend'>, t: Translate): string {
  if (kept === 0) return t('cards.lastRun.payout', { revenue });
  return t(kept === revenue ? 'cards.lastRun.withhold' : 'cards.lastRun.part', { revenue });
}
