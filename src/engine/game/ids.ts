/** A seat, from 0, in the order of the set-up. It never changes, though the order of play does. */
export type PlayerId = number;
export type CorporationId = string;
/** Whatever is auctioned: a private, or the right to start a corporation. */
export type CompanyId = string;
export type HexId = string;
export type TileId = string;
/** A train card, such as `2-0`. It keeps its id whichever side it shows. */
export type TrainId = string;

/** Somebody who can act and own things. */
export type Party = PlayerId | CorporationId;

/** Whatever can hold cash: a party, `BANK`, or a company's card. */
export type Account = Party | { readonly company: CompanyId };

export const BANK = 'bank';

export const isPlayer = (party: Account): party is PlayerId => typeof party === 'number';
