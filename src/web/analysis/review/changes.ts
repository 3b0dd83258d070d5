import type { Line, TurningPoint } from '../../../analysis/index.ts';
import { must } from '../../../engine/index.ts';
import type { Wording } from '../../../i18n/analysis-words.ts';

/** How a move changed the chances of its player, and of those who gained and lost the most by the one that was played. */
export function changesOf({ player: mover, before, played }: TurningPoint, { chances }: Line, words: Wording) {
  const gains = played.chances.map((chance, seat) => chance - must(before[seat]));
  const concerned = new Set([mover, gains.indexOf(Math.max(...gains)), gains.indexOf(Math.min(...gains))]);
  return [...concerned].map((player) => ({
    player,
    text: words.t('analysis.review.change', {
      player: words.party(player),
      before: must(before[player]),
      after: must(chances[player]),
    }),
  }));
}
