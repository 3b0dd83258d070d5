/** The planner's numbers of judgement. Sums are dollars; the rest are shares of something. */
export const JUDGEMENT = {
  /** What a dollar of planned revenue counts against a dollar of this turn's. */
  planning: 4,
  /** How much more it counts with a train that will not rust. */
  longLife: 1.5,
  /** What a treasury's dollar counts in building, while a permanent train is still to be paid for. */
  thrift: 0.6,
  /** How much dearer track is whose price is needed for a train. */
  dearTrack: 2.8,

  /** The revenue that a line must gain for each turn of building, to be preferred to one that needs fewer. */
  turnToll: 6,
  /** The part of a turn that a yellow tile takes, where a second may follow it. */
  halfTurn: 0.6,
  /** The turns that are added where a tile must wait for a phase or a private. */
  wait: 2,
  /** What a tile's second purpose counts beside its first. */
  secondUse: 0.4,
  /** What a dollar of revenue beyond a new exit counts, though no plan needs it. */
  openness: 0.3,
  /** What any tile must gain. */
  leastGain: 3,
  /** What is left of a goal's prize for each turn of building that it needs. */
  goalConfidence: 0.86,

  /** What a station is worth on the charter, early in the game. */
  stationReserve: 50,
  /** A station counts for more than a tile: nobody else will place it, and it cannot be placed later. */
  lasting: 1.5,
  /** How likely somebody else is to take a city's last slot, where he reaches it. */
  threat: 0.6,
  /** How much of a rival's loss to a station counts as a gain. */
  blocking: 0.5,
  /** How much of what a tile does for another corporation counts: that one could have laid it too. */
  sideEffects: 0.6,
};
