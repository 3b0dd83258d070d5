import type { CoreEnding } from '../../engine/index.ts';

export const endings = {
  bank: 'The bank ran out of money.',
  bankruptcy: 'A president went bankrupt.',
  market: 'A share price reached the end of the market.',
  agreement: 'The players agreed to stop.',
  'round-limit': 'The game reached its limit of rounds.',
} as const satisfies Record<CoreEnding, string>;
