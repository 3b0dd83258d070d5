import type { Topic } from '../messages.ts';

export const lots: Topic<'lots'> = {
  terms: '{price, number, money}, rende {revenue, number, money}',
  income: 'rende {revenue, number, money}',
  bid: '{player} {price, number, money}',
};
