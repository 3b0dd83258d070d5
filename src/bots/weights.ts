/** The numbers of judgement that `club` and `master` use in every title. Sums are dollars; the rest are shares of something. */
export const CLUB = {
  /** How much a dollar of the average rival hurts. */
  rivalry: 0.5,

  /** Scales the return that cash is expected to find in later stock rounds. */
  interest: 1,
  /** Scales how fast new trains are expected to sell. */
  pace: 1,
  /** How much of a price's projected rise is believed. */
  priceConfidence: 0.85,
  /** How much of a share's value is what it would fetch at the next stock round. */
  market: 0.4,
  /** How much of the gap between a network and a typical one is left after each turn. */
  persistence: 0.85,
  /** What cash that a corporation never needs is worth to its shareholders, early in the game. */
  spareCash: 0.3,
  /** What each dollar that a president will have to pay for a train costs him. */
  bill: 0.8,
  /** How much dearer bills grow as they come near to all that a player has. */
  strain: 0.6,
  /** What it costs on top where he must sell shares to find it. */
  squeeze: 1.3,
  /** How far cash is kept for the fastest game rather than the likeliest. */
  worstCase: 0.35,
  /** How much of one corporation's spare cash can pay for the train of its president's other. */
  pooling: 0.6,
  /** What a presidency is worth, for each dollar in the treasury and in trains. */
  control: 0.12,
  /** How likely a president is to dump a corporation when it would pay him. */
  dumpRisk: 0.7,

  /** What spare cash is expected to earn, against the best share that it could buy. */
  secondBest: 0.75,
  /** What a sale must gain. */
  saleMargin: 15,
  /** What selling a share of one's own corporation costs beyond its projection, for each dollar of its price. */
  loyalty: 0.5,
  /** What starting a corporation is worth beyond its projection. */
  launchBias: 0,
  /** How much less that is for each major that one of four players runs already: their bills all come at once. */
  burden: 0,
  /** What a new train is worth beyond its projection, for each dollar of its price. */
  trainBias: 0.05,
  /** What it is worth on top to a treasury that would otherwise lie idle. */
  idleBias: 0.2,
  /** What a private's price gains by coming while shares are still cheap, for each dollar. */
  headStart: 0.3,
  /** What moving a train between one's own corporations must gain. */
  shuffleMargin: 45,
  /** What keeping revenue must gain over paying it out. */
  withholdMargin: 10,
  /** What a private that could be sold to a corporation is worth unsold, as a share of its top price. */
  unsoldPrivate: 0.55,
};

/** A family declares its own here. */
export interface Weights extends Readonly<typeof CLUB> {}
