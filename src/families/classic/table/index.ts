import { registerFamilyRooms } from '../../../engine/index.ts';
import type { TableRoom } from '../../../web/titles/kit.ts';
import { Auction } from './Auction.tsx';

export const classicTable: TableRoom = {
  moves: {},
  steps: { par: 'par', privates: 'buy-company' },
  lots: { View: Auction, width: 'narrow' },
  prompt({ step, round, bids, lots }, { t }) {
    if (step !== 'auction' || !bids.some(({ company }) => company === lots[0])) return undefined;
    return t(round.kind === 'auction' && round.contest ? 'panel.openContest' : 'panel.contest');
  },
};

registerFamilyRooms('classic', { table: classicTable });
