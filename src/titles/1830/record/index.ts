import { findCompany, registerRooms } from '../../../engine/index.ts';
import { classicRecord } from '../../../families/classic/record/index.ts';
import { problem } from '../../../records/problem.ts';
import type { RecordRoom } from '../../../records/room.ts';
import type { Readers } from '../../../records/site/reading.ts';
import { respelling } from './respelling.ts';

/** When a player buys CA from another, the site hands out its share of PRR again. */
const readCompanyPurchase: Readers['buy_company'] = (context, mover, move) => {
  const { game, certificates } = context;
  const { company, price } = move;
  if (game.round.kind !== 'stock' || company !== 'CA' || !findCompany(game, company))
    return classicRecord.readers.buy_company(context, mover, move);
  if (certificates.holderOf('PRR', 1) !== 'pool')
    return problem('share-with-player', { company, certificate: 'PRR_1' });
  return { action: { type: 'buy-company', by: mover.by, company, price, withShare: true }, named: [1] };
};

const record: RecordRoom = {
  ...classicRecord,
  readers: { ...classicRecord.readers, buy_company: readCompanyPurchase },
  respelling,
  options: ['multiple_brown_from_ipo', 'optional_6_train'],
  // prettier-ignore
  printedTiles: {
    B10: 'city-2', D10: 'D10-1', E19: 'city-0', F22: 'F22-2', H4: 'city-1', H10: 'city-3', H16: 'city-4', H18: 'H18-1',
    J14: 'J14-1',
  },
};

registerRooms('1830', { record });
