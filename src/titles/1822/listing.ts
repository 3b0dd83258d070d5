import type { Listing } from '../../engine/index.ts';

const optional = (...ids: string[]) => ids.map((id) => ({ id, standard: false }));

export const wholeListing: Listing = {
  id: '1822',
  family: '1822',
  revision: 1,
  currency: 'GBP',
  shuffled: true,
  seatings: [
    { players: 2, cash: 900, certificateLimit: 33, biddingTokens: 8 },
    { players: 3, cash: 700, certificateLimit: 26, biddingTokens: 6 },
    { players: 4, cash: 525, certificateLimit: 20, biddingTokens: 5 },
    { players: 5, cash: 420, certificateLimit: 16, biddingTokens: 4 },
    { players: 6, cash: 350, certificateLimit: 13, biddingTokens: 3 },
    { players: 7, cash: 300, certificateLimit: 11, biddingTokens: 3 },
  ],
  options: optional(
    'plus_expansion',
    'plus_expansion_no_removals',
    'plus_expansion_single_stack',
    'tax_haven_multiple',
  ),
};

/** The scenarios differ only in their certificate limits for three, four and five players. */
const regional = (id: string, [three, four, five]: [number, number, number], ...options: string[]): Listing => ({
  ...wholeListing,
  id,
  seatings: [
    { players: 2, cash: 750, certificateLimit: 27, biddingTokens: 7 },
    { players: 3, cash: 500, certificateLimit: three, biddingTokens: 6 },
    { players: 4, cash: 375, certificateLimit: four, biddingTokens: 5 },
    { players: 5, cash: 300, certificateLimit: five, biddingTokens: 4 },
    { players: 6, cash: 250, certificateLimit: 9, biddingTokens: 3 },
    { players: 7, cash: 215, certificateLimit: 8, biddingTokens: 3 },
  ],
  options: optional(...options, 'tax_haven_multiple'),
});

export const mediumListing = regional('1822-MRS', [18, 14, 11], 'starter', 'advanced');
export const northListing = regional('1822-NRS', [16, 13, 10]);

export const rank = 15;

export const listings = [wholeListing, mediumListing, northListing];
