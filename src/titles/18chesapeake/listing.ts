import type { Listing } from '../../engine/index.ts';

export const listing: Listing = {
  id: '18Chesapeake',
  family: 'classic',
  revision: 1,
  currency: 'USD',
  shuffled: true,
  seatings: [
    { players: 2, cash: 1200, certificateLimit: 20 },
    { players: 3, cash: 800, certificateLimit: 20 },
    { players: 4, cash: 600, certificateLimit: 16 },
    { players: 5, cash: 480, certificateLimit: 13 },
    { players: 6, cash: 400, certificateLimit: 11 },
  ],
  options: [{ id: 'must_run_best_routes', standard: false }],
};

export const rank = 7;

export const listings = [listing];
