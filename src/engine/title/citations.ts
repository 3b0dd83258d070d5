import type { Game } from '../game/state.ts';
import type { CompanyId } from '../game/ids.ts';
import { titleOf, type Title } from './title.ts';
import type { Added } from './vocabulary.ts';

/** What happens by itself, with the common rule for it. */
const COMMON = {
  startingCash: 'C10.1',
  lotWon: 'C10.1',
  skipped: 'C8.1',
  order: 'C8.1',
  sale: 'C6.5',
  fall: 'C7.2',
  president: 'C6.8',
  float: 'C8.4',
  fullCapital: 'C10.1',
  soldOut: 'C7.5',
  income: 'C8.3',
  start: 'C6.2',
  home: 'C4.2',
  stationReturned: 'C4.1',
  lineOpened: 'C9.5',
  run: 'C5.13',
  mail: 'C5.13',
  noRevenue: 'C7.2',
  dividend: 'C10.1',
  fixedDividend: 'C10.1',
  rise: 'C7.2',
  help: 'C9.9',
  phase: 'C9.5',
  closing: 'C9.5',
  trainsRemoved: 'C9.5',
  forcedPurchase: 'C9.8',
  bankruptcy: 'C9.10',
  bankBroke: 'C10.2',
  finale: 'C10.2',
  worth: 'C10.3',
  // What is refused by a rule that each title words for itself
  seating: 'F1.1',
  power: 'C8.6',
  powerPair: 'C8.6',
  oneSale: 'C6.5',
  dividendKind: 'C10.1',
  separateDividend: 'C10.1',
  tradeIn: 'C9.1',
  localTrain: 'C5.3',
  express: 'C5.5',
  barrier: 'C5.2',
  gate: 'C5.7',
  exclusiveLines: 'C5.11',
} as const;

export type CoreTopic = keyof typeof COMMON;
export type Topic = CoreTopic | Added<'topics'>;

/** For a family's topic that its title cites no rule for. */
const ANY_PAYMENT = 'C10.1';

const common: Readonly<Partial<Record<Topic, string>>> = COMMON;

/** A title's own rules, where they say more than the common ones. */
export interface Citations {
  readonly topics: Readonly<Partial<Record<Topic, string>>>;
  readonly powers: Readonly<Record<CompanyId, string>>;
}

/** @internal */
export const citeIn = ({ citations }: Pick<Title, 'citations'>, topic: Topic): string =>
  citations?.topics[topic] ?? common[topic] ?? ANY_PAYMENT;

export const cite = (game: Game, topic: Topic): string => citeIn(titleOf(game), topic);

export const citePower = (game: Game, company: CompanyId): string =>
  titleOf(game).citations?.powers[company] ?? cite(game, 'closing');
