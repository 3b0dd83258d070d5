export { amend, endOfMove } from './history/amend.ts';
export type { Command, Denial, SendOptions } from './commands/commands.ts';
export { differences, type Difference } from './history/differences.ts';
export { stepFrom, type Stride } from './history/stride.ts';
export { Sandbox, type PlannedMove } from './match/sandbox.ts';
export { dealOf } from './commands/consent.ts';
export { History } from './history/history.ts';
export { abandonedLines, affectedByLine, followLine, otherLine, type OtherLine } from './history/lines.ts';
export { Match } from './match/match.ts';
export { currentSet, finaleOf, isClosingTime } from './match/closing.ts';
export { places } from './match/places.ts';
export { mayOrder, ordersOpenTo, partiesOf } from './orders/offer.ts';
export { isDone, slotOf, type Order, type StandingOrder, type Stop } from './orders/order.ts';
export { canRunOut } from './commands/perform.ts';
export { affectedSince, choiceBefore, isChosen, lastMoveOf, lastTurnOf } from './history/rewind.ts';
export { matchSource, PACES } from './match/source.ts';
export type { GameSource, Pace, Pacing, PacingStatus, Snapshot } from './match/source.ts';
export {
  ALL_HELP,
  answersFor,
  endsPlay,
  everybody,
  holdsPlay,
  movesFor,
  newState,
  proposalOf,
  speakerOf,
  stateFor,
  withState,
  withSeat,
} from './match/state.ts';
export type { Arrangements, Closing, Help, MatchState, Proposal, Seat } from './match/state.ts';
export type { TaskResult, Task } from './match/tasks.ts';
export type { Chapter, Digest, Earning, Passage, PastMove } from './history/digest.ts';
export { carsToAttach, movesOfRun, type RunPlan } from './drawing/runs.ts';
export { isUnfinished, legalPart, pathOf, pricePlan, withCar, withPath } from './drawing/plan.ts';
export { otherTrack, pickStop, stopsToPick, whyNoFurther } from './drawing/sketch.ts';
