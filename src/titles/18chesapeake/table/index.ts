import { registerRooms } from '../../../engine/index.ts';
import { classicTable } from '../../../families/classic/table/index.ts';
import type { TableRoom } from '../../../web/titles/kit.ts';
import { listing } from '../listing.ts';
import { exportsNext } from '../rules/exports.ts';
import { isForTwo } from '../rules/two-players.ts';
import { AuctionWithDraw, CharterNotes, SetupFacts } from './notes.tsx';

const table: TableRoom = {
  ...classicTable,
  steps: { ...classicTable.steps, 'second-tile': 'lay-tile' },
  lots: { ...classicTable.lots, View: AuctionWithDraw },
  prompt(game, words) {
    const { t } = words;
    if (game.step === 'stock' && isForTwo(game)) return `${t('steps.stock.prompt')} ${t('chesapeake.removal')}`;
    if (game.step === 'trains' && exportsNext(game)) return `${t('steps.trains.prompt')} ${t('chesapeake.exportDue')}`;
    return classicTable.prompt?.(game, words);
  },
  CharterNotes,
  SetupFacts,
};

registerRooms(listing.id, { table });
