import type { Listing } from '../../engine/index.ts';

export const wholeListing: Listing = {
  id: '1822CA',
  family: '1822',
  revision: 1,
  currency: 'USD',
  shuffled: true,
  seatings: [
    { players: 2, cash: 1000, certificateLimit: 40, biddingTokens: 7 },
    { players: 3, cash: 700, certificateLimit: 26, biddingTokens: 6 },
    { players: 4, cash: 525, certificateLimit: 20, biddingTokens: 5 },
    { players: 5, cash: 420, certificateLimit: 16, biddingTokens: 4 },
    { players: 6, cash: 350, certificateLimit: 13, biddingTokens: 3 },
    { players: 7, cash: 300, certificateLimit: 11, biddingTokens: 3 },
  ],
  options: [{ id: 'acquire_minor_after_one_turn', standard: false, houseRule: true }],
};

const regional = (id: string): Listing => ({
  ...wholeListing,
  id,
  seatings: [
    { players: 2, cash: 750, certificateLimit: 27, biddingTokens: 7 },
    { players: 3, cash: 500, certificateLimit: 17, biddingTokens: 6 },
    { players: 4, cash: 375, certificateLimit: 13, biddingTokens: 5 },
    { players: 5, cash: 300, certificateLimit: 10, biddingTokens: 4 },
  ],
});

export const easternListing = regional('1822CA-ERS');
export const westernListing = regional('1822CA-WRS');

export const rank = 50;

export const listings = [wholeListing, easternListing, westernListing];
