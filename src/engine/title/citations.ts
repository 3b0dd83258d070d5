import type { Game } from '../game/state.ts';
import type { CompanyId } from '../game/ids.ts';
import { titleOf } from './title.ts';

/** What happens by itself, with the common rule for it. */
const COMMON = {
  startingCash: 'C10.1',
  priceCut: 'C10.1',
  lotWon: 'C10.1',
  skipped: 'C8.1',
  order: 'C8.1',
  orderAfterAuction: 'C8.1',
  sale: 'C6.5',
  fall: 'C7.2',
  president: 'C6.8',
  float: 'C8.4',
  fullCapital: 'C10.1',
  concession: 'C6.2',
  minorStart: 'C6.2',
  soldOut: 'C7.5',
  income: 'C8.3',
  auctionIncome: 'C8.3',
  start: 'C6.2',
  credit: 'C8.3',
  home: 'C4.2',
  destination: 'C4.1',
  stationReturned: 'C4.1',
  lineOpened: 'C9.5',
  run: 'C5.13',
  mail: 'C5.13',
  noRevenue: 'C7.2',
  dividend: 'C10.1',
  minorDividend: 'C10.1',
  rise: 'C7.2',
  issue: 'C7.2',
  takeover: 'C10.1',
  help: 'C9.9',
  loan: 'C10.1',
  interest: 'C10.1',
  phase: 'C9.5',
  closing: 'C9.5',
  trainsRemoved: 'C9.5',
  lotRemoved: 'C9.5',
  forcedPurchase: 'C9.8',
  bankruptcy: 'C9.10',
  bankBroke: 'C10.2',
  finale: 'C10.2',
  worth: 'C10.3',
} as const;

export type Topic = keyof typeof COMMON;

/** A title's own rules, where they say more than the common ones. */
export interface Citations {
  readonly topics: Readonly<Partial<Record<Topic, string>>>;
  readonly powers: Readonly<Record<CompanyId, string>>;
}

export const cite = (game: Game, topic: Topic): string => titleOf(game).citations?.topics[topic] ?? COMMON[topic];

export const citePower = (game: Game, company: CompanyId): string =>
  titleOf(game).citations?.powers[company] ?? cite(game, 'closing');
