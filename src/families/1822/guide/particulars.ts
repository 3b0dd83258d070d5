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
