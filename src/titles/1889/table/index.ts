import { registerRooms } from '../../../engine/index.ts';
import { classicTable } from '../../../families/classic/table/index.ts';
import { listing } from '../listing.ts';
import { marks } from './marks.tsx';

registerRooms(listing.id, {
  table: { ...classicTable, steps: { ...classicTable.steps, 'seller-tile': 'lay-tile' }, marks },
});
