/** Why a move is good. Each code has a sentence in the `advice` messages, which the figures fill in. */
export interface Reason {
  readonly code: ReasonCode;
  readonly figures: Readonly<Record<string, string | number>>;
}

export type ReasonCode = 'plain';
