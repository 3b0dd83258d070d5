import { registerFamilyRooms } from '../../../engine/index.ts';
import type { TableRoom } from '../../../web/titles/kit.ts';
import { Auction } from './Auction.tsx';

export const classicTable: TableRoom = {
  moves: {},
  steps: { par: 'par', privates: 'buy-company' },
  lots: { View: Auction, width: 'narrow' },
  prompt: ({ step, bids, lots }, { t }) =>
    step === 'auction' && bids.some(({ company }) => company === lots[0]) ? t('panel.contest') : undefined,
};

registerFamilyRooms('classic', { table: classicTable });
