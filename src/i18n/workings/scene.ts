import { BANK, cashOf, cite, citePower, type CompanyId } from '../../engine/index.ts';
import type { EventType, Game, GameEvent, Party, Topic } from '../../engine/index.ts';
import type { Words } from '../words.ts';

/** Why something happened: its figures, a line each, and the rule. */
export interface Working {
  readonly sums: readonly string[];
  readonly rule: string;
  /** What the rule says, in brief. */
  readonly gist?: string;
}

/** One event among those of its move, between the positions before and after that move. */
export function sceneOf(before: Game, after: Game, index: number, words: Words) {
  const { events } = after;
  const among =
    (some: readonly GameEvent[]) =>
    <T extends EventType>(type: T) =>
      some.filter((event): event is GameEvent & GameEvent<T> => event.type === type);
  const later = among(events.slice(index + 1));
  return {
    before,
    after,
    words,
    t: words.t,
    /** The nearest first. */
    earlier: among(events.slice(0, index).reverse()),
    later,
    /** As it stood straight after the event. */
    cashOf: (party: Party): number =>
      later('payment').reduce(
        (cash, { payer, payee, amount }) => cash + (payer === party ? amount : 0) - (payee === party ? amount : 0),
        party === BANK ? after.bank : cashOf(after, party),
      ),
    under: (topic: Topic, ...sums: string[]): Working => ({ sums, rule: cite(after, topic) }),
  };
}

export type Scene = ReturnType<typeof sceneOf>;

export const byPower = ({ after, words }: Scene, company: CompanyId): Working => ({
  sums: [],
  rule: citePower(after, company),
  gist: words.power(company)?.about,
});

/** So many shares at one price. */
export const block = ({ t }: Scene, { shares, price }: { shares: number; price: number }): string =>
  t('workings.times', { shares, price, amount: shares * price });
