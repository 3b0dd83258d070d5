import type { Listing } from '../../engine/index.ts';

export const listing: Listing = {
  id: '1830',
  family: 'classic',
  revision: 2,
  currency: 'USD',
  shuffled: false,
  seatings: [
    { players: 2, cash: 1200, certificateLimit: 28 },
    { players: 3, cash: 800, certificateLimit: 20 },
    { players: 4, cash: 600, certificateLimit: 16 },
    { players: 5, cash: 480, certificateLimit: 13 },
    { players: 6, cash: 400, certificateLimit: 11 },
  ],
  options: [
    { id: 'must_run_best_routes', standard: true },
    { id: 'multiple_brown_from_ipo', standard: false },
    { id: 'optional_6_train', standard: false },
    { id: 'emergency_sales_ignore_pool_limit', standard: false, houseRule: true },
  ],
};

export const rank = 10;

export const usual = true;

export const listings = [listing];
