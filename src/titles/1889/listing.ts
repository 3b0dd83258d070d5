import type { Listing } from '../../engine/index.ts';

export const BEGINNER_GAME = 'beginner_game';

export const listing: Listing = {
  id: '1889',
  family: 'classic',
  revision: 1,
  currency: 'JPY',
  shuffled: true,
  seatings: [
    { players: 2, cash: 420, certificateLimit: 25 },
    { players: 3, cash: 420, certificateLimit: 19 },
    { players: 4, cash: 420, certificateLimit: 14 },
    { players: 5, cash: 390, certificateLimit: 12 },
    { players: 6, cash: 390, certificateLimit: 11 },
  ],
  options: [
    { id: BEGINNER_GAME, standard: false },
    { id: 'must_run_best_routes', standard: false },
  ],
};

export const rank = 5;

export const firstGame = { [BEGINNER_GAME]: true };

export const listings = [listing];
