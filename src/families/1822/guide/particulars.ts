import type { Particulars } from '../../../guide/room.ts';

export const particulars: Particulars = {
  seatingColumns: ({ t }) => [[t('lookup.options.tokens'), ({ biddingTokens }) => biddingTokens]],
  aboutCharter: ({ t, hex }, { cards }, { id, destination }) => ({
    card: cards.find(({ kind, corporation }) => kind === 'concession' && corporation === id)?.id,
    line: destination && t('cards.destination', { hex: hex(destination.hex) }),
  }),
  aboutPrivate: ({ t }, { toCorporations: terms }) =>
    terms && t('learn.takenBy', { kinds: terms.kinds.length, phase: terms.fromPhase }),
};

export const flows = [
  { id: 'bids', from: 'players', to: 'bank' },
  { id: 'income', from: 'bank', to: 'players' },
  { id: 'minorCapital', from: 'bank', to: 'corporations' },
  { id: 'minorBuilding', from: 'corporations', to: 'bank' },
  { id: 'shares', from: 'players', to: 'successors' },
  { id: 'takeover', from: 'successors', to: 'players' },
  { id: 'majorIncome', from: 'bank', to: 'successors' },
  { id: 'majorBuilding', from: 'successors', to: 'bank' },
  { id: 'inheritance', from: 'corporations', to: 'successors' },
] as const;

export type FlowId = (typeof flows)[number]['id'];
