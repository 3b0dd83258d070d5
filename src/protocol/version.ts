import { listTitles } from '../engine/index.ts';

export const PROTOCOL_VERSION = 1;

/** Names the protocol and the revision of every title's rules. A client whose own differs must reload before it moves. */
export const rulesVersion = (): string =>
  [PROTOCOL_VERSION, ...listTitles().map(({ id, revision }) => `${id}.${revision}`)].join('_');
