import { registerRooms } from '../../../engine/index.ts';
import { classicRecord } from '../../../families/classic/record/index.ts';
import type { RecordRoom } from '../../../records/room.ts';
import { BEGINNER_GAME, listing } from '../listing.ts';

const record: RecordRoom = {
  ...classicRecord,
  options: [BEGINNER_GAME],
  // While ER's seller decides, the site may be some steps ahead. The two games are compared once he has.
  respelling: { applies: ({ step }) => step === 'seller-tile', spell: (held) => held },
  // prettier-ignore
  printedTiles: {
    A10: 'A10-3', C10: 'C10-9', E2: 'E2-6', G4: 'G4-1', G12: 'G12-5', H7: 'H7-2', I2: 'I2-7', J11: 'J11-4', K8: 'K8-8',
  },
};

registerRooms(listing.id, { record });
