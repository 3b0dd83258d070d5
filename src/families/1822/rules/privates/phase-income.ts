import { closeCompany } from '../../../../engine/companies/ownership.ts';
import { BANK } from '../../../../engine/game/ids.ts';
import { pay } from '../../../../engine/game/money.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { phaseNumber } from './common.ts';

/** It pays by the phase's number, and gathers as much again for the corporation that acquires it (BP8). */
export const phaseIncome = (rate: number): Power => ({
  closesIn: '7',
  income: (game) => rate * phaseNumber(game),
  onIncome(game, { id }, amount) {
    pay(game, BANK, { company: id }, amount, 'credit');
  },
  onAcquired(game, { id, cash }, corporation) {
    pay(game, { company: id }, corporation.id, cash, 'credit');
    closeCompany(game, id);
  },
});
