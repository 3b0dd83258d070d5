import { bestRun, type BestRun, type Game } from '../../../engine/index.ts';

export const searchRun = (game: Game): BestRun => bestRun(game, { attach: true });
