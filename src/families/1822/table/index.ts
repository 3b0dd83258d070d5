import { operating, playerOf, registerFamilyRooms } from '../../../engine/index.ts';
import type { MoveViews, TableRoom, Words } from '../../../web/titles/kit.ts';
import type { ActionType1822 } from '../rules/vocabulary.ts';
import { Boxes } from './Boxes.tsx';
import { Blocks, Conversion, Hexes, LotMoves, Options, Repayment } from './controls.tsx';
import { Destination, destinationFlags } from './destinations.tsx';
import { Acquisition, AcquisitionTerms, Payments, PaymentTerms, StationFates } from './Takeover.tsx';
import { biddingTokens, TokensEach } from './tokens.tsx';

const byShares = ({ shares }: { shares: number }, { t }: Words) => t('reasons.shares', { shares });

const moves: MoveViews<ActionType1822> = {
  repay: { Control: Repayment },
  'mark-hex': { Control: Hexes },
  choose: { Control: Options },
  'move-lot': { Control: LotMoves },
  'convert-train': { Control: Conversion, leads: true, looks: ({ name }) => name },
  'acquire-minor': { Control: Acquisition, Terms: AcquisitionTerms, subject: ({ minor }, { party }) => party(minor) },
  'pay-for-minor': { Control: Payments, Terms: PaymentTerms, subject: byShares },
  'settle-station': { Control: StationFates },
  issue: { Control: Blocks, subject: byShares },
  redeem: { Control: Blocks, subject: byShares },
};

export const table1822 = {
  moves,
  steps: { 'bonus-track': 'lay-tile', 'power-track': 'lay-tile' },
  lots: { View: Boxes, width: 'wide', first: ({ boxes }) => boxes[0] },
  marks: destinationFlags,
  places: ({ destination }) => (destination ? [destination.hex] : []),
  allowance: biddingTokens,
  trainHelp(game, { by, loan }, price, { t, party }) {
    if (!loan) return undefined;
    const amount = price - operating(game).cash - loan;
    return t('panel.train.loan', { president: party(playerOf(game, by)), amount, loan });
  },
  stationsLeft: ({ stations: count, exchangeStations: exchange }, { t }) =>
    exchange > 0 ? t('cards.exchangeStations', { count, exchange }) : undefined,
  CharterNotes: Destination,
  SetupFacts: TokensEach,
  news(event, { t, party }) {
    if (event.type !== 'minor-acquired') return undefined;
    const { corporation, minor } = event;
    return { text: t('since.acquired', { corporation, minor: party(minor) }), about: [{ corporation }] };
  },
} satisfies TableRoom;

registerFamilyRooms('1822', { table: table1822 });
