import { registerRooms } from '../../../engine/index.ts';
import { carsOn, pullmanSuffix } from '../../../families/1822/record/facts.ts';
import { record1822 } from '../../../families/1822/record/index.ts';
import type { RecordRoom } from '../../../records/room.ts';
import { titles1822CA } from '../rules/index.ts';

const SAWMILL_ANSWERS = new Map([
  ['open', 'open-sawmill'],
  ['closed', 'closed-sawmill'],
]);

const record: RecordRoom = {
  ...record1822(SAWMILL_ANSWERS),
  captions: { sawmill: 'Sawmill', port: 'Port' },
  // prettier-ignore
  printedTiles: {
    D14: 'D14-1', G11: 'G11-2', G17: 'G17-3', J12: 'J12-4', K11: 'K11-5', K15: 'K15-1', Y15: 'Y15-1', AA25: 'AA25-2',
    AD20: 'AD20-1', AH12: 'AH12-2', AK3: 'AK3-3', AL12: 'AL12-1', AM9: 'AM9-4', AO9: 'AO9-5',
  },
  trainName(game, owner, train) {
    const grain = train.name.endsWith('P') ? '-G' : 'G';
    return train.name + (carsOn(game, owner, train).includes('grain') ? grain : '') + pullmanSuffix(game, owner, train);
  },
};

for (const { id } of titles1822CA) registerRooms(id, { record });
