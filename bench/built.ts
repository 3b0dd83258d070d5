// The benchmark measures what users run: the code in dist/, which `npm run bench` builds first.
import '../dist/titles/index.js';

export * from '../dist/engine/index.js';
export * from '../dist/records/index.js';
export { botMove, playGame } from '../dist/bots/index.js';
export { seededChance } from '../dist/bots/chance.js';
export { bestRoutes, randomMove } from '../dist/bots/random.js';
export { fitsOn } from '../dist/engine/board/fit.js';
export { Match } from '../dist/play/index.js';
