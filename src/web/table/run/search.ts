import { bestRun, type BestRun, type Game } from '../../../engine/index.ts';
import { runAfter } from '../../../play/foresight/prospect.ts';

export const searches = { best: (game: Game): BestRun => bestRun(game, { attach: true }), after: runAfter };
