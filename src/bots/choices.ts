import { corporationOf, countsTowardsLimit, HOLDING_LIMIT, mayHoldAll, sharesOf } from '../engine/index.ts';
import type { Action, ActionType, Choice, CorporationId, Game, PlayerId } from '../engine/index.ts';
import { because, type Option, type Reason } from './reasons.ts';

export const ofType = <T extends ActionType>(choices: readonly Choice[], type: T): Choice<T>[] =>
  choices.filter((choice) => choice.type === type) as Choice<T>[];

/** What every action takes over from its choice. */
export function from<T extends ActionType>({ type, by, power }: { type: T } & Pick<Choice, 'by' | 'power'>) {
  return power === undefined ? { type, by } : { type, by, power };
}

export const passing = (choices: readonly Choice[], reason: Reason = because('plain')): Option[] =>
  ofType(choices, 'pass').map((choice) => ({ action: { ...from(choice), step: choice.step }, value: 0, reason }));

export function passIn(choices: readonly Choice[]): Action | undefined {
  const pass = choices.find((choice) => choice.type === 'pass');
  return pass && { type: 'pass', by: pass.by, step: pass.step };
}

// A bot makes thousands of these for a move, and a spread is many times slower than a literal.

export const buyShare = ({ type, by, power, corporation, from }: Choice<'buy-share'>): Action =>
  power === undefined ? { type, by, corporation, from } : { type, by, power, corporation, from };

export const sellShares = ({ type, by, corporation }: Choice<'sell-shares'>, shares: number): Action => ({
  type,
  by,
  corporation,
  shares,
});

export const bid = ({ type, by, company, min }: Choice<'bid'>, price = min): Action => ({ type, by, company, price });

export function buyTrain({ type, by, train, name, min, tradeIn }: Choice<'buy-train'>, price = min): Action {
  return tradeIn === undefined ? { type, by, train, name, price } : { type, by, train, name, price, tradeIn };
}

export const buyCompany = (choice: Choice<'buy-company'>, price = choice.min): Action => ({
  ...from(choice),
  company: choice.company,
  price,
});

/** Whether a forced sale of a corporation brings a player nearer to the limits. Where none would, any will do. */
export function helps(game: Game, player: PlayerId, id: CorporationId, choices: readonly Choice[]): boolean {
  const held = ofType(choices, 'sell-shares').map(({ corporation }) => corporationOf(game, corporation));
  const excessive = held.filter(
    (corporation) => sharesOf(corporation, player) > HOLDING_LIMIT && !mayHoldAll(corporation),
  );
  const helpful = excessive.length > 0 ? excessive : held.filter(countsTowardsLimit);
  return helpful.length === 0 || helpful.some((corporation) => corporation.id === id);
}
