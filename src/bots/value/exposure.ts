import { must, type PlayerId } from '../../engine/index.ts';
import type { Accounts, Railway } from './accounts.ts';

// People loot, dump and raid more than the net has seen in self-play, so these dangers count on top of its verdict.

/** The part that counts of a treasury that could be bought away, by the shares that a rival needs. More can be answered in time. */
const RAID = [1, 1, 0.3];

/** From 0 to 1, how near a rival is to buying the presidency. Half of a corporation cannot be outbought. */
function raidOn({ investors }: Accounts, { corporation, charter, owner, price }: Railway): number {
  const own = corporation.shares[owner] ?? 0;
  if (2 * own >= charter.shares) return 0;
  let nearest = Infinity;
  for (const { id, cash } of investors) {
    const needed = own + 1 - (corporation.shares[id] ?? 0);
    if (id !== owner && needed <= corporation.ipo + corporation.pool && needed * price <= cash)
      nearest = Math.min(nearest, needed);
  }
  return RAID[nearest] ?? 0;
}

/** Whether one share would cost a player the presidency of a corporation that has floated. */
export const isRaided = (accounts: Accounts, player: PlayerId): boolean =>
  accounts.railways.some(
    (railway) => railway.owner === player && railway.corporation.floated && raidOn(accounts, railway) === 1,
  );

/** What a player would have to pay at once, if a corporation without a train were left to him. */
const dumpOn = ({ heir, fleet, bill }: Railway, player: PlayerId): number =>
  heir === player && fleet.ordinary === 0 ? bill : 0;

/** Whether a corporation without a train could be left to a player, or is his and needs more cash than he has. */
export function facesBill({ railways, investors }: Accounts, player: PlayerId): boolean {
  const { cash } = must(investors[player]);
  const isBeyondHim = ({ owner, fleet, bill }: Railway) => owner === player && fleet.ordinary === 0 && bill > cash;
  return railways.some((railway) => dumpOn(railway, player) > 0 || isBeyondHim(railway));
}

/** In dollars, what rivals could still do to a player in this stock round. */
export function exposureOf(accounts: Accounts, player: PlayerId): number {
  if (accounts.game.round.kind !== 'stock') return 0;
  let sum = 0;
  for (const railway of accounts.railways) {
    sum += dumpOn(railway, player);
    if (railway.owner === player) sum += railway.corporation.cash * raidOn(accounts, railway);
  }
  return sum;
}
