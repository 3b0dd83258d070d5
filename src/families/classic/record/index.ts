import { awaitedPower, bidsOn, isRefusal, moveFor, refusalOf, registerFamilyRooms } from '../../../engine/index.ts';
import type { RecordRoom } from '../../../records/room.ts';
import { outOfPlace } from '../../../records/site/reading.ts';

/** In the opening auction, the site writes the outright purchase of the first private as a bid. */
export const classicRecord = {
  readers: {
    bid({ game }, { by }, { company, price }) {
      const outright = game.round.kind === 'auction' && company === game.lots[0] && bidsOn(game, company).length === 0;
      if (outright) return { action: { type: 'buy-company', by, company, price } };
      const action = { type: 'bid', by, company, price } as const;
      const irregular = { ...action, irregular: true } as const;
      // Where a beaten bid frees its money, the site counts that money twice.
      const countsTwice = refusalOf(game, action) && !isRefusal(moveFor(game, irregular, true));
      return { action: countsTwice ? irregular : action };
    },
    buy_company({ game }, { by }, move) {
      if (game.round.kind === 'auction') return outOfPlace(move);
      return { action: { type: 'buy-company', by, company: move.company, price: move.price } };
    },
  },
  awaitedPower,
  follow(certificates, event) {
    if (event.type !== 'share-removed') return;
    certificates.move(event.corporation, certificates.heldBy(event.corporation, 'pool').slice(-1), 'removed');
  },
  writers: {
    'buy-company': ({ game }, { company, price }) => ({
      type: game.round.kind === 'auction' ? 'bid' : 'buy_company',
      company,
      price,
    }),
  },
} satisfies RecordRoom;

registerFamilyRooms('classic', { record: classicRecord });
