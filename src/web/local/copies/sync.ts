import { backOff } from '../../online/net/back-off.ts';
import { call, RequestError } from '../../online/net/api.ts';
import { lastChange, signedIn, transact, type StoredGame } from '../database.ts';
import { reconcileAll } from './reconcile.ts';
import { report } from './report.ts';

/** Play never waits for the server: moves are gathered for so long, and then sent together. */
const GATHER_MS = 2000;
const MOST_OTHERS = 50;

const readLocal = () =>
  transact('readonly', ({ games, ownerships }) => Promise.all([games.getAll(), ownerships.getAll()]));

/** A browser that takes no cookies must not make a new guest at every move. */
let hasAskedForGuest = false;

async function syncOnce(): Promise<void> {
  const person = signedIn.get();
  // Read before the server's list, which must not be the older of the two.
  const [games, ownerships] = await readLocal();
  const others = [...new Set(ownerships.map(({ owner }) => owner))].slice(0, MOST_OTHERS);
  const ask = () => call('copies', { query: { others: others.join() } });
  let list = await ask();
  const isNobodys = ({ id, deleted }: StoredGame) => !deleted && !ownerships.some((each) => each.id === id);
  if (!list.owner && !hasAskedForGuest && games.some(isNobodys)) {
    await call('wantCopies', { body: { wanted: true } });
    hasAskedForGuest = true;
    list = await ask();
  }
  // Somebody has signed in or out meanwhile, and another round follows.
  if (signedIn.get() !== person) return;
  const { owner, copies } = list;
  signedIn.set(owner?.named ? owner.id : '');
  report.set({ ...list, refusal: report.get()?.refusal });
  if (!owner || games.length + ownerships.length + copies.length === 0) return;
  report.set({ ...list, refusal: await reconcileAll({ ...list, owner }, games, ownerships) });
}

let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
let latest = Promise.resolve(true);
let isWaiting = false;

function syncIn(ms: number): void {
  if (ms === 0) void sync();
  else timer ??= setTimeout(() => void sync(), ms);
}

/** Joins the next round that has not begun. Says whether it went through. */
export function sync(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  if (isWaiting) return latest;
  isWaiting = true;
  return (latest = latest.then(async () => {
    isWaiting = false;
    try {
      await syncOnce();
      failures = 0;
      return true;
    } catch (error) {
      // Storage that cannot be used is reported where games are listed and played.
      const mayPass = error instanceof RequestError && error.error?.code !== 'closed';
      if (mayPass && navigator.onLine) syncIn(GATHER_MS + backOff(failures++));
      return false;
    }
  }));
}

lastChange.listen((change) => {
  // A new game and a deletion are told at once.
  if (change && !change.copied && !change.inOtherTab) syncIn((change.revision ?? 0) > 1 ? GATHER_MS : 0);
});
signedIn.listen(() => {
  report.set(undefined);
  hasAskedForGuest = false;
  void sync();
});
addEventListener('online', () => void sync());
// Out of sight a phone may never run the timer, and back in sight another device may have played on.
document.addEventListener('visibilitychange', () => void sync());
