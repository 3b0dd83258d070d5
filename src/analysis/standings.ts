import { BANK, changeCompany, copyGame, corporationOf, findCompany, isPlayer, must, worth } from '../engine/index.ts';
import type { Account, CorporationId, Game, GameEvent } from '../engine/index.ts';

/** How things stand at the end of a round. Players go by seat. */
export interface Standings {
  readonly worth: readonly number[];
  readonly cash: readonly number[];
  readonly prices: Readonly<Record<CorporationId, number>>;
}

/** How far each worth lies above the table's average. */
export function leadsOf(worths: readonly number[]): number[] {
  const average = Math.round(worths.reduce((sum, each) => sum + each, 0) / worths.length);
  return worths.map((each) => each - average);
}

function credit(draft: Game, account: Account, amount: number): void {
  if (isPlayer(account)) must(draft.players[account]).cash += amount;
  else if (typeof account === 'object') {
    const card = findCompany(draft, account.company);
    if (card) changeCompany(draft, card.id, { cash: card.cash + amount });
  } else if (account !== BANK) corporationOf(draft, account).cash += amount;
}

/**
 * The move that ends a round also pays the next one's private income, and may play whole turns that ask nobody.
 * `later` are those events, whose effect on cash and prices is taken back.
 */
export function standingsOf(game: Game, later: readonly GameEvent[] = []): Standings {
  const draft = copyGame(game);
  for (const event of later.toReversed()) {
    if (event.type === 'payment') {
      credit(draft, event.payer, event.amount);
      credit(draft, event.payee, -event.amount);
    } else if (event.type === 'price-moved') {
      const corporation = corporationOf(draft, event.corporation);
      corporation.cell &&= { ...corporation.cell, price: event.from };
    }
  }
  return {
    worth: draft.players.map(({ id }) => worth(draft, id)),
    cash: draft.players.map(({ cash }) => cash),
    prices: Object.fromEntries(draft.corporations.flatMap(({ id, cell }) => (cell ? [[id, cell.price]] : []))),
  };
}
