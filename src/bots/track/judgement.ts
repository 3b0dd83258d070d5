/** The planner's numbers of judgement. Sums are dollars; the rest are shares of something. */
export const JUDGEMENT = {
  /** How much of a plan's revenue is believed for each tile that it still needs. */
  tileConfidence: 0.7,
  /** What a dollar of planned revenue counts against a dollar of this turn's. */
  planning: 2,
  /** What a treasury's dollar counts in building, while a permanent train is still to be paid for. */
  thrift: 0.6,
  /** How much dearer track is whose price is needed for a train. */
  dearTrack: 2.8,
  /** What a station is worth on the charter, early in the game. */
  stationReserve: 50,
  /** How much of a rival's loss to a station counts as a gain. */
  blocking: 0.5,
  /** How much a dollar of the average rival hurts. */
  rivalry: 1,
};
