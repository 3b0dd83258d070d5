import { registerRooms } from '../../../engine/index.ts';
import { table1822 } from '../../../families/1822/table/index.ts';
import type { TableRoom } from '../../../web/titles/kit.ts';
import { listings } from '../listing.ts';
import { approachMarks, noteMarks } from './marks.tsx';

const table: TableRoom = {
  ...table1822,
  marks: (title, hex, face, contents) => [
    ...table1822.marks(title, hex, face, contents),
    ...approachMarks(title, hex, contents),
    ...noteMarks(hex),
  ],
};

for (const { id } of listings) registerRooms(id, { table });
