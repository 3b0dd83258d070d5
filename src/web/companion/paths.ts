export const LAST_ROUNDS = '/tools/last-rounds';
export const BEST_RUN = '/tools/best-run';
