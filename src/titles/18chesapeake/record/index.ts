import { corporationOf, registerRooms } from '../../../engine/index.ts';
import { classicRecord } from '../../../families/classic/record/index.ts';
import { isProblem } from '../../../records/problem.ts';
import type { RecordRoom } from '../../../records/room.ts';
import { readPurchase } from '../../../records/site/read-shares.ts';
import type { Readers } from '../../../records/site/reading.ts';
import { CORE_WRITERS, named, type Writers } from '../../../records/site/write-move.ts';
import { listing } from '../listing.ts';
import { removes } from '../rules/two-players.ts';

// A removal takes the last certificate of the open market's list. Whoever names that one gets nothing from the site,
// even when others lie there.

const readShare: Readers['buy_shares'] = (context, mover, move) => {
  const reading = readPurchase(context, mover, move);
  const { game, certificates } = context;
  if (isProblem(reading) || reading.action.type !== 'buy-share' || game.step !== 'stock') return reading;
  const { corporation, from } = reading.action;
  const [, ...others] = certificates.heldBy(corporation, 'pool');
  const forfeits = others.at(-1) === reading.named?.[0] && removes(game, corporationOf(game, corporation), from);
  return forfeits ? { ...reading, action: { ...reading.action, irregular: true } } : reading;
};

const writeShare: Writers['buy-share'] = (context, action) =>
  action.irregular
    ? {
        type: 'buy_shares',
        ...named(action.corporation, context.certificates.heldBy(action.corporation, 'pool').slice(-1)),
      }
    : CORE_WRITERS['buy-share'](context, action);

const record: RecordRoom = {
  ...classicRecord,
  readers: { ...classicRecord.readers, buy_shares: readShare },
  writers: { ...classicRecord.writers, 'buy-share': writeShare },
  // prettier-ignore
  printedTiles: {
    D2: 'D2-1', D8: 'D8-2', D12: 'D12-1', E3: 'E3-2', F2: 'F2-3', G13: 'G13-4', J2: 'J2-5', J6: 'J6-1',
  },
};

registerRooms(listing.id, { record });
