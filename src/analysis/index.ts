export { chronicleOf, ranking, roundAt, scoresOf } from './chronicle.ts';
export type { Chronicle, PhaseChange, RoundRecord, RunRecord } from './chronicle.ts';
export { balancesIn, entriesIn, flowsOf, wholeGame, type Balance, type Flow, type Span } from './flows.ts';
export { accountKey, type LedgerEntry, type Subject } from './ledger.ts';
export { checkRuns, missedTotal, type CheckedRun, type MissedTotal, type Progress } from './missed.ts';
export { positionAt, storyOf, type Story } from './replay.ts';
export { SOURCES, type Holding, type Source, type Sources } from './sources.ts';
export { fleetsOf, type Fate, type Fleet, type Tenure, type TrainLife } from './trains.ts';
