export { Match, type SubmitOptions } from './match.ts';
export { matchSource } from './match-source.ts';
export type { GameSource, Snapshot } from './source.ts';
export type { Chapter, History, Passage } from './timeline.ts';
export { carsToAttach, movesOfRun, type RunPlan } from './runs.ts';
export { otherTrack, pathOf, pickStop, pricePlan, stopsToPick, withCar, withPath } from './sketch.ts';
