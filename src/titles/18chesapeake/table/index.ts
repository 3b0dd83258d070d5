import { registerRooms } from '../../../engine/index.ts';
import { classicTable } from '../../../families/classic/table/index.ts';
import type { TableRoom } from '../../../web/titles/kit.ts';
import { listing } from '../listing.ts';
import { isForTwo } from '../rules/two-players.ts';
import { AuctionWithDraw, CharterNotes, SetupFacts } from './notes.tsx';

const table: TableRoom = {
  ...classicTable,
  steps: { ...classicTable.steps, 'second-tile': 'lay-tile' },
  lots: { ...classicTable.lots, View: AuctionWithDraw },
  prompt: (game, words) =>
    game.step === 'stock' && isForTwo(game)
      ? `${words.t('steps.stock.prompt')} ${words.t('chesapeake.removal')}`
      : classicTable.prompt?.(game, words),
  CharterNotes,
  SetupFacts,
};

registerRooms(listing.id, { table });
