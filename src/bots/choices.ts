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

export function buyTrain(choice: Choice<'buy-train'>, price = choice.min): Action {
  const { train, name, tradeIn } = choice;
  return { ...from(choice), train, name, price, ...(tradeIn !== undefined && { tradeIn }) };
}

export const buyShare = (choice: Choice<'buy-share'>): Action => ({
  ...from(choice),
  corporation: choice.corporation,
  from: choice.from,
});

export const sellShares = (choice: Choice<'sell-shares'>, shares: number): Action => ({
  ...from(choice),
  corporation: choice.corporation,
  shares,
});

export const buyCompany = (choice: Choice<'buy-company'>, price = choice.min): Action => ({
  ...from(choice),
  company: choice.company,
  price,
});

export const bid = (choice: Choice<'bid'>, price = choice.min): Action => ({
  ...from(choice),
  company: choice.company,
  price,
});

export const isLastRound = ({ finale, round, stockRound }: Game): boolean =>
  finale !== null &&
  round.kind === 'operating' &&
  stockRound >= finale.stockRound &&
  round.number >= (finale.operatingRound ?? round.of);

/** Whether a forced sale of a corporation brings a player nearer to the limits. Where none would, any will do. */
export function helps(game: Game, player: PlayerId, id: CorporationId, choices: readonly Choice[]): boolean {
  const held = ofType(choices, 'sell-shares').map(({ corporation }) => corporationOf(game, corporation));
  const excessive = held.filter(
    (corporation) => sharesOf(corporation, player) > HOLDING_LIMIT && !mayHoldAll(corporation),
  );
  const helpful = excessive.length > 0 ? excessive : held.filter(countsTowardsLimit);
  return helpful.length === 0 || helpful.some((corporation) => corporation.id === id);
}
