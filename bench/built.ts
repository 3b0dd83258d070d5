// The benchmark measures what users run: the code in dist/, which `npm run bench` builds first.
// `#built` stands for that folder, and for src/ where types are checked: see `imports` in package.json.
import '#built/titles/index';

export * from '#built/engine/index';
export * from '#built/records/index';
export { botMove, playGame } from '#built/bots/index';
export { rollOut } from '#built/bots/search/rollout';
export { seededChance } from '#built/bots/chance';
export { bestRoutes, randomMove } from '#built/bots/random';
export { fitsOn } from '#built/engine/board/fit';
export { Match } from '#built/play/index';
