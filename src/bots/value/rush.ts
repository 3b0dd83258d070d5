import { must, trainLimit } from '../../engine/index.ts';
import type { Accounts, Railway } from './accounts.ts';
import { rosterOf } from './roster.ts';

/** How likely a corporation with the cash and the room is to buy a train that it does not need. */
const EAGERNESS = 0.6;
/** Further back in the queue than any corporation that is still to operate in this round. */
const NEXT_ROUND = 10_000;

/**
 * Walks round the corporations for their next two turns, to see who must buy a train and who can. One purchase that
 * rusts a generation sets off many more.
 */
export function walkRush({ game, railways, sold: soldNow, exports }: Accounts): void {
  const roster = rosterOf(game);
  const operates = game.round.kind === 'operating';
  const rank = ({ isDone, wait, price, corporation }: Railway) =>
    operates && !isDone ? wait : NEXT_ROUND - price + (corporation.kind === 'major' ? NEXT_ROUND : 0);
  // They are too few for `sort` to pay.
  const queue: Railway[] = [];
  for (const railway of railways) {
    if (!railway.corporation.floated) continue;
    let at = queue.length;
    for (; at > 0 && rank(railway) < rank(must(queue[at - 1])); at--) queue[at] = must(queue[at - 1]);
    queue[at] = railway;
  }

  const cash = queue.map(({ corporation }) => corporation.cash);
  const lastRust = queue.map(({ fleet }) => fleet.lastRust);
  let sold = soldNow + (operates ? 0 : exports);
  for (let turn = 0; turn < 2; turn++) {
    queue.forEach((railway, index) => {
      const { price, rustsAfter } = roster.pileAt(sold).sides[0];
      const has = cash[index] ?? 0;
      if (turn === 0) {
        railway.wait = index;
        railway.soldBefore = sold;
      }
      if (Math.ceil(sold - EAGERNESS) > (lastRust[index] ?? -1)) {
        if (turn === 0) railway.bill = Math.max(0, price - has);
        else railway.laterBill = Math.max(0, price - has);
        cash[index] = Math.max(0, has - price);
        lastRust[index] = rustsAfter;
        sold++;
      } else if (has >= price && railway.fleet.ordinary < trainLimit(game, railway.corporation)) {
        cash[index] = has - price;
        lastRust[index] = Math.max(rustsAfter, lastRust[index] ?? -1);
        sold += EAGERNESS;
      }
    });
  }
}
