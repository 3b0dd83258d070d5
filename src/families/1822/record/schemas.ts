import * as z from 'zod/mini';
import { action } from '../../../records/save-schema.ts';
import { move, type MovesOf } from '../../../records/site/schema.ts';
import { PILE_ENDS } from '../rules/vocabulary.ts';

const text = z.string();
const whole = z.int();

/** In a save. */
export const actions = [
  action('repay', { amount: whole }),
  action('mark-hex', { hex: text }),
  action('choose', { option: text }),
  action('move-lot', { company: text, to: z.enum(PILE_ENDS) }),
  action('convert-train', { train: text }),
  action('acquire-minor', { minor: text }),
  action('pay-for-minor', { shares: whole }),
  action('settle-station', { fate: z.enum(['replace', 'exchange', 'remove']) }),
  action('issue', { shares: whole }),
  action('redeem', { shares: whole }),
];

/** In a record of 18xx.games. */
export const moves = [
  move('acquire_company', { company: text }),
  move('payoff_player_debt', {}),
  move('payoff_player_debt_partial', { amount: whole }),
  move('hex_token', { hex: text }),
  move('assign', { target: text }),
  move('choose_ability', { choice: text }),
  move('merge', { corporation: text }),
];

export type MoveType1822 = keyof MovesOf<typeof moves>;

declare module '../../../records/site/schema.ts' {
  interface SiteMoves extends MovesOf<typeof moves> {}
}
