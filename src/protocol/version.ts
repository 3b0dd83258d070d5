import { listTitles, type Listing } from '../engine/index.ts';

export const PROTOCOL_VERSION = 1;

/** Names the protocol and the revision of every title's rules. A client whose own differs must reload before it moves. */
export const rulesVersion = (titles: readonly Listing[] = listTitles()): string =>
  [PROTOCOL_VERSION, ...titles.map(({ id, revision }) => `${id}.${revision}`).sort()].join('_');
