import { registerFamilyRooms } from '../../../engine/index.ts';
import type { FamilyMessages } from '../../../i18n/room.ts';
import type { ClassicVocabulary } from '../rules/vocabulary.ts';

export const en = {
  refusals: {
    'contest-only': 'The bidders on {company} are settling it among themselves: raise on {company} or pass.',
    'only-first-is-bought': 'Only the first private, {company}, can be bought outright.',
    'first-takes-no-bids': '{company} is first in line: it is bought at its price, and takes no bids.',
    'par-other': 'This private starts {corporation}, and no other.',
    'one-purchase':
      'A turn allows one purchase. Only a brown zone of the market allows several shares of one corporation.',
    'brown-pool-only': 'Several brown shares in one turn must all come from the open market.',
    'no-sales-in-first-round': 'Nothing can be sold in the first stock round.',
    'must-sell-holding': '{player} holds more than 60% of {corporation} and must sell first.',
    'no-trade-in-first-round': 'Players cannot trade privates in the first stock round.',
    'no-trade-on-site': 'This game follows 18xx.games, which could not replay a sale of {company} between players.',
    'power-between-turns': '{company} is exchanged in its owner’s stock turn, or between two turns.',
    'power-needs-player': 'The power of {company} works only for a player who owns it.',
    'station-first': 'The free station must be placed or declined first.',
    'exchange-other': '{company} is exchanged only for a share of {corporation}.',
    'not-bankrupt': '{player} can still raise the price of a train.',
    'power-first': 'The power of {company} must be settled first.',
    'one-tile': '{corporation} has laid its tile of this turn.',
    'upgrade-of-no-use': 'An upgrade must be of use, and {corporation} would reach none of the new track on {hex}.',
    'hex-blocked': 'Nobody can build on {hex} while a player owns {company}.',
  },
  doing: {
    auction: 'must buy, bid or pass',
    par: 'must set a par price',
    power_station: 'must decide on the free station',
  },
  steps: {
    auction: { name: 'Auction', prompt: 'Buy the first private, bid on a later one, or pass.', pass: 'Pass' },
    par: { name: 'Set the par', prompt: 'Choose the price at which the corporation’s shares start.', pass: 'Pass' },
    'power-station': {
      name: 'Free station',
      prompt: 'Place the free station now, or lose it.',
      pass: 'Decline the station',
    },
    privates: { name: 'Privates', prompt: 'A last chance in this turn to buy or use a private.', pass: 'End the turn' },
  },
  log: {
    events: {
      corporationDrawn: '{corporation} is drawn: its president’s certificate comes with {company}',
      ipoReleased:
        '{shares, plural, one {The last share} other {The last # shares}} of {corporation} in the IPO {shares, plural, one {goes} other {go}} to the open market',
      shareRemoved: 'A share of {corporation} in the open market leaves the game',
      shareRemovedInstead:
        '{player} asks for a share of {corporation}, which leaves the game: nothing is bought or paid',
      exported: 'A {train}-train is exported',
      bidLapsed: '{player} cannot pay {price, number, money} for {company}, and the bid lapses',
      priceCut: 'The price of {company} falls to {price, number, money}',
    },
  },
  workings: {
    priceCut: '{printed, number, money} printed − {cut, number, money} = {price, number, money}',
  },
  panel: {
    contest: 'Raise your bid, or pass and drop out.',
    openContest: 'Raise your bid, or pass. If another raises, you are asked again.',
  },
} as const satisfies FamilyMessages<ClassicVocabulary>;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    classic: typeof en;
  }
}

registerFamilyRooms('classic', { 'text/en': [en] });
