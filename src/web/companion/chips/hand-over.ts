import { BANK, type GameEvent, type Party } from '../../../engine/index.ts';
import type { History } from '../../../play/index.ts';

type Payment = GameEvent<'payment'>;

/** What the bank pays out at one time: a dividend, or the privates' income at the start of a round. */
export interface HandOver {
  readonly moment: number;
  readonly round: GameEvent<'round-began'>;
  readonly dividend: GameEvent<'dividend'> | undefined;
  readonly amounts: Map<Party, number>;
}

/** What a party gained over some rounds, which may be less than nothing. */
export interface Net {
  /** Dividends and the privates' income. */
  earned: number;
  other: number;
}

const isEarning = ({ payer, reason }: Payment): boolean =>
  payer === BANK && ['dividend', 'withheld', 'mail', 'income'].includes(reason);

const isParty = (account: Payment['payee']): account is Party => account !== BANK && typeof account !== 'object';

/** The stock rounds after which there have been operating rounds, up to a moment. */
export const setsUpTo = ({ chapters }: History, moment: number): number[] =>
  chapters
    .filter((chapter) => chapter.moment <= moment && chapter.began.round === 'operating' && chapter.began.number === 1)
    .map(({ began }) => began.stockRound);

/** The events of the operating rounds that follow a stock round, up to a moment. */
const eventsOf = (history: History, set: number, until: number) =>
  history.chapters
    .filter(({ began }) => began.round === 'operating' && began.stockRound === set)
    .flatMap((chapter) =>
      history
        .read(chapter)
        .filter(({ moment }) => moment <= until)
        .flatMap(({ moment, events }) => events.map((event) => ({ moment, round: chapter.began, event }))),
    );

export function handOversIn(history: History, set: number, until: number): HandOver[] {
  const all: HandOver[] = [];
  for (const { moment, round, event } of eventsOf(history, set, until)) {
    if (event.type === 'dividend' || event.type === 'round-began') {
      all.push({ moment, round, dividend: event.type === 'dividend' ? event : undefined, amounts: new Map() });
    } else if (event.type === 'payment' && isEarning(event) && isParty(event.payee)) {
      const amounts = all.at(-1)?.amounts;
      amounts?.set(event.payee, (amounts.get(event.payee) ?? 0) + event.amount);
    }
  }
  return all.filter(({ amounts }) => amounts.size > 0);
}

export function netsIn(history: History, set: number, until: number): Map<Party, Net> {
  const nets = new Map<Party, Net>();
  function add(account: Payment['payee'], kind: keyof Net, amount: number): void {
    if (!isParty(account)) return;
    const net = nets.get(account) ?? { earned: 0, other: 0 };
    net[kind] += amount;
    nets.set(account, net);
  }
  for (const { event } of eventsOf(history, set, until)) {
    if (event.type !== 'payment') continue;
    add(event.payee, isEarning(event) ? 'earned' : 'other', event.amount);
    add(event.payer, 'other', -event.amount);
  }
  return nets;
}
