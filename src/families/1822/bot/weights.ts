/** The family's own numbers of judgement, as `club` has them. */
export const OWN_WEIGHTS = {
  /** What acquiring a minor is worth beyond its projection. */
  acquireBias: 40,
  /** The minors that all players together can keep in trains. Each runs no more than his part of them. */
  minors: 7.5,
  /** What a minor that starts on a cheap train is worth beyond its projection, which sees little of what a merger brings. */
  minorBias: 35,
  /** What the concession for a player's first major is worth beyond its face value. Further ones are worth less. */
  concessionBias: 45,
  /** Cash is never so idle that a lot need not earn this much on its price. */
  leastRate: 0.1,
  /** How much of a lot's surplus over its face value may be bid away. */
  minorBid: 0.35,
  concessionBid: 1,
  privateBid: 1,
};

declare module '../../../bots/weights.ts' {
  interface Weights extends Partial<typeof OWN_WEIGHTS> {}
}
